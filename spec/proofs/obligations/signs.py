"""Single calls for the sign of a polynomial: the filter, the tests for a zero, and the integers."""

from collections.abc import Iterator
from functools import partial

from coq_terms import Terms
from forms import Form, Piece, form_of, forms, prove_pieces, source_of
from listed import listing
from obligation import Expect, Obligation
from obligations.recheck import traced_ends
from obligations.short_cuts import listed_by_name
from provers import Verdict, coq
from traces import Mutation, traces

FILTER, CALL, WHOLE = "stages/sign_filter.inl", "calls/sign_call.inl", "exact/whole_sign.cpp"
IMPORTS = ("Values", "AnyMode", "BitPatterns", "WholeDigits", "SignCall")
# What a comparison of whole_sign with its model leaves folded.
WORDS = ("Z.add Z.sub Z.mul Z.quot Z.max Z.land Z.shiftr Z.ltb Z.eqb exponent_above power_of_two "
         "minus times constant default_mode truncated as_double")
LOOPS = "split_into multiply_into add_into carry_through last existsb negb"


def sign_call(form: Form, fused: bool, *mutations: Mutation) -> Piece:
    """A fault goes into the trace or the listing, which halves the compiling."""
    in_listing = [each for each in mutations if each.file == CALL]
    in_trace = [each for each in mutations if each not in in_listing]
    value, limit = traces("signs", *in_trace, fused=fused)[form.label].outputs
    terms = Terms("step", value, limit, signed_zeros=True)
    premises = """is_sound as_doubles estimate -> bounds_size as_doubles estimate ->
  (forall input, are_inputs as_doubles input -> rest input = contract as_doubles input) ->
  forall input, are_inputs form input"""
    return Piece(IMPORTS, f"""{terms.definitions()}
Definition as_doubles := {form_of(f"{form.name}_f64").term}.
Definition route := Route form as_doubles {terms[value]} {terms[limit]}.
{listed_by_name("sign_calls", *in_listing)[form.name]}
Theorem sound_in_any_mode fit m : is_int64 fit -> is_mode (format_of form) Binary64 m ->
  forall estimate rest, {premises} -> call_in fit m estimate rest input = contract form input.
Proof.
  intros Fit Mode estimate rest Sound Bounds Rest input Inputs.
  assert (S : is_setting route fit m input estimate rest)
    by (split; [vm_compute; reflexivity | assumption ..]).
  unfold call_in. every_path_is_right S.
Qed.
Definition call := call_in wrapped (default_mode Binary64).
Theorem sound : forall estimate rest, {premises} -> call estimate rest input = contract form input.
Proof. exact (sound_in_any_mode _ _ wrapped_is_int64 (default_is_mode _ _)). Qed.
""")


def bounded_estimate(form: Form, fused: bool) -> Piece:
    """The estimate of a form in doubles, with both of the claims that sign_call assumes of it."""
    ends = traced_ends(traces("doubles", fused=fused)[f"{form.name}.estimate"])
    return Piece(("PairSound", "SignEstimate"), f"""{ends}
Theorem accepted : estimate_accepts {str(fused).lower()} form pairs = true.
Proof. vm_cast_no_check (eq_refl true). Qed.
Theorem sound : is_sound form ends /\\ SignCall.bounds_size form ends.
Proof. exact (conj (estimate_is_sound _ _ _ accepted) (estimate_bounds_size _ _ _ accepted)). Qed.
""")


def hypotheses_can_be_met() -> Verdict:
    form = form_of("orientation_f64")
    pieces = {"Estimate": bounded_estimate(form, False), "Sign": sign_call(form, False)}
    return coq(source_of([(form, pieces)]) + f"""Import {form.label}.
Definition applies := Sign.sound Estimate.ends (contract form)
  (proj1 Estimate.sound) (proj2 Estimate.sound) (fun _ _ => eq_refl).
""", ["applies"])


def prove_whole_sign(*mutations: Mutation) -> Verdict:
    """The shipped steps are the model's, for every length of the inputs."""
    doubles = [form for form in forms() if "polynomial_sign" in form.traits and form.is_double]
    theorems = "".join(f"""
Theorem {form.name}_is_the_model : forall F, F = {form.term} ->
  listed_{form.name} = whole_sign fit (count_of F) input grid (polynomial_for F).
Proof. intros F ->. cbv - [{WORDS} {LOOPS}]. same_terms. Qed.
""" for form in doubles)
    return coq(f"""From Coq Require Import ZArith List.
From Truevec Require Import Contract Form AnyMode BitPatterns WholeDigits WholeSign.
Close Scope Z_scope.
Close Scope R_scope.
Section Listed.
Variables (fit : Z -> Z) (input : nat -> value) (number : value) (grid sign : Z) (a b c : nat -> Z).
{listing("whole_sign", *mutations)}
{theorems}
Theorem loops_are_the_models : map fst listed_loops = map snd listed_loops.
Proof. cbv - [{WORDS}]. same_terms. Qed.
End Listed.
""", ["loops_are_the_models", *(f"{form.name}_is_the_model" for form in doubles)])


def prove_broken(label: str, mutation: Mutation) -> Verdict:
    form = form_of(label)
    return prove_pieces({form: sign_call(form, True, mutation)})


BROKEN_CALLS = [
    ("orientation_f32", "infinite points on a floor", Mutation(CALL, "slack.value == 0 && ", "")),
    ("orientation_f64", "a zero from a limit that is too large",
     Mutation(CALL, "(slack.limit) + 2 <=", "(slack.limit) + 1 <=")),
    ("orientation_f32", "no rounding to spare", Mutation(FILTER, "roundings + 1)", "roundings)")),
    ("orientation_f64", "no guard against overflow", Mutation(FILTER, "0x1p1000", "0x1p1023")),
]
BROKEN_INTEGERS = {
    "a column without its last product": Mutation(WHOLE, "i <= k &&", "i < k &&"),
    "a sign before the carry": Mutation(WHOLE, "  carry_through(slack);\n", ""),
}


def obligations() -> Iterator[Obligation]:
    yield Obligation("the shipped integers are the model's", prove_whole_sign)
    yield Obligation("the shipped estimate meets the hypotheses", hypotheses_can_be_met)
    for label, fault, mutation in BROKEN_CALLS:
        yield Obligation(f"{label} with {fault}", partial(prove_broken, label, mutation),
                         Expect.REJECTED)
    for fault, mutation in BROKEN_INTEGERS.items():
        yield Obligation(f"integers with {fault}", partial(prove_whole_sign, mutation),
                         Expect.REJECTED)
