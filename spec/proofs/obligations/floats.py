"""Each formula on floats: its traced stages have the steps that Stages.v proves right, and an
operation's tape is the oracle's formula. whole_call.py has its estimate and its recheck."""

import re
from collections.abc import Iterator
from functools import partial

from coq_terms import Formulas, Terms
from obligation import Expect, Obligation
from oracle_goals import oracle_module
from provers import Verdict, coq
from traces import Mutation, Trace, formula_names, listed_names, traces
from workspace import PROOFS, ROOT

RESTS_ON = ("rounding_tests", "quick_test")

RULE = re.compile(r"\*\*`op\.(\w+)`\*\*")
EXAMPLES = re.findall(r"TRUEVEC_TRACE\((\w+), float\)",
                      (PROOFS / "tracer" / "examples.cpp").read_text(encoding="utf-8"))
# It is not algebraic, so its estimate has a module of its own.
ANGLE = "angle"
# They add exactly, and round once at the end.
SUMS = ["sum", "mean", "mesh_area", "mesh_volume", "mesh_centroid"]
EVERY_FLOAT = 149
# Starting Coq and auditing its axioms take longer than most formulas do, so a run has several.
FORMULAS_PER_RUN = 6

# The theorem of Stages.v for each kind of graph.
THEOREMS = {"estimate": "estimate_is_right {fused} {is_predicate}",
            "paired": "paired_is_right {fused} {is_predicate}",
            "recheck": "recheck_is_right {fused}",
            "if_exact": "if_exact_is_right {fused}"}


def program_of(name: str) -> str:
    return "examples" if name in EXAMPLES else "operations"


def limit_of(tape: Trace) -> str:
    return f"({tape.properties.get('limit', EVERY_FLOAT)}%Z : input_limit)"


def stage_module(graph: str, trace: Trace, tape: Trace, fused: bool) -> str:
    """One theorem, `right`, for all the outputs. The kernel runs each check, once, at Qed."""
    form, stage = graph.split(".")
    formulas, terms = Formulas(f"{form}_", *tape.outputs), Terms(f"{stage}_", *trace.outputs)
    claim = "is_enclosed_if_exact" if stage == "if_exact" else "is_enclosed"
    claims = [f"@{claim} {limit_of(tape)} {formulas[output]} ({terms[one]}, {terms[other]})"
              for output, (one, other) in zip(tape.outputs, trace.enclosures(), strict=True)]
    theorem = THEOREMS[stage].format(
        fused=str(fused).lower(), is_predicate=str(bool(tape.properties["is_predicate"])).lower())
    together = " /\\ ".join(claims)
    return f"""Import Stages.
{formulas.definitions()}{terms.definitions()}
Theorem right : {together}.
Proof.
  repeat lazymatch goal with |- _ /\\ _ => split end; apply ({theorem});
    vm_cast_no_check (eq_refl true).
Qed.
"""


def prove_modules(modules: list[str]) -> Verdict:
    source = "".join(f"Module Part{i}.\n{text}End Part{i}.\n" for i, text in enumerate(modules))
    return coq(f"From Truevec Require Oracle Stages.\n{source}",
               [f"Part{i}.right" for i in range(len(modules))])


def modules_of(name: str) -> Iterator[str]:
    if name not in EXAMPLES:
        yield oracle_module(name, traces("operations", fused=False)[f"{name}.tape"])
    # The quick test's module compares an approximation with the estimate.
    stages = THEOREMS.keys() - (set() if name in EXAMPLES else {"estimate", "recheck"})
    for fused in (False, True) if name != ANGLE else ():
        graphs = traces(program_of(name), fused=fused)
        for graph, trace in graphs.items():
            form, stage = graph.split(".")
            if form in (name, f"{name}_x") and stage in stages:
                yield stage_module(graph, trace, graphs[f"{form}.tape"], fused)


def prove_formulas(names: list[str]) -> Verdict:
    return prove_modules([module for name in names for module in modules_of(name)])


def prove_broken(graph: str, mutation: Mutation) -> Verdict:
    """Fused, as the array forms mostly are."""
    name, stage = graph.split(".")
    graphs = traces(program_of(name), mutation, fused=True, only=name)
    tape = graphs[f"{name}.tape"]
    return prove_modules([oracle_module(name, tape) if stage == "tape" else
                          stage_module(graph, graphs[graph], tape, True)])


def hypotheses_can_be_met() -> Verdict:
    source, names = "From Truevec Require Import Witness.\n", [*formula_names(), *EXAMPLES]
    for name in names:
        tape = traces(program_of(name), fused=False)[f"{name}.tape"]
        formulas = Formulas(f"{name}_formula", *tape.outputs)
        defined = " /\\ ".join(f"defined input {formulas[output]}" for output in tape.outputs)
        source += f"""{formulas.definitions()}
Theorem {name}_applies : exists input, @binary32_inputs {limit_of(tape)} input /\\ {defined}.
Proof. {formulas.unfold_tactic()}. meet_hypotheses. Qed.
"""
    return coq(source, [f"{name}_applies" for name in names])


def every_operation_is_listed() -> Verdict:
    """An operation cannot join the spec without a proof."""
    spec = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "spec").glob("*.md")
                   if page.name != "frames.md")  # Conversions have modules of their own.
    specified = {*RULE.findall(spec), *listed_names("PART")} - {*listed_names("COMPOSED"), *SUMS}
    traced = {graph.split(".")[0].removesuffix("_x") for graph in traces("operations", fused=False)}
    missing = (specified ^ traced) | (traced ^ set(formula_names()))
    return Verdict(not missing, f"not specified, listed and traced: {', '.join(sorted(missing))}")


VECTORS = "formula/vectors.hpp"
BROKEN = [
    ("cross.tape", "a swapped sign",
     Mutation(VECTORS, "a.z * b.x - a.x * b.z", "a.x * b.z - a.z * b.x")),
    ("matrix_inverse.tape", "its cofactors not transposed",
     Mutation("formula/matrices.hpp", "adjugate(m) / det", "cofactors(m) / det")),
    ("is_normalized.tape", "the square of the length",
     Mutation(VECTORS, "abs(length(v) - 1)", "abs(length_squared(v) - 1)")),
    ("example_power.estimate", "an overflow",
     Mutation("formula/range.hpp", "kWidestExponent = 900", "kWidestExponent = 1200")),
    ("dot.paired", "zeros to multiply by",
     Mutation("stages/pairing.inl", "0.0 : 1.0", "0.0 : 0.0")),
    ("triple.recheck", "a fused residual with a swapped sign",
     Mutation("base/residuals.inl", "(-product, a, b)", "(product, a, b)")),
    ("dot.if_exact", "a threshold above the least residual",
     Mutation("stages/enclosure.inl", "std::numeric_limits<double>::min()", "0x1p-200")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("every operation is listed", every_operation_is_listed)
    yield Obligation("some input meets the hypotheses", hypotheses_can_be_met)
    names = [*(name for name in formula_names() if name not in listed_names("PART")), *EXAMPLES]
    for first in range(0, len(names), FORMULAS_PER_RUN):
        batch = names[first:first + FORMULAS_PER_RUN]
        yield Obligation(", ".join(batch), partial(prove_formulas, batch))
    for graph, fault, mutation in BROKEN:
        yield Obligation(f"{graph} with {fault}", partial(prove_broken, graph, mutation),
                         Expect.REJECTED)
