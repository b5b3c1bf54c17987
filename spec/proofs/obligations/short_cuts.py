"""What single calls of `is_valid` and `nearly_equal` answer before any stage, in any mode."""

from collections.abc import Iterator
from functools import partial

from forms import Form, Piece, form_of, prove_pieces
from listed import listing
from obligation import Expect, Obligation
from provers import Verdict
from traces import Mutation

TACTICS = {"is_valid": "finiteness_is_right",
           "nearly_equal": "gaps_are_right (format_of form) m Mode Inputs"}


def listed_by_name(program: str, *mutations: Mutation) -> dict[str, str]:
    """For a program that starts each part with the line `listing NAME`."""
    parts = (part.split("\n", 1) for part in listing(program, *mutations).split("listing ")[1:])
    return {name: f"{text}\n" for name, text in parts}


def short_cut(form: Form, *mutations: Mutation) -> Piece:
    return Piece(("Values", "AnyMode", "Gaps"), listed_by_name("short_cuts", *mutations)[form.label]
                 + f"""
Theorem sound_in_any_mode m input : is_mode (format_of form) (format_of form) m ->
  are_inputs form input -> is_right form input (answer_in m input).
Proof. intros Mode Inputs. unfold answer_in. {TACTICS[form.name]}. Qed.
Definition answer := answer_in (default_mode (format_of form)).
Theorem sound : forall input truth, are_inputs form input -> answer input = Some truth ->
  contract form input = whole (if truth then 1 else 0) :: nil.
Proof.
  intros input truth Inputs. exact (sound_in_any_mode _ _ (default_is_mode _ _) Inputs truth).
Qed.
""")


def prove_broken(label: str, mutation: Mutation) -> Verdict:
    form = form_of(label)
    return prove_pieces({form: short_cut(form, mutation)})


GAPS = "stages/tuned/gaps.hpp"
BROKEN = [
    ("nearly_equal_f32", "a tie that counts as near", Mutation(GAPS, "y < most", "y <= most")),
    ("nearly_equal_f64", "equal points near by a negative tolerance",
     Mutation(GAPS, "same && !has_sign(tolerance)", "same")),
    ("is_valid_f32", "z not read", Mutation("calls/scalar_call.hpp", "(args.z)", "(args.y)")),
]


def obligations() -> Iterator[Obligation]:
    for label, fault, mutation in BROKEN:
        yield Obligation(f"{label} with {fault}", partial(prove_broken, label, mutation),
                         Expect.REJECTED)
