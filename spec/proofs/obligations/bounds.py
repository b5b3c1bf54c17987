"""Error bounds: the two ends that a kernel computes enclose the spec's formula."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from coq_terms import Terms, is_exactness_guard, meaningful_steps
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation, Node, Trace, traces
from workspace import ROOT

RULE = re.compile(r"\*\*`op\.(\w+)`\*\*")
HEADER = "From Truevec Require Import Tactics.\nOpen Scope R_scope.\n"


@dataclass(frozen=True)
class Claim:
    """About the function of the same name in coq/Operations.v."""
    arguments: str  # v: a vector; n: a vector that is not zero; s: a scalar.
    relation: str = "encloses"


CLAIMS = {
    "add_scaled": Claim("sss"), "lerp": Claim("sss"),
    "dot": Claim("vv"), "cross": Claim("vv"), "triple": Claim("vvv"),
    "length_squared": Claim("v"), "length": Claim("v"), "normalize": Claim("v"),
    "distance_squared": Claim("vv"), "distance": Claim("vv"),
    "reflect": Claim("vv"), "reflect_scaled": Claim("vvs"),
    "project": Claim("vn"), "projection_length": Claim("vn"),
    "cos_angle": Claim("nn"), "triangle_normal": Claim("vvv"),
    "is_normalized": Claim("vs", "decides"), "nearly_equal": Claim("sss", "decides"),
    "within_cone": Claim("nns", "decides"),
}

SINGLE_INSTRUCTIONS = {"add": "Add (Input 0) (Input 1)", "subtract": "Sub (Input 0) (Input 1)",
                       "negate": "Neg (Input 0)", "scale": "Mul (Input 0) (Input 1)",
                       "add_scaled": "Add (Input 0) (Times false (Input 1) (Input 2))"}


def arguments_of(claim: Claim) -> Iterator[str]:
    first = 0
    for kind in claim.arguments:
        count = 1 if kind == "s" else 3
        inputs = " ".join(f"(input {first + i}%nat)" for i in range(count))
        yield inputs if kind == "s" else f"(Vector {inputs})"
        first += count


def hypotheses_of(name: str, ends: tuple[Node, Node], terms: Terms) -> Iterator[str]:
    claim = CLAIMS[name.split(".")[0]]
    yield "binary32_inputs input"
    for kind, argument in zip(claim.arguments, arguments_of(claim)):
        if kind == "n":
            yield f"nonzero {argument}"
    for node in meaningful_steps(*ends):
        if is_exactness_guard(node):
            value = terms[node.operands[2]]
            yield f"computed input {value} = exact input {value}"
        # This length can cancel to zero although the exact one does not.
        if node.operation == "div" and name == "triangle_normal.estimate":
            yield f"computed input {terms[node.operands[1]]} <> 0"


def stage_theorems(name: str, trace: Trace) -> tuple[str, list[str]]:
    """For each component, the claim, and a theorem that some input meets its hypotheses."""
    operation, stage = name.split(".")
    claim, terms = CLAIMS[operation], Terms(f"{operation}_{stage}_step", *trace.outputs)
    result = f"({operation} {' '.join(arguments_of(claim))})"
    results = [result] if len(trace.outputs) == 2 else [f"({axis}_of {result})" for axis in "xyz"]
    source, theorems = terms.definitions(), []
    for i, (ends, component) in enumerate(zip(trace.enclosures(), results, strict=True)):
        hypotheses = list(hypotheses_of(name, ends, terms))
        theorem, together = f"{operation}_{stage}_{i}", " /\\ ".join([*hypotheses, "True"])
        theorems += [theorem, f"{theorem}_applies"]
        source += f"""
Theorem {theorem} : forall input, {" -> ".join(hypotheses)} ->
  {claim.relation} input {terms[ends[0]]} {terms[ends[1]]} {component}.
Proof. {terms.unfold_tactic()}. intros input inputs. intros. prove_{claim.relation} inputs. Qed.
Theorem {theorem}_applies : exists input, {together}.
Proof. meet_hypotheses. Qed.
"""
    return source, theorems


def prove_stages(prefix: str, *mutations: Mutation) -> Verdict:
    """Unfused, and fused where that is another trace."""
    sources: dict[str, list[str]] = {}
    for fused in (False, True):
        for name, trace in traces("operations", *mutations, fused=fused).items():
            if name.startswith(prefix) and name.endswith((".estimate", ".recheck")):
                source, theorems = stage_theorems(name, trace)
                sources.setdefault(source, theorems)
    return coq(HEADER + "".join(f"Module Form{i}.\n{source}End Form{i}.\n"
                                for i, source in enumerate(sources)),
               [f"Form{i}.{name}" for i, names in enumerate(sources.values()) for name in names])


def prove_single_instructions(*mutations: Mutation) -> Verdict:
    source, theorems = HEADER, []
    for stage, trace in traces("operations", *mutations, fused=True).items():
        if stage.endswith(".native"):
            name, (result,) = stage.split(".")[0], trace.outputs
            terms = Terms(f"{name}_step", result)
            theorems.append(f"{name}_native")
            source += f"""{terms.definitions()}
Theorem {name}_native : {terms[result]} = {SINGLE_INSTRUCTIONS[name]}. reflexivity. Qed.
"""
    return coq(source, theorems)


def pairs_are_the_traced_steps(*mutations: Mutation) -> Verdict:
    """Packed arrays call `pair` and `of_pairs` themselves, so those must be what is proved."""
    graphs = [each for fused in (False, True)
              for each in traces("operations", *mutations, fused=fused).items()]
    paired = [(name, trace.outputs) for name, trace in graphs if name.endswith(".paired")]
    different = [name for name, both in paired if both[:len(both) // 2] != both[len(both) // 2:]]
    return Verdict(bool(paired) and not different, f"other steps in {different}")


def every_operation_has_a_claim() -> Verdict:
    """An operation cannot join the spec without a proof. is_valid only reads bits."""
    specified = set(RULE.findall((ROOT / "spec" / "operations.md").read_text(encoding="utf-8")))
    traced = {name.split(".")[0] for name in traces("operations")}
    claimed = {*CLAIMS, *SINGLE_INSTRUCTIONS, "angle"}
    missing = ((specified - {"is_valid"}) ^ traced) | (traced ^ claimed)
    return Verdict(not missing, f"not specified, traced and claimed: {', '.join(sorted(missing))}")


def margin(units: int) -> Mutation:
    return Mutation("stages/enclosure.inl", "kMargin = 0x1p-48", f"kMargin = {units} * 0x1p-53")


BROKEN = [
    ("length.estimate", "a margin of 2u", margin(2)),
    ("dot.estimate", "a margin of 2u", margin(2)),
    ("project.estimate", "a margin of 4u", margin(4)),
    ("triangle_normal.estimate", "a margin of 8u", margin(8)),
    ("dot.estimate", "a term dropped from the magnitude",
     Mutation("kernels/products.inl", " + abs(p.z)", "")),
    ("triple.estimate", "a relative bound on a sum that cancels",
     Mutation("kernels/products.inl", ", dot_magnitude(a, formula::cross(b, c))", "")),
    ("cross.estimate", "a swapped sign",
     Mutation("kernels/formulas.inl", "minus_product(a.z * b.x", "plus_product(a.z * b.x")),
    ("cross.estimate", "a swapped sign in the fused form alone",
     Mutation("base/fusing.inl", "return fused_minus_product", "return fused_plus_product")),
    ("reflect.recheck", "a dropped term",
     Mutation("kernels/formulas.inl", "along + along", "along")),
    ("cos_angle.recheck", "no room for its factor",
     Mutation("kernels/products.inl", "enclose(value_if_exact(formula::dot(track(v), track(n))))",
              "enclose_if_exact(formula::dot(track(v), track(n)))")),
    ("normalize.estimate", "a constant that does not vanish",
     Mutation("kernels/lengths.inl", "0x1p-1000", "0x1p-320")),
    ("within_cone.estimate", "a swapped sign",
     Mutation("kernels/predicates.inl", "one_end - min_cosine", "one_end + min_cosine")),
    ("length_squared.estimate", "an overflow that is scaled back",
     Mutation("kernels/lengths.inl", "return formula::length_squared(v)",
              "return formula::length_squared(v) * Num(0x1p800) / Num(0x1p800)")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("every operation has a claim", every_operation_has_a_claim)
    yield Obligation("packed arrays take the traced steps", pairs_are_the_traced_steps)
    yield Obligation("pairs that are not traced", partial(pairs_are_the_traced_steps, Mutation(
        "kernels/lengths.inl", "in_pairs<Distance>(a, b)", "in_pairs<Distance>(b, a)")),
        Expect.REJECTED)
    yield Obligation(", ".join(SINGLE_INSTRUCTIONS), prove_single_instructions)
    yield Obligation("subtract with its operands swapped", partial(
        prove_single_instructions, Mutation("kernels/componentwise.inl", "a - b;", "b - a;")),
        Expect.REJECTED)
    for name in CLAIMS:
        yield Obligation(name, partial(prove_stages, f"{name}."))
    for stage, fault, mutation in BROKEN:
        yield Obligation(f"{stage} with {fault}", partial(prove_stages, stage, mutation),
                         Expect.REJECTED)
