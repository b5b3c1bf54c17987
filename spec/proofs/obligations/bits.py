"""The small functions that read bits, for which the other listings have stand-ins."""

from collections.abc import Iterator
from functools import partial

from forms import forms
from listed import listing, prove_goals
from obligation import Expect, Obligation
from provers import Verdict
from traces import Mutation

BITS, INPUTS, SPECIALS = "base/bits.hpp", "stages/inputs.hpp", "stages/specials.inl"
BROKEN = {
    "a limit that is one too wide":
        Mutation(INPUTS, "power_of_two(kLimitOf<F>)", "power_of_two(kLimitOf<F> + 1)"),
    "a limit that lets in one smaller double":
        Mutation(INPUTS, "(-kLimitOf<F>)) << 1,", "(-kLimitOf<F>)) - 1 << 1,"),
    "a limit that lets an infinity in":
        Mutation(INPUTS, "|| size == 0", "|| size == 0 || size >> 53 == 2047"),
    "an infinity that is not made zero": Mutation(SPECIALS, "(abs(input), Num(", "(input, Num("),
    "an infinity that counts as finite": Mutation(BITS, "<< 1 < bits", "<< 1 <= bits"),
    "a NaN that keeps its sign":
        Mutation(BITS, "is_nan(value) ?", "is_nan(value) && !has_sign(value) ?"),
    "another NaN": Mutation(BITS, "0x7ff8ULL", "0x7ffcULL"),
    "an undefined sign that counts as positive":
        Mutation("stages/shaped.hpp", " + (top >> 30 & 1)", ""),
    "a grid that is too coarse":
        Mutation("exact/whole_sign.hpp", "return lowest - kBias", "return lowest - kBias + 1"),
}


def prove_bit_patterns(*mutations: Mutation) -> Verdict:
    terms = "".join(f"{form.term} ::\n" for form in forms())
    return prove_goals("bit_patterns", listing("bit_patterns", *mutations),
                       f"Definition forms := {terms}nil.")


def obligations() -> Iterator[Obligation]:
    yield Obligation("the functions that read bits", prove_bit_patterns)
    for fault, mutation in BROKEN.items():
        yield Obligation(fault, partial(prove_bit_patterns, mutation), Expect.REJECTED)
