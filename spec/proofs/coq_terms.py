"""Prints traces as terms of Expression.v, and tapes as terms of Formula.v."""

import math

from traces import Node, steps
from workspace import ToolFailure

CONSTRUCTORS = {"add": "Add", "sub": "Sub", "mul": "Mul", "div": "Div", "neg": "Neg", "abs": "Abs",
                "sqrt": "Sqrt", "product": "Times false", "select_less": "SelectLess"}
FORMULA_CONSTRUCTORS = {
    "add": "Sum", "sub": "Difference", "slack": "Slack", "neg": "Negative", "abs": "Size",
    "mul": "Product", "div": "Quotient", "sqrt": "Root", "one_if_zero": "OneIfZero",
    "angle": "AngleOf"}


def mantissa_and_exponent(value: float) -> tuple[int, int]:
    if not math.isfinite(value):
        raise ToolFailure(f"the constant {value} is not a real number")
    mantissa, denominator = value.as_integer_ratio()
    return mantissa, 1 - denominator.bit_length()


def is_nan(node: Node) -> bool:
    return math.isnan(node.value)


class Terms:
    """A Coq definition for each step that the roots depend on."""

    def __init__(self, prefix: str, *roots: Node, signed_zeros: bool = False) -> None:
        """Theorems in real numbers have one zero. Those about Machine.v need both."""
        self.signed_zeros = signed_zeros
        numbers = (node for node in steps(*roots) if not is_nan(node))
        self.names = {node: f"{prefix}{i}" for i, node in enumerate(numbers)}

    def __getitem__(self, node: Node) -> str:
        if node not in self.names:
            raise ToolFailure("NaN may only be one of the choices of a select_less")
        return self.names[node]

    def definitions(self) -> str:
        return "".join(f"Definition {name} := {self._term(node)}.\n"
                       for node, name in self.names.items())

    def unfold_tactic(self) -> str:
        return f"cbv delta [{' '.join(self.names.values())}]"

    def _applied(self, constructor: str, *operands: Node) -> str:
        return " ".join([constructor, *(self[each] for each in operands)])

    def _term(self, node: Node) -> str:
        if node.operation == "input":
            return f"Input {node.index}"
        if node.operation == "const":
            if self.signed_zeros and node.value == 0 and math.copysign(1, node.value) < 0:
                return "Const 0 (-1)"
            return "Const ({}) ({})".format(*mantissa_and_exponent(node.value))
        if node.operation == "select_less":
            a, b, if_less, otherwise = node.operands
            if is_nan(otherwise):
                return self._applied("OnlyIfLess", a, b, if_less)
            if is_nan(if_less):
                return self._applied("UnlessLess", a, b, otherwise)
        return self._applied(CONSTRUCTORS[node.operation], *node.operands)


class Formulas(Terms):
    """The same for the steps of a tape."""

    def _term(self, node: Node) -> str:
        if node.operation == "input":
            return f"Argument {node.index}"
        if node.operation == "const":
            return f"Whole ({int(node.value)})"
        return self._applied(FORMULA_CONSTRUCTORS[node.operation], *node.operands)
