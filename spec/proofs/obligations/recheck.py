"""The recheck for floats: each trace is one that RecheckSound.v has its theorem about."""

from collections.abc import Iterator
from functools import partial

from coq_terms import Terms
from forms import Form, Piece, form_of, prove_pieces
from obligation import Expect, Obligation
from provers import Verdict
from traces import Mutation, Trace, traces


def traced_ends(trace: Trace) -> str:
    """Defines `pairs`, the terms of the two ends of each output, and their stage `ends`.

    Each step has a definition of its own. As one nested `let`, large forms take Coq minutes.
    """
    terms = Terms("step", *trace.outputs, signed_zeros=True)
    pairs = "".join(f"({terms[one]}, {terms[other]}) :: " for one, other in trace.enclosures())
    return f"""{terms.definitions()}Definition pairs := ({pairs}nil)%list.
Definition ends : stage := traced pairs.
"""


def recheck(form: Form, fused: bool, *mutations: Mutation) -> Piece:
    program = "compact_rechecks" if "compact" in form.traits else "operations"
    graphs = (traces(program, *mutations, fused=fused, only=form.name.removesuffix("_x"))
              if mutations else traces(program, fused=fused))
    return Piece(("RecheckSound",), f"""{traced_ends(graphs[f"{form.name}.recheck"])}
Theorem sound : is_sound form ends.
Proof.
  apply (recheck_is_sound {str(fused).lower()}); [reflexivity | reflexivity |].
  vm_cast_no_check (eq_refl true).
Qed.
""")


def finds_exact_value() -> Verdict:
    form = form_of("dot_f32")
    piece = recheck(form, False)
    return prove_pieces({form: Piece((*piece.imports, "ZeroSigns", "PairWitness"), f"""{piece.text}
Definition radius := unsigned (snd (ball_within (hd (Input 0, Input 0) pairs))).
Example has_no_radius : ~ given_up sample radius /\\ computed sample radius = Rdefinitions.IZR 0.
Proof. split; [apply passes_guards_sound | apply whole_value_sound]; vm_compute; reflexivity. Qed.
""")})


def prove_broken(name: str, fused: bool, mutation: Mutation) -> Verdict:
    form = form_of(f"{name}_f32")
    return prove_pieces({form: recheck(form, fused, mutation)})


def changed(old: str, new: str) -> Mutation:
    return Mutation("stages/measured.inl", old, new)


# The operation, whether it is fused, and the fault. Only a zero's sign reveals the first two.
BROKEN = [
    ("dot", True, "a bound of -0", changed("Num(0), half + half", "Num(-0.0), half + half")),
    ("reflect", True, "no guard on a factor that may have cancelled",
     changed("(Is.relative && R.op == Op::kMultiply", "(R.op == Op::kMultiply")),
    ("dot", True, "half of TwoSum", Mutation("base/residuals.inl", " + (b - b_part);", ";")),
    ("dot", True, "a radius that is not handed on",
     changed(" + a.radius + b.radius}", " + b.radius}")),
    ("triple", True, "a 77-bit product taken as exact",
     Mutation("formula/facts.hpp", "a.bits + b.bits > kDoubleDigits", "a.bits + b.bits > 77")),
    ("length", True, "a root whose square is not compared",
     changed("abs(square - a.value) + ", "")),
    ("project", True, "no guard on its divisor",
     changed("radius_if_signed(a.value, a.radius)}", "a.radius}")),
    ("quaternion_product", False, "a loop that swaps its operands",
     Mutation("stages/walk.inl", "(values[a], values[b])", "(values[b], values[a])")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("it finds an exact value", finds_exact_value)
    for name, fused, fault, mutation in BROKEN:
        yield Obligation(f"{name} with {fault}", partial(prove_broken, name, fused, mutation),
                         Expect.REJECTED)
