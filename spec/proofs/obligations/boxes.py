"""convert_box and convert_box_outward, for all 48 axis mappings and every scale."""

from collections.abc import Iterator
from functools import partial

from listed import listing, prove_goals
from obligation import Expect, Obligation
from provers import Verdict
from traces import Mutation

GEOMETRY = "frames/geometry.inl"
FAULTS = {
    "corners that stay put on a negated axis":
        Mutation(GEOMETRY, "mapping, from_max, from_min", "mapping, from_min, from_min"),
    "an outward maximum rounded to nearest":
        Mutation(GEOMETRY, "Rounding::kUp", "Rounding::kNearest"),
}


def check(*mutations: Mutation) -> Verdict:
    return prove_goals("boxes", listing("boxes", *mutations))


def obligations() -> Iterator[Obligation]:
    yield Obligation("min <= max, and points stay inside", check)
    for name, fault in FAULTS.items():
        yield Obligation(name, partial(check, fault), Expect.REJECTED)
