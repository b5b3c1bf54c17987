"""The identities of the spec, from the oracle's own formulas."""

from collections.abc import Iterator
from functools import partial

from listed import listing, prove_goals
from obligation import Expect, Obligation
from provers import Verdict
from traces import Mutation

FAULTS = {
    "a swapped sign in cross":
        Mutation("oracle/vector.hpp", "a.z * b.x - a.x * b.z", "a.x * b.z - a.z * b.x"),
}


def check(*mutations: Mutation) -> Verdict:
    return prove_goals("identities", listing("oracle", *mutations))


def obligations() -> Iterator[Obligation]:
    yield Obligation("in real numbers, and those that are exact in floats", check)
    for name, fault in FAULTS.items():
        yield Obligation(name, partial(check, fault), Expect.REJECTED)
