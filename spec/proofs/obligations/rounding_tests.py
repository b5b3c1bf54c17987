"""The rounding test, single and in lanes, and the predicates' sign test."""

from collections.abc import Iterator
from functools import partial

from listed import listing, prove_goals
from obligation import Expect, Obligation
from provers import Verdict
from traces import Mutation

FAULTS = {
    "== for the same bits":
        Mutation("single/stages.hpp", "bits_of(one) != bits_of(other)", "one != other"),
    "a lane that accepts NaN":
        Mutation("stages/block_rounding.inl", "hn::Eq(one, other))", "same_bits)"),
    "an upper lane tested against itself":
        Mutation("stages/block_rounding.inl", "upper.other_end", "upper.one_end"),
    "a register that accepts zeros of either sign":
        Mutation("single/wide_rounding.inl", "hn::RebindMask(numbers, same_bits)", "true"),
    "a sign taken from one end":
        Mutation("single/stages.hpp", "slack.one_end < 0 && slack.other_end < 0",
                 "slack.one_end < 0"),
}


def check(*mutations: Mutation) -> Verdict:
    return prove_goals("rounding_tests", listing("rounding_tests", *mutations))


def obligations() -> Iterator[Obligation]:
    yield Obligation("what is accepted is certain", check)
    for name, fault in FAULTS.items():
        yield Obligation(name, partial(check, fault), Expect.REJECTED)
