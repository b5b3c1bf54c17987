"""The estimate for doubles: each trace is one that PairSound.v has its theorem about."""

from collections.abc import Iterator
from functools import partial

from coq_terms import Formulas, Terms
from forms import Form, Piece, form_of, prove_pieces
from obligation import Expect, Obligation
from obligations.recheck import traced_ends
from provers import Verdict, coq
from traces import Mutation, traces

# Of the files with faults, only this one changes a form.
RANGE = "formula/range.hpp"


def estimate(form: Form, fused: bool, *mutations: Mutation) -> Piece:
    graphs = (traces("doubles", *mutations, fused=fused, only=form.name.removesuffix("_x"))
              if mutations else traces("doubles", fused=fused))
    return Piece(("PairSound",), f"""{traced_ends(graphs[f"{form.name}.estimate"])}
Theorem sound : is_sound form ends.
Proof. apply (estimate_is_sound {str(fused).lower()}). vm_cast_no_check (eq_refl true). Qed.
""")


def example_passes() -> Verdict:
    """The root of a quadratic is no operation. It has a guard, which some input passes."""
    graphs = traces("doubles", fused=False)
    tape, (lower, upper) = graphs["larger_root.tape"], graphs["larger_root.estimate"].outputs
    formulas, terms = Formulas("formula", *tape.outputs), Terms("step", lower, upper)
    subject = f"{tape.properties['limit']} {formulas[tape.outputs[0]]}"
    return coq(f"""From Coq Require Import ZArith.
From Truevec Require Import Formula Expression PairEnclosure PairWitness.
{formulas.definitions()}{terms.definitions()}
Theorem is_right : estimate_is_right {subject} ({terms[lower]}, {terms[upper]}).
Proof. apply (accepted_estimate_is_right false). vm_cast_no_check (eq_refl true). Qed.
Example has_inputs : applies {subject} {terms[lower]}.
Proof. applies_to_sample. Qed.
""", ["is_right", "has_inputs"])


def prove_broken(name: str, fused: bool, mutation: Mutation) -> Verdict:
    form = form_of(f"{name}_f64", *([mutation] if mutation.file == RANGE else []))
    return prove_pieces({form: estimate(form, fused, mutation)})


def changed(old: str, new: str) -> Mutation:
    return Mutation("stages/bounded_pairs.inl", old, new)


# The operation, whether it is fused, and the fault. Only a zero's sign reveals the first two.
BROKEN = [
    ("reflect", True, "a doubtful zero let through",
     changed("kFacts.doubtful_zero && !F::kIsPredicate", "false")),
    ("dot", True, "an end that turns -0 into +0",
     Mutation("stages/pairs.inl", "(Num(0) - pair.bound)", "-pair.bound")),
    ("dot", True, "too small a margin", changed("16 * kCount * kCount", "2 * kCount * kCount")),
    ("triangle_normal", True, "no count for a sum that may have cancelled",
     Mutation("formula/facts.hpp", "a.roundings * kMostCancellation + 1", "a.roundings + 1")),
    ("triple", True, "a dropped low term",
     changed("if constexpr (!SecondIsExact) low = plus_product(low, a.high, b.low);", "")),
    ("triangle_normal", True, "a dropped guard",
     changed("well_conditioned<R.a, kMostCancellation>(a.high, a.magnitude)", "a.high")),
    ("dot", False, "a limit that is too wide",
     Mutation(RANGE, "kWidestExponent = 900", "kWidestExponent = 1000")),
    ("project", False, "a swapped sign in the unfused remainder",
     Mutation("stages/pairs.inl", "(a - product) - product", "(a - product) + product")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("an example passes its guard", example_passes)
    for name, fused, fault, mutation in BROKEN:
        yield Obligation(f"{name} with {fault}", partial(prove_broken, name, fused, mutation),
                         Expect.REJECTED)
