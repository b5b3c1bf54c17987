"""The stage in measured pairs: the recheck for doubles, and a later look for floats.

Each form's walk is checked by MeasuredWalk.v, and each step that any form takes is compared
with MeasuredPairs.v.
"""

from collections.abc import Iterator
from functools import partial

from forms import Form, Piece, form_of, prove_pieces
from listed import listing, prove_goals
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation

STEPS = """
From Coq Require Import ZArith.
From Truevec Require Import Contract Machine MeasuredPairs.
Notation constant := v_const.
Ltac same_steps :=
  cbv -[d_add d_sub d_mul d_div d_sqrt v_mul v_neg v_abs v_const v_select_less];
  match goal with |- ?both = ?both => reflexivity | _ => fail "the steps differ" end.
Section Steps.
Variables high_a low_a bound_a high_b low_b bound_b : value.
Notation a := (Triple high_a low_a bound_a).
Notation b := (Triple high_b low_b bound_b).
"""


def _listed(heading: str, *mutations: Mutation, only: str = "") -> list[str]:
    lines = listing("pair_walks", *mutations, only=only).splitlines()
    return [line.removeprefix(f"{heading}: ") for line in lines if line.startswith(f"{heading}: ")]


def pairs(form: Form, fused: bool, *mutations: Mutation, only: str = "") -> Piece:
    """For a form that is not native, and if it is in floats, not compact either."""
    [walk] = _listed(f"walk {form.label}", *mutations, only=only)
    return Piece(("MeasuredPairs", "MeasuredWalk"), f"""
Definition ends : stage := measured_pairs {str(fused).lower()} {walk}.
Theorem sound : is_sound form ends.
Proof. apply measured_pairs_sound. vm_cast_no_check (eq_refl true). Qed.
""")


def prove_steps(*mutations: Mutation, only: str = "") -> Verdict:
    equations = dict(enumerate(_listed("step", *mutations, only=only)))
    theorems = "".join(f"Theorem step_{i} : {equation}.\nProof. same_steps. Qed.\n"
                       for i, equation in equations.items())
    return coq(f"{STEPS}{theorems}End Steps.\n", [f"step_{i}" for i in equations])


def prove_walk_of_dot(*mutations: Mutation) -> Verdict:
    form = form_of("dot_f64")
    return prove_pieces({form: pairs(form, False, *mutations, only=form.name)})


def prove_limit_of_dot(*mutations: Mutation) -> Verdict:
    form = form_of("dot_f64", *mutations)
    return prove_pieces({form: pairs(form, False, only=form.name)})


def prove_odd_ends(*mutations: Mutation) -> Verdict:
    return prove_goals("pairs", listing("odd_ends", *mutations))


def changed(old: str, new: str) -> Mutation:
    return Mutation("stages/measured_pairs.inl", old, new)


BROKEN = {
    "a sum rounded to odd on the wrong side": partial(
        prove_odd_ends,
        Mutation("stages/pair_ends.hpp", "!= has_sign(residual)", "== has_sign(residual)")),
    "a normalised pair that loses the sign of a zero": partial(
        prove_steps, changed("plus_keeping_zero(a.high, a.low)", "a.high + a.low"), only="dot"),
    "a factor whose sign is not checked": partial(
        prove_steps, changed("product<R>(as_operand<R.a>(a), as_operand<R.b>(b))",
                             "product<R>(as_operand<R.a>(a), b)"), only="triple"),
    "a quotient that forgets the radius of its divisor": partial(
        prove_steps, changed("plus_product(a.bound, abs(high), b.bound)", "a.bound"),
        only="project"),
    "an output whose radius is not doubled": partial(
        prove_walk_of_dot, changed("bound_of(radius, low)", "radius")),
    "a product of doubles that is taken to be exact": partial(
        prove_walk_of_dot,
        Mutation("formula/facts.hpp", "b.bits > kDoubleDigits", "b.bits > 2 * kDoubleDigits")),
    "a limit that lets residuals underflow": partial(
        prove_limit_of_dot,
        Mutation("formula/range.hpp", "kWidestExponent = 900", "kWidestExponent = 1000")),
}


def obligations() -> Iterator[Obligation]:
    yield Obligation("every step, fused and unfused", prove_steps)
    yield Obligation("the ends for floats", prove_odd_ends)
    for fault, attempt in BROKEN.items():
        yield Obligation(fault, attempt, Expect.REJECTED)
