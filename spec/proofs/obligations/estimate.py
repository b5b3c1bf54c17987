"""The first stage on any inputs: the estimate for floats, and formulas that are one instruction."""

from collections.abc import Callable, Iterator
from functools import partial

from coq_terms import Terms
from forms import Form, Piece, form_of, prove_pieces, source_of
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation, Trace, traces

BY_COMPUTING = "vm_cast_no_check (eq_refl true)"


def trace_of(form: Form, stage: str, fused: bool, *mutations: Mutation) -> Trace:
    """A faulty source is compiled for this form alone."""
    program = "doubles" if form.is_double else "operations"
    graphs = (traces(program, *mutations, fused=fused, only=form.name.removesuffix("_x"))
              if mutations else traces(program, fused=fused))
    return graphs[f"{form.name}.{stage}"]


def definition_of(trace: Trace, in_pairs: bool) -> str:
    """One definition for all steps is several times quicker to check than one for each."""
    terms = Terms("step", *trace.outputs, signed_zeros=True)
    steps = terms.definitions().replace("Definition", "  let").replace(".\n", " in\n")
    outputs = ([f"({terms[one]}, {terms[other]})" for one, other in trace.enclosures()]
               if in_pairs else [terms[output] for output in trace.outputs])
    return f"Definition trace :=\n{steps}  {' :: '.join(outputs)} :: nil.\n"


def estimate(form: Form, fused: bool, *mutations: Mutation) -> Piece:
    """It also proves `unflushed`: flushing subnormal doubles changes no end."""
    trace = trace_of(form, "estimate", fused, *mutations)
    return Piece(("Flushing", "EstimateSound"), f"""{definition_of(trace, in_pairs=True)}
Definition ends : stage := traced trace.
Lemma accepted : float_estimate_accepts {str(fused).lower()} form trace = true.
Proof. {BY_COMPUTING}. Qed.
Theorem sound : is_sound form ends.
Proof. exact (float_estimate_is_sound _ _ _ accepted). Qed.
Theorem unflushed : ignores_flushing form trace.
Proof. exact (float_estimate_ignores_flushing _ _ _ accepted). Qed.
""")


def native(form: Form, *mutations: Mutation) -> Piece:
    trace = trace_of(form, "native", True, *mutations)
    return Piece(("OneInstruction",), f"""{definition_of(trace, in_pairs=False)}
Definition results (input : nat -> value) : list value := map (run_in (format_of form) input) trace.
Theorem sound : is_exact_path form results.
Proof. apply instructions_are_exact. {BY_COMPUTING}. Qed.
""")


def native_in_doubles(form: Form, *mutations: Mutation) -> Piece:
    """For a float form with the trait "native". Both ends are its instruction, run in doubles."""
    trace = trace_of(form, "native", True, *mutations)
    return Piece(("Flushing", "OneInstruction"), f"""{definition_of(trace, in_pairs=False)}
Definition results (input : nat -> value) : list value := map (run input) trace.
Definition ends : stage := traced (as_ends trace).
Lemma accepted : accepted_in_doubles form trace = true.
Proof. {BY_COMPUTING}. Qed.
Theorem sound : is_sound form ends.
Proof. exact (instructions_in_doubles_are_sound _ _ accepted). Qed.
Theorem unflushed : ignores_flushing form (as_ends trace).
Proof. exact (instructions_in_doubles_ignore_flushing _ _ accepted). Qed.
""")


def settles_an_infinity() -> Verdict:
    """A stage that always gave up would be sound too."""
    form = form_of("length_squared_f32")
    example = f"""From Coq Require Import Reals Lra.
From Flocq Require Import Core.
Import {form.label}.
Example settles : let input := fun _ => Infinite true in
  are_inputs form input /\\ are_moderate form input /\\
  Stage.ends input = (Infinite false, Infinite false) :: nil.
Proof.
  split; [easy | split; [easy |]]. cbn -[IZR bpow].
  rewrite !Req_bool_false; [reflexivity | ..]; apply Rgt_not_eq, Rmult_lt_0_compat;
    lra || apply bpow_gt_0.
Qed.
"""
    return coq(source_of([(form, {"Stage": estimate(form, True)})]) + example, ["settles"])


def fused_estimate(form: Form, mutation: Mutation) -> Piece:
    return estimate(form, True, mutation)


def prove_broken(piece: Callable[[Form, Mutation], Piece], label: str, mutation: Mutation
                 ) -> Verdict:
    form = form_of(label)
    return prove_pieces({form: piece(form, mutation)})


FACTS, BOUNDED, ENCLOSURE = "formula/facts.hpp", "stages/bounded.inl", "stages/enclosure.inl"
BROKEN: list[tuple[Callable[[Form, Mutation], Piece], str, str, Mutation]] = [
    (fused_estimate, "reflect_f32", "a zero of doubtful sign let through",
     Mutation(BOUNDED, "own.magnitude + Num(kAgainstZero)", "own.magnitude")),
    (native, "negate_f32", "+0 for a negated zero",
     Mutation("stages/native.inl", "negative(a)", "Number(0) - a")),
    (native, "subtract_f64", "its operands swapped",
     Mutation("stages/native.inl", "? a - b", "? b - a")),
    (fused_estimate, "dot_f32", "a margin of 2u",
     Mutation(ENCLOSURE, "std::max(roundings + 4, 32)", "roundings")),
    (fused_estimate, "dot_f32", "a term dropped from the magnitude",
     Mutation(BOUNDED, "plus_product(a.magnitude, left.magnitude, right.magnitude)",
              "a.magnitude")),
    (fused_estimate, "cross_f32", "a swapped sign in the fused form alone",
     Mutation("base/fusing.inl", "return fused_minus_product", "return fused_plus_product")),
    (fused_estimate, "triple_f32", "a relative bound on a sum that cancels",
     Mutation(FACTS, "(adds_up && a.is.relative && b.is.relative)", "true")),
    (fused_estimate, "triangle_normal_f32", "a count that forgets cancellation",
     Mutation(FACTS, "a.roundings * kMostCancellation + 1", "a.roundings + 1")),
    (fused_estimate, "inverse_transform_point_f32", "no guard on its divisor",
     Mutation(BOUNDED, "Num(1) / well_conditioned<Is>(a.value, a.magnitude)", "Num(1) / a.value")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("it settles an infinity", settles_an_infinity)
    for piece, label, fault, mutation in BROKEN:
        yield Obligation(f"{label} with {fault}", partial(prove_broken, piece, label, mutation),
                         Expect.REJECTED)
