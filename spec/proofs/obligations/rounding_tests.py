"""The rounding test, single and in lanes, and the predicates' sign test."""

from collections.abc import Iterator
from functools import partial

from listed import listing, prove_goals
from obligation import Expect, Obligation
from provers import Verdict
from traces import Mutation

TEST, SCALAR = "stages/rounding_test.inl", "stages/scalar.hpp"
FAULTS = {
    "== for the same bits": Mutation(SCALAR, "bits_of(a) == bits_of(b)", "a == b"),
    "a test that accepts NaN":
        Mutation(TEST, "are_equal(one, other)", "have_same_bits(one, other)"),
    "an upper lane tested against itself":
        Mutation("stages/block_rounding.inl", "second[i].other_end", "second[i].one_end"),
    "a single call that tests one end against itself":
        Mutation("stages/progress.hpp", "ends[I].other_end", "ends[I].one_end"),
    "a register that accepts zeros of either sign":
        Mutation("simd/registers.inl", "hn::Eq(hn::BitCast(bits, a), hn::BitCast(bits, b))",
                 "hn::Eq(a, b)"),
    "a sign taken from one end":
        Mutation(SCALAR, " && slack.other_end < 0) return false", ") return false"),
    "a zero taken from one end": Mutation(SCALAR, " && slack.other_end == 0", ""),
}


def check(*mutations: Mutation) -> Verdict:
    """A fault goes into just one of the two listings, which halves the compiling."""
    scalar = [each for each in mutations if each.file in (TEST, SCALAR)]
    others = [each for each in mutations if each not in scalar]
    return prove_goals("rounding_tests", listing("scalar_tests", *scalar),
                       listing("rounding_tests", *others))


def obligations() -> Iterator[Obligation]:
    yield Obligation("what is accepted is certain", check)
    for name, fault in FAULTS.items():
        yield Obligation(name, partial(check, fault), Expect.REJECTED)
