"""The wrappers themselves: each must refuse a way in which its prover seems to succeed."""

from collections.abc import Callable, Iterator
from functools import partial

from obligation import Expect, Obligation
from provers import Verdict, coq, gappa, z3
from workspace import ToolFailure, output_of


def refused(attempt: Callable[[], object], reason: str) -> Verdict:
    try:
        attempt()
    except ToolFailure as failure:
        if reason in str(failure):
            return Verdict(False)
        raise
    return Verdict(True)


def obligations() -> Iterator[Obligation]:
    cases: list[tuple[str, Callable[[], object], str]] = [
        ("an admitted lemma", partial(coq, "Lemma gap : False. Admitted.", ["gap"]), "assumes gap"),
        ("a misspelt tactic", partial(coq, "Lemma t : True. trivia. Qed.", ["t"]), "not found"),
        ("unsat after an error", partial(z3, "(assert x) (assert false) (check-sat)"), "(error"),
        ("a wrong hint", partial(gappa, "{ x in [1, 2] -> x + x in [1, 2] } x + x -> x;"),
         "Warning"),
        ("a missing prover", partial(output_of, "no-such-prover"), "not installed"),
    ]
    for name, attempt, reason in cases:
        yield Obligation(name, partial(refused, attempt, reason), Expect.REJECTED)
