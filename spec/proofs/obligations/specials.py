"""The stage for special values: its trace has the steps that Specials.v proves right."""

from collections.abc import Iterator
from functools import partial

from coq_terms import Terms
from forms import Form, Piece, form_of, prove_pieces, source_of
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation, Trace, traces


def piece_of(trace: Trace) -> Piece:
    terms = Terms("step", *trace.outputs, signed_zeros=True)
    # One definition for all steps is several times quicker to check than one for each.
    steps = terms.definitions().replace("Definition", "  let").replace(".\n", " in\n")
    outputs = "".join(f"{terms[output]} :: " for output in trace.outputs)
    tests = "".join(f"({at}%nat, ({exponent})%Z) :: "
                    for at, exponent in reversed(trace.properties.items()))
    return Piece(("Specials",), f"""Definition trace : list expr :=
{steps}  {outputs}nil.
Definition found (input : nat -> value) : list value := map (run input) trace.
Theorem sound : finds_specials form found.
Proof. apply (specials_are_found form ({tests}nil)). vm_cast_no_check (eq_refl true). Qed.
""")


def specials(form: Form, fused: bool = False) -> Piece:
    """As single calls run it, or if `fused`, as arrays do on a CPU with fused steps."""
    return piece_of(traces("specials", fused=fused)[form.label])


def traced_alone(form: Form, *mutations: Mutation, fused: bool = False) -> Piece:
    return piece_of(traces("specials", *mutations, fused=fused, only=form.name)[form.label])


def finds_an_infinity() -> Verdict:
    """A stage that was always in doubt would be sound too."""
    form = form_of("dot_f32")
    example = """Example finds : let input := fun _ => Infinite true in
  are_inputs form input /\\ are_moderate form (finite_or_zero input) /\\
  Stage.found input = Infinite false :: nil.
Proof.
  split; [easy | split; [easy |]]. cbn -[Rdefinitions.IZR Raux.bpow].
  rewrite Raux.Req_bool_false; [reflexivity |].
  rewrite Raxioms.Rmult_1_l. apply RIneq.Rgt_not_eq, Raux.bpow_gt_0.
Qed.
"""
    source = source_of([(form, {"Stage": traced_alone(form)})]) + f"Import {form.label}.\n{example}"
    return coq(source, ["finds"])


def prove_broken(label: str, mutation: Mutation) -> Verdict:
    """Listing the forms again is slow, and only a fault in their limits needs it."""
    form = form_of(label, mutation) if mutation.file == RANGE else form_of(label)
    return prove_pieces({form: traced_alone(form, mutation)})


SPECIALS, RANGE = "stages/specials.inl", "formula/range.hpp"
BROKEN = [
    ("dot_f32", "a share below its error",
     Mutation(SPECIALS, "margin_for(facts[at].roundings)", "0x1p-52")),
    ("nearly_equal_f32", "NaN for equal infinities",
     Mutation(SPECIALS, "select_less(Num(0), abs(gap), gap, level)", "gap")),
    ("quaternion_inverse_f32", "+0 for a negated zero",
     Mutation("stages/bounded.inl", ": -a.value", ": Num(0) - a.value")),
    ("reflect_f64", "a factor whose sign is not tested",
     Mutation(SPECIALS, "needs_sign(a), needs_sign(b);", "needs_sign(a);")),
    ("project_point_f32", "the estimate's guard, which makes NaN of a zero divisor",
     Mutation(SPECIALS, "if (rule.op == Op::kDivide) rule.b.relative = true;", "")),
    ("triangle_normal_f64", "a radicand that may cancel too far",
     Mutation(SPECIALS, "1.0 / formula::kMostCancellation", "0x1p-48")),
    ("cross_f64", "products taken as exact",
     Mutation("formula/facts.hpp", "a.bits + b.bits > kDoubleDigits", "false")),
    ("dot_f64", "a product that underflows",
     Mutation(RANGE, "kWidestExponent = 900", "kWidestExponent = 1200")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("it finds an infinity", finds_an_infinity)
    for label, fault, mutation in BROKEN:
        yield Obligation(f"{label} with {fault}", partial(prove_broken, label, mutation),
                         Expect.REJECTED)
