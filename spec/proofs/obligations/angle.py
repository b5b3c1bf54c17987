"""The angle kernel: its reduction, its polynomial's approximation and evaluation, and its ends."""

from collections.abc import Iterator
from functools import partial

from coq_terms import Terms, mantissa_and_exponent
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation, Node, Trace, traces


def pair(constant: Node) -> str:
    return "({}, {})%Z".format(*mantissa_and_exponent(constant.value))


def coefficients_of(horner: Node) -> Iterator[Node]:
    """From the lowest power up."""
    while horner.operation != "const":
        product, coefficient = horner.operands
        yield coefficient
        horner = product.operands[0]
    yield horner


def theorem(prefix: str, trace: Trace) -> tuple[str, str]:
    """What is asked of the polynomial, and the theorem that takes that for granted.

    The parts picked out here are only hints: Coq checks that they make up the trace.
    """
    ((one, other),) = trace.enclosures()
    arctangent, low = one.operands
    x, _, obtuse, acute = arctangent.operands
    turn, polynomial = acute.operands
    y, shallow, _, other_turns = turn.operands
    half, quarter = other_turns.operands[2:]
    first, *higher = coefficients_of(polynomial.operands[1].operands[1].operands[1])
    constants = [shallow.operands[1], quarter, half, obtuse.operands[0], first]
    terms = Terms(f"{prefix}_step", one, other)
    rest = f'({" :: ".join(map(pair, higher))} :: nil)'
    polynomial_is_close = f"approximates {pair(first)} {rest}"
    return polynomial_is_close, f"""
{terms.definitions()}
Theorem {prefix}_estimate : {polynomial_is_close} -> forall input,
  binary32_inputs input -> nonzero (a input) -> nonzero (b input) ->
  encloses input {terms[one]} {terms[other]} (angle (a input) (b input)).
Proof.
  intros close input inputs A B.
  eapply (angle_encloses input inputs {terms[x]} {terms[y]} {" ".join(map(pair, constants))} {rest})
    with (low := {pair(low)}) (high := {pair(other.operands[1])}).
  all: cheap_angle_condition ltac:({terms.unfold_tactic()}).
  all: exact close.
Qed.
"""


def prove_angle(*mutations: Mutation) -> Verdict:
    """Fused and unfused share the polynomial, whose approximation error takes most of the time."""
    (polynomial_is_close, unfused), (_, fused) = (
        theorem(prefix, traces("operations", *mutations, fused=prefix == "fused")["angle.estimate"])
        for prefix in ("unfused", "fused"))
    return coq(f"""
From Truevec Require Import Tactics AngleTactics.
Open Scope R_scope.
Notation a input := (Vector (input 0%nat) (input 1%nat) (input 2%nat)).
Notation b input := (Vector (input 3%nat) (input 4%nat) (input 5%nat)).
{unfused}{fused}
Lemma polynomial_is_close : {polynomial_is_close}.
Proof. bound_approximation_error. Qed.
Definition angle_estimates :=
  conj (unfused_estimate polynomial_is_close) (fused_estimate polynomial_is_close).
Theorem angle_estimate_applies : exists input,
  binary32_inputs input /\\ nonzero (a input) /\\ nonzero (b input).
Proof. meet_hypotheses. Qed.
""", ["angle_estimates", "angle_estimate_applies"])


def changed(old: str, new: str) -> Mutation:
    return Mutation("kernels/angles.inl", old, new)


BROKEN = [
    ("a margin of 8u", Mutation("stages/enclosure.inl", "kMargin = 0x1p-48", "kMargin = 0x1p-50")),
    ("a wrong digit in a coefficient", changed("0x1.5555555555233p-2", "0x1.5555555555333p-2")),
    ("a swapped sign in the reduction", changed("-run, y - run", "-run, run - y")),
    ("sectors too wide for the polynomial", changed("0.4142;", "0.43;")),
    ("a short value of pi", changed("std::numbers::pi;", "3.14159265358979;")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("estimate", prove_angle)
    for fault, mutation in BROKEN:
        yield Obligation(f"estimate with {fault}", partial(prove_angle, mutation), Expect.REJECTED)
