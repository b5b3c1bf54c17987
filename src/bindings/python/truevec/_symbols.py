"""The numbers and truths of a formula while it is traced. They compute nothing."""

from __future__ import annotations

import math
import numbers
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import Any, NoReturn

import numpy as np

from . import _core

NO_VALUE = ("while a formula is traced, its {} have no value yet. In place of if, and, or, not, "
            "min, max and np.where, write truevec.select, &, |, ~, truevec.minimum and "
            "truevec.maximum, and compare one component at a time")


def node_of_float32(number: float | np.float32) -> _core.Symbol:
    return _core.Symbol.of_bits(int(np.float32(number).view(np.uint32)))


def node_of_ratio(ratio: Fraction) -> _core.Symbol:
    """A power of two is a factor, which costs less than a divisor."""
    def of_integer(whole: int) -> _core.Symbol:
        digits = [_core.Symbol.of_integer((whole >> low) % 2 ** 53)
                  for low in range(0, whole.bit_length(), 53)]
        return reduce(lambda high, low: high.multiply(node_of_float32(2.0 ** 53)).add(low),
                      reversed(digits))

    def twos_in(whole: int) -> int:
        return (whole & -whole).bit_length() - 1

    top, bottom = abs(ratio.numerator), ratio.denominator
    if bottom == 1 and top < 2 ** 53:
        return _core.Symbol.of_integer(ratio.numerator)
    node, twos = of_integer(top >> twos_in(top)), twos_in(top) - twos_in(bottom)
    while twos != 0:
        step = max(-126, min(twos, 126))
        node, twos = node.multiply(node_of_float32(2.0 ** step)), twos - step
    if bottom >> twos_in(bottom) != 1:
        node = node.divide(of_integer(bottom >> twos_in(bottom)))
    return node.negate() if ratio < 0 else node


def node_of_double(number: float) -> _core.Symbol:
    """It goes by the bits, since a process may flush subnormals."""
    sign, rest = divmod(int(np.float64(number).view(np.uint64)), 2 ** 63)
    exponent, fraction = divmod(rest, 2 ** 52)
    is_float32 = abs(exponent - 1023) < 126 and fraction % 2 ** 29 == 0
    if is_float32 or rest == 0 or not math.isfinite(number):
        return node_of_float32(number)
    size = (fraction + 2 ** 52 * (exponent > 0)) * Fraction(2) ** (max(exponent, 1) - 1075)
    return node_of_ratio(-size if sign else size)


def node_of(value: object) -> _core.Symbol | None:
    """A constant keeps its exact value. It is None for what is no number."""
    if isinstance(value, Symbol):
        return value._node
    if isinstance(value, numbers.Rational):
        return node_of_ratio(Fraction(int(value.numerator), int(value.denominator)))
    if isinstance(value, np.float32):
        return node_of_float32(value)
    if isinstance(value, (float, np.float16)):
        return node_of_double(float(value))
    return None


def operator(step: Callable[[_core.Symbol, _core.Symbol], Any]) -> Callable[[Symbol, Any], Any]:
    def method(self: Symbol, other: Any) -> Any:
        if (node := node_of(other)) is None:
            return NotImplemented
        found = step(self._node, node)
        return Symbol(found) if isinstance(found, _core.Symbol) else Condition(found)

    return method


class Symbol:
    """A number of a formula. It has + - * /, abs, whole powers, ** 0.5 and comparisons.

    A constant beside it keeps its exact value. So 0.1 is the float64 nearest to a tenth, and
    Fraction(1, 10) is a tenth.
    """

    def __init__(self, node: _core.Symbol) -> None:
        self._node = node

    __add__ = __radd__ = operator(lambda a, b: a.add(b))
    __sub__ = operator(lambda a, b: a.subtract(b))
    __rsub__ = operator(lambda a, b: b.subtract(a))
    __mul__ = __rmul__ = operator(lambda a, b: a.multiply(b))
    __truediv__ = operator(lambda a, b: a.divide(b))
    __rtruediv__ = operator(lambda a, b: b.divide(a))
    __lt__ = operator(lambda a, b: a.less(b))
    __le__ = operator(lambda a, b: a.at_most(b))
    __gt__ = operator(lambda a, b: b.less(a))
    __ge__ = operator(lambda a, b: b.at_most(a))
    __eq__: Any = operator(lambda a, b: a.equal(b))
    __ne__: Any = operator(lambda a, b: a.equal(b).opposite())

    def __neg__(self) -> Symbol:
        return Symbol(self._node.negate())

    def __pos__(self) -> Symbol:
        return self

    def __abs__(self) -> Symbol:
        return Symbol(self._node.abs())

    def sqrt(self) -> Symbol:
        """What np.sqrt calls."""
        return Symbol(self._node.sqrt())

    def conjugate(self) -> Symbol:
        """Itself. NumPy's norms call it."""
        return self

    def __pow__(self, exponent: float | Fraction) -> Any:
        if not isinstance(exponent, numbers.Real) or 2 * exponent % 1 != 0:
            raise TypeError("in a formula, an exponent is a constant multiple of 0.5")
        if exponent < 0:
            return 1 / self ** -exponent
        if exponent % 1 != 0:
            return self.sqrt() ** (2 * exponent)
        if exponent < 2:
            return self if exponent == 1 else Symbol(_core.Symbol.of_integer(1))
        half = self ** (exponent // 2)
        return half * half * self if exponent % 2 == 1 else half * half

    def __bool__(self) -> NoReturn:
        raise TypeError(NO_VALUE.format("numbers"))

    def __float__(self) -> NoReturn:
        raise TypeError("while a formula is traced, its numbers have no value yet. Write "
                        "truevec.sqrt for math.sqrt, and make arrays with dtype=object")

    def __repr__(self) -> str:
        return "<truevec.Symbol>"


class Condition:
    """An exact comparison in a formula. Combine with & | and ~, and use with truevec.select."""

    def __init__(self, node: _core.Condition) -> None:
        self._node = node

    def __and__(self, other: Condition) -> Condition:
        if not isinstance(other, Condition):
            return NotImplemented
        return Condition(self._node.both(other._node))

    def __or__(self, other: Condition) -> Condition:
        return ~(~self & ~other) if isinstance(other, Condition) else NotImplemented

    def __invert__(self) -> Condition:
        return Condition(self._node.opposite())

    def __eq__(self, other: object) -> NoReturn:
        raise TypeError("in a formula, combine comparisons with & | and ~, not with == or !=")

    def __bool__(self) -> NoReturn:
        raise TypeError(NO_VALUE.format("comparisons"))

    def __repr__(self) -> str:
        return "<truevec.Condition>"
