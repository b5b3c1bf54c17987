"""The estimate for doubles: each trace is one that coq/PairEnclosure.v has its theorem about."""

from collections.abc import Iterator
from functools import partial

from coq_terms import Formulas, Terms
from listed import STATEMENT
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation, Trace, formula_names, traces

HEADER = """
From Coq Require Import ZArith.
From Truevec Require Import Formula Expression PairEnclosure PairWitness DoubleInstructions.
"""


def instruction_claims(tape: Trace, native: Trace) -> str:
    formulas, terms = Formulas("formula", *tape.outputs), Terms("step", *native.outputs)
    return formulas.definitions() + terms.definitions() + "".join(f"""
Theorem is_right_{i} : rounds_once {formulas[formula]} {terms[result]}.
Proof. apply instruction_rounds_once. reflexivity. Qed.
""" for i, (formula, result) in enumerate(zip(tape.outputs, native.outputs, strict=True)))


def estimate_claims(tape: Trace, estimate: Trace, fused: bool) -> str:
    formulas, terms = Formulas("formula", *tape.outputs), Terms("step", *estimate.outputs)
    source, limit = formulas.definitions() + terms.definitions(), tape.properties["limit"]
    for i, (formula, ends) in enumerate(zip(tape.outputs, estimate.enclosures(), strict=True)):
        subject, lower, upper = f"{limit} {formulas[formula]}", terms[ends[0]], terms[ends[1]]
        source += f"""
Theorem is_right_{i} : estimate_is_right {subject} ({lower}, {upper}).
Proof.
  apply (accepted_estimate_is_right {str(fused).lower()}). vm_cast_no_check (eq_refl true).
Qed.
Example applies_{i} : applies {subject} {lower}.
Proof. applies_to_sample. Qed.
"""
    return source


def prove_traces(*mutations: Mutation, fused: bool, only: str = "") -> Verdict:
    graphs = traces("doubles", *mutations, fused=fused, only=only)
    source, theorems = HEADER, []
    for label, trace in graphs.items():
        name, stage = label.split(".")
        if stage in ("native", "estimate"):
            tape, module = graphs[f"{name}.tape"], f"{name}_{stage}"
            claims = (instruction_claims(tape, trace) if stage == "native"
                      else estimate_claims(tape, trace, fused))
            source += f"Module {module}.\n{claims}End {module}.\n"
            theorems += [f"{module}.{theorem}" for theorem in STATEMENT.findall(claims)]
    return coq(source, theorems)


def every_operation_is_traced() -> Verdict:
    """A trace of `turned_forward` is the subject of doubles_angle.py."""
    missing = [name for name in formula_names() for fused in (False, True)
               if not any(f"{name}.{stage}" in traces("doubles", fused=fused, only="")
                          for stage in ("native", "estimate", "turned_forward"))]
    return Verdict(not missing, f"no first stage for {', '.join(missing)}")


def changed(old: str, new: str) -> Mutation:
    return Mutation("stages/bounded_pairs.inl", old, new)


# The operation, whether it is fused, and the fault.
BROKEN = [
    ("dot", True, "too small a margin", changed("16 * kCount * kCount", "2 * kCount * kCount")),
    ("triangle_normal", True, "no count for a sum that may have cancelled",
     Mutation("formula/facts.hpp", "a.roundings * kMostCancellation + 1", "a.roundings + 1")),
    ("triple", True, "a dropped low term",
     changed("if constexpr (!SecondIsExact) low = plus_product(low, a.high, b.low);", "")),
    ("triangle_normal", True, "a dropped guard",
     changed("well_conditioned<R.a, kMostCancellation>(a.high, a.magnitude)", "a.high")),
    ("dot", False, "a limit that is too wide",
     Mutation("formula/range.hpp", "kWidestExponent = 900", "kWidestExponent = 1000")),
    ("project", False, "a swapped sign in the unfused remainder",
     Mutation("stages/pairs.inl", "(a - product) - product", "(a - product) + product")),
    ("subtract", False, "its operands swapped", Mutation("stages/native.inl", "a - b", "b - a")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("every operation is traced", every_operation_is_traced)
    yield Obligation("every formula, unfused", partial(prove_traces, fused=False))
    yield Obligation("every formula, fused", partial(prove_traces, fused=True))
    for name, fused, fault, mutation in BROKEN:
        yield Obligation(f"{name} with {fault}",
                         partial(prove_traces, mutation, fused=fused, only=name), Expect.REJECTED)
