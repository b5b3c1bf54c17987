"""Prints traces as terms of coq/Expression.v."""

import math
from collections.abc import Iterator

from traces import Node, steps
from workspace import ToolFailure

CONSTRUCTORS = {"add": "Add", "sub": "Sub", "mul": "Mul", "div": "Div", "neg": "Neg", "abs": "Abs",
                "sqrt": "Sqrt", "product": "Times false", "select_less": "SelectLess"}


def mantissa_and_exponent(value: float) -> tuple[int, int]:
    if not math.isfinite(value):
        raise ToolFailure(f"the constant {value} is not a real number")
    mantissa, denominator = value.as_integer_ratio()
    return mantissa, 1 - denominator.bit_length()


def is_exactness_guard(node: Node) -> bool:
    """value_if_exact: its value, or NaN, which no rounding test accepts."""
    return node.operation == "select_less" and math.isnan(node.operands[3].value)


def meaningful_steps(*roots: Node) -> Iterator[Node]:
    """As `steps`, but leaves out how a guard decides, which is the subject of another proof."""
    return steps(*roots, operands_of=lambda node: (
        node.operands[2:3] if is_exactness_guard(node) else node.operands))


class Terms:
    """A Coq definition for each step that the roots depend on."""

    def __init__(self, prefix: str, *roots: Node) -> None:
        self.names = {node: f"{prefix}{i}" for i, node in enumerate(meaningful_steps(*roots))}

    def __getitem__(self, node: Node) -> str:
        return self.names[node]

    def definitions(self) -> str:
        return "".join(f"Definition {name} := {self._term(node)}.\n"
                       for node, name in self.names.items())

    def unfold_tactic(self) -> str:
        return f"cbv delta [{' '.join(self.names.values())}]"

    def _term(self, node: Node) -> str:
        if node.operation == "input":
            return f"Input {node.index}"
        if node.operation == "const":
            return "Const ({}) ({})".format(*mantissa_and_exponent(node.value))
        if is_exactness_guard(node):
            return f"Given {self[node.operands[2]]}"
        if node.operation == "add" and 0 < node.operands[1].value < 2.0 ** -200:
            mantissa, exponent = mantissa_and_exponent(node.operands[1].value)
            if mantissa == 1:
                return f"NotZero {self[node.operands[0]]} ({exponent})"
        return " ".join([CONSTRUCTORS[node.operation], *(self[each] for each in node.operands)])
