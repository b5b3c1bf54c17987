"""The textbook profile: its rules are sound, and its formulas include the usual ones."""

from collections.abc import Iterator
from functools import partial

from listed import listing, prove_goals
from obligation import Expect, Obligation
from provers import Verdict
from traces import Mutation

FORMATS = "conformance/bounds/bounded.hpp"
RULES = "conformance/bounds/bounded.cpp"
FORMULAS = "conformance/bounds/steps.inl"
FAULTS = {
    "a unit roundoff that is too small":
        ("textbook_rules", Mutation(FORMATS, "(1 + 0x1p-20)", "(1 - 0x1p-20)")),
    "a product without its second-order term":
        ("textbook_rules", Mutation(RULES, " + error * b.error;", ";")),
    "an order of summation left out":
        ("textbook_formulas", Mutation(FORMULAS, ", (y + z) + x)", ")")),
}


def check(name: str, *mutations: Mutation) -> Verdict:
    return prove_goals(name, listing(name, *mutations))


def obligations() -> Iterator[Obligation]:
    yield Obligation("each rule covers its step", partial(check, "textbook_rules"))
    yield Obligation("dot, cross, length and normalize", partial(check, "textbook_formulas"))
    for name, (goals, fault) in FAULTS.items():
        yield Obligation(name, partial(check, goals, fault), Expect.REJECTED)
