"""The angle kernel: its reduction, its polynomial's approximation and evaluation, and its ends."""

from collections.abc import Iterator
from functools import partial

from coq_terms import Formulas, Terms, mantissa_and_exponent
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation, Node, Trace, traces

RESTS_ON = ("floats",)


def pair(constant: Node) -> str:
    return "({}, {})%Z".format(*mantissa_and_exponent(constant.value))


def coefficients_of(horner: Node) -> Iterator[Node]:
    """From the lowest power up."""
    while horner.operation != "const":
        product, coefficient = horner.operands
        yield coefficient
        horner = product.operands[0]
    yield horner


def theorem(prefix: str, tape: Trace, trace: Trace) -> tuple[str, str]:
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
    (angle,) = tape.outputs
    formulas = Formulas(f"{prefix}_formula", angle)
    rise, run = (formulas[each] for each in angle.operands)
    fused = str(prefix == "fused").lower()
    return polynomial_is_close, f"""
{formulas.definitions()}{terms.definitions()}
Theorem {prefix}_estimate : {polynomial_is_close} -> forall input,
  binary32_inputs input -> defined input {formulas[angle]} ->
  encloses input {terms[one]} {terms[other]} (meaning input {formulas[angle]}).
Proof.
  intros close input inputs D.
  destruct (angle_of_point input {rise} {run} (a input) (b input) D eq_refl eq_refl) as (A & B & E).
  refine (eq_ind_r (encloses _ _ _) _ E). destruct D as (Dy & Dx & P & _).
  destruct (coordinate_error input {fused} {run} {terms[x]} 2 inputs Dx) as (Fx & X & _).
  {{ by_computation. }}
  destruct (coordinate_error input {fused} {rise} {terms[y]} 4 inputs Dy) as (Fy & _ & Y).
  {{ by_computation. }}
  specialize (Y eq_refl). apply (near_sign _ _ _ Y) in P.
  apply (angle_encloses input inputs {terms[x]} {terms[y]} {" ".join(map(pair, constants))} {rest})
    with (low := {pair(low)}) (high := {pair(other.operands[1])}) (size := magnitude input {run}).
  all: cheap_angle_condition.
  all: exact close.
Qed.
"""


def prove_angle(*mutations: Mutation) -> Verdict:
    """Fused and unfused share the polynomial, whose approximation error takes most of the time."""
    if mutations:
        forms = {"unfused": traces("operations", *mutations, only="angle")}
    else:
        forms = {name: traces("operations", fused=name == "fused") for name in ("unfused", "fused")}
    theorems = [theorem(name, graphs["angle.tape"], graphs["angle.estimate"])
                for name, graphs in forms.items()]
    polynomial_is_close = theorems[0][0]
    estimates = "".join(f"Definition {name}_angle := {name}_estimate polynomial_is_close.\n"
                        for name in forms)
    return coq(f"""
From Truevec Require Import AngleTactics.
Open Scope R_scope.
#[local] Instance every_float : input_limit := 149%Z.
Notation a input := (Vector (input 0%nat) (input 1%nat) (input 2%nat)).
Notation b input := (Vector (input 3%nat) (input 4%nat) (input 5%nat)).
{"".join(text for _, text in theorems)}
Lemma polynomial_is_close : {polynomial_is_close}.
Proof. bound_approximation_error. Qed.
{estimates}""", [f"{name}_angle" for name in forms])


def changed(old: str, new: str) -> Mutation:
    return Mutation("stages/tuned/arctangent.inl", old, new)


BROKEN = [
    ("a margin of 8u", Mutation("stages/enclosure.inl", "std::max(roundings + 4, 32)", "8")),
    ("a wrong digit in a coefficient", changed("0x1.5555555555233p-2", "0x1.5555555555333p-2")),
    ("a swapped sign in the reduction", changed("-run, y - run", "-run, run - y")),
    ("sectors too wide for the polynomial", changed("0.4142;", "0.43;")),
    ("a short value of pi", changed("std::numbers::pi;", "3.14159265358979;")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("estimate", prove_angle)
    for fault, mutation in BROKEN:
        yield Obligation(f"estimate with {fault}", partial(prove_angle, mutation), Expect.REJECTED)
