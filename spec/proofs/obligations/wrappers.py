"""The wrappers themselves: each must refuse a way in which its prover seems to succeed."""

from collections.abc import Callable, Iterator
from functools import partial

from obligation import Expect, Obligation
from provers import Verdict, coq, gappa, z3
from workspace import ToolFailure, run

CLAIM = '(echo "claim this") (check-sat)'
NOT_LINEAR = "(declare-const x Real) (push) (assert (= (^ 2.0 x) 3.0))"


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
        ("an admitted lemma", partial(coq, "Lemma gap : False. Admitted.", ["gap"]), "is admitted"),
        ("an axiom of our own", partial(coq, "Axiom gap : False.", ["gap"]), "assumes gap"),
        ("a misspelt tactic", partial(coq, "Lemma t : True. trivia. Qed.", ["t"]), "not found"),
        ("a timeout", partial(run, "sleep", "10", seconds=0.1), "took over"),
        ("a goal without bounds", partial(gappa, "{ x in [1, 2] -> x in ? }"), "state its bounds"),
        ("a wrong hint", partial(gappa, "{ x in [1, 2] -> x + x in [1, 2] } x + x -> x;"),
         "Warning"),
        ("a missing prover", partial(run, "no-such-prover"), "not installed"),
        ("an error that z3 reads past",
         partial(z3, f"(assert false) (assert typo) {CLAIM}"), "typo"),
        ("a claim that z3 gives up on", partial(z3, f"{NOT_LINEAR} {CLAIM}"), "unknown"),
        ("hypotheses that contradict each other",
         partial(z3, f'(assert false) {CLAIM} (echo "reach the end") (check-sat)'),
         "reaches the end"),
    ]
    for name, attempt, reason in cases:
        yield Obligation(name, partial(refused, attempt, reason), Expect.REJECTED)
