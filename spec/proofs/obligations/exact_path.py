"""The exact path above the digits: kinds, surds, quotients, the search, `settle` and `angle`."""

from collections.abc import Iterator
from functools import partial

from forms import Form, Piece, form_of, prove_pieces
from listed import listing, prove_goals
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation

RESTS_ON = ("digits", "widths")

SURDS, QUOTIENTS, ROUNDING = "exact/surds.cpp", "exact/quotients.cpp", "exact/rounding.hpp"
FAULTS = {
    "a slack of equal infinities that is NaN":
        Mutation("exact/kinds.hpp", "a == b ? 0 : kind_of(a - b)", "kind_of(a - b)"),
    "a square without its radicand": Mutation(
        SURDS, "product(product(x->b, x->b), x->r)", "product(x->b, x->b)"),
    "a sum that cancels to -0": Mutation(
        QUOTIENTS, "static_cast<double>(surds.sign(", "-static_cast<double>(-surds.sign("),
    "ties to odd": Mutation(ROUNDING, "bits % 2 == 1", "bits % 2 == 0"),
    "a stride that may pass infinity": Mutation(ROUNDING, "kLargest - high", "kLargest"),
    "a NaN that is not canonical": Mutation(
        "exact/settle.cpp", "canonical(static_cast<Float>(value.kind))",
        "static_cast<Float>(value.kind)"),
    "an output that is written though not in doubt":
        Mutation("exact/settle.cpp", "in_doubt >> i & 1", "in_doubt >> i"),
    "a partial sum taken from the wrong side":
        Mutation("exact/angle.cpp", "n % 2 == 1", "n % 2 == 0"),
}


def exact_path(form: Form) -> Piece:
    """The same for every form, since the code only reads the tape."""
    del form
    return Piece(("ExactPath",), (
        "Definition results := exact_results form.\n"
        "Theorem sound : is_exact_path form results.\n"
        "Proof. apply exact_path_sound. vm_cast_no_check (eq_refl true). Qed.\n"))


def check_listing(*mutations: Mutation) -> Verdict:
    return prove_goals("exact_path", listing("exact_path", *mutations))


def check_examples() -> Verdict:
    examples = map(form_of, ("normalize_f32", "orientation_f64"))
    return prove_pieces({form: exact_path(form) for form in examples})


def check_angle() -> Verdict:
    return coq("From Truevec Require Import ExactAngle.", ["angle_is_right_if_it_returns"])


def obligations() -> Iterator[Obligation]:
    yield Obligation("the code is its model", check_listing)
    yield Obligation("the model gives the contract's numbers and signs", check_examples)
    yield Obligation("the angle is right if it returns", check_angle)
    for name, fault in FAULTS.items():
        yield Obligation(name, partial(check_listing, fault), Expect.REJECTED)
