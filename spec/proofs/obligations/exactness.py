"""The "was it exact" stage: wherever a traced kernel takes a value as exact, it is."""

import math
from collections.abc import Iterator
from functools import partial

from coq_terms import is_exactness_guard
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation, Node, steps, traces
from workspace import ToolFailure

IMPORTS = """From Coq Require Import Reals.
From Flocq Require Import Core.
From Truevec Require Import BitRanges Residuals Exactness.
"""

TRACKED = "kernels/tracked.inl"
FAULTS = {
    "half of TwoSum": Mutation(TRACKED, " + (b - b_part);", ";"),
    "a 77-bit product taken as exact": Mutation(TRACKED, "A + B < 53", "A + B <= 77"),
    "a loss that is not handed on": Mutation(TRACKED, "lost = b.lost + lost", "lost = lost"),
    "a fused residual with a swapped sign":
        Mutation(TRACKED, "(-product, a, b)", "(product, a, b)"),
    "a root whose square is not compared":
        Mutation(TRACKED, "square.lost + abs(square.value - a.value)", "square.lost"),
    "a threshold above the least residual":
        Mutation(TRACKED, "std::numeric_limits<double>::min()", "0x1p-500"),
    "an estimate that takes its value as exact":
        Mutation("kernels/componentwise.inl",
                 "enclose(formula::lerp(a, b, t), abs(a) + abs(t * (b - a)))",
                 "enclose_if_exact(Tracked<Num>{formula::lerp(a, b, t), Num(0)})"),
}


def guards(*mutations: Mutation) -> list[Node]:
    found: list[Node] = []
    for name, trace in (each for fused in (False, True)
                        for each in traces("operations", *mutations, fused=fused).items()):
        # The error bounds assume every guard, whatever its stage.
        own = [node for node in steps(*trace.outputs) if is_exactness_guard(node)]
        if name.endswith(".recheck") and not own:
            raise ToolFailure(f"{name} never asks whether a value is exact")
        found += own
    return found


def is_fused_residual(node: Node) -> bool:
    """-(a b rounded) + a b in one step. Residuals.v shows that it has the value of Dekker's."""
    if node.operation != "add":
        return False
    negated, product = node.operands
    return (product.operation == "product" and negated.operation == "neg"
            and negated.operands[0].operation == "mul"
            and negated.operands[0].operands == product.operands)


def operands_of(node: Node) -> tuple[Node, ...]:
    return node.operands[1].operands if is_fused_residual(node) else node.operands


def term_of(node: Node, names: dict[Node, str]) -> str:
    if is_fused_residual(node):
        return " ".join(["product_residual", *(names[each] for each in operands_of(node))])
    if node.operation == "input":
        return f"Input {node.index}"
    if node.operation == "const":
        if not node.value.is_integer():
            raise ToolFailure(f"a tracked constant must be an integer, unlike {node.value}")
        return f"Int ({int(node.value)})"
    return " ".join([node.operation.capitalize(), *(names[each] for each in node.operands)])


def exponent_of(threshold: Node) -> int:
    fraction, exponent = math.frexp(threshold.value)
    if fraction != 0.5:
        raise ToolFailure("the threshold of `value_if_exact` must be a power of two")
    return exponent - 1


def goal(guard: Node) -> str | None:
    """None if a fused step is anything but a residual."""
    lost, threshold, value, _ = guard.operands
    nodes = steps(lost, value, operands_of=operands_of)
    names = {node: f"t{number}" for number, node in enumerate(nodes)}
    if any(node.operation == "product" for node in names):
        return None
    terms = "".join(f"let {names[node]} := {term_of(node, names)} in " for node in names)
    return f"{terms}yes_means_exact {names[lost]} ({exponent_of(threshold)}) {names[value]}"


def check(*mutations: Mutation) -> Verdict:
    claims = dict.fromkeys(map(goal, guards(*mutations)))
    if None in claims:
        return Verdict(False, "a fused step whose rounding is not measured")
    goals = {f"guard{number}": claim for number, claim in enumerate(claims)}
    proof = "Proof. intros. apply certifies_sound. vm_compute. reflexivity. Qed."
    source = IMPORTS + "".join(f"Theorem {name} : {claim}.\n{proof}\n"
                               for name, claim in goals.items())
    return coq(source, [*goals, "a_sum_can_be_exact", "fused_residual_is_dekkers"])


def obligations() -> Iterator[Obligation]:
    yield Obligation("nothing lost means exact, in every kernel", check)
    for name, fault in FAULTS.items():
        yield Obligation(name, partial(check, fault), Expect.REJECTED)
