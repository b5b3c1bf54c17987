"""Machine integers as terms over all the integers, which is how Coq's models see them."""

from dataclasses import dataclass, replace

from smt.script import Script, between, negation, numeral
from workspace import ToolFailure

RELATIONS = {"eq": "=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}


@dataclass(frozen=True)
class Integer:
    """The term is from low to high, and equals the machine's integer modulo 2^bits."""
    bits: int
    term: str
    low: int
    high: int

    @property
    def constant(self) -> int | None:
        return self.low if self.low == self.high else None

    def signed(self) -> "Integer":
        return self._wrapped(-(1 << self.bits - 1))

    def unsigned(self) -> "Integer":
        return self._wrapped(0)

    def is_set(self) -> str:
        """Of a bool."""
        value = self.unsigned()
        if value.constant is not None:
            return "true" if value.constant else "(not true)"
        if value.term.startswith("(ite ") and value.term.endswith(" 1 0)"):
            return value.term[5:-5]
        return f"(not (= {value.term} 0))"

    def _wrapped(self, least: int) -> "Integer":
        period = 1 << self.bits
        most = least + period - 1
        if least <= self.low and self.high <= most:
            return self
        if self.constant is not None:
            return constant(self.bits, (self.constant - least) % period + least)
        if least - period <= self.low and self.high <= most + period:  # z3 finds this far easier.
            term = (f"(let ((? {self.term})) (ite (< ? {numeral(least)}) (+ ? {period}) "
                    f"(ite (> ? {most}) (- ? {period}) ?)))")
        else:
            term = f"(- (mod (+ {self.term} {-least}) {period}) {-least})"
        return Integer(self.bits, term, least, most)


def constant(bits: int, value: int) -> Integer:
    return Integer(bits, numeral(value), value, value)


def truth(condition: str, bits: int = 1) -> Integer:
    return Integer(bits, f"(ite {condition} 1 0)", 0, 1)


def limits(bits: int, is_signed: bool) -> tuple[int, int]:
    least = -(1 << bits - 1) if is_signed else 0
    return least, least + (1 << bits) - 1


def bounded(script: Script, bits: int, term: str, low: int, high: int) -> Integer:
    """For bounds that hold, but that z3 cannot find from the term."""
    script.assume(between(low, term, high))
    return Integer(bits, term, low, high)


def _result(bits: int, term: str, *extremes: int) -> Integer:
    low, high = min(extremes), max(extremes)
    return constant(bits, low) if low == high else Integer(bits, term, low, high)


def plus(a: Integer, b: Integer) -> Integer:
    if 0 in (a.constant, b.constant):
        return a if b.constant == 0 else b
    return _result(a.bits, f"(+ {a.term} {b.term})", a.low + b.low, a.high + b.high)


def minus(a: Integer, b: Integer) -> Integer:
    return _result(a.bits, f"(- {a.term} {b.term})", a.low - b.high, a.high - b.low)


def scaled(a: Integer, factor: int) -> Integer:
    return _result(a.bits, f"(* {numeral(factor)} {a.term})", a.low * factor, a.high * factor)


def quotient(a: Integer, divisor: int) -> Integer:
    return _result(a.bits, f"(div {a.term} {divisor})", a.low // divisor, a.high // divisor)


def remainder(a: Integer, divisor: int) -> Integer:
    if a.constant is not None:
        return constant(a.bits, a.constant % divisor)
    return _result(a.bits, f"(mod {a.term} {divisor})", 0, divisor - 1)


# What is not linear is an unknown function to z3. It must be the same one in the model, with the
# same operands, and Coq reasons about it there. Each of these three returns that term with its
# bounds, and a linear term of the same value if a constant operand allows one.
Readings = tuple[Integer, Integer | None]


def _product(a: Integer, b: Integer) -> Readings:
    corners = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    linear = [scaled(x, y.constant) for x, y in ((a, b), (b, a)) if y.constant is not None]
    return (Integer(a.bits, f"(Z.mul {a.term} {b.term})", min(corners), max(corners)),
            linear[0] if linear else None)


def _shifted(opcode: str, a: Integer, count: Integer) -> Readings:
    a = {"shl": a, "lshr": a.unsigned(), "ashr": a.signed()}[opcode]
    function, growth = ("Z.shiftl", a.bits) if opcode == "shl" else ("Z.shiftr", 0)
    unknown = Integer(a.bits, f"({function} {a.term} {count.term})",
                      min(a.low, 0) << growth, max(a.high, 0) << growth)
    if count.constant is None or count.constant >= a.bits:
        return unknown, None
    return unknown, (scaled if opcode == "shl" else quotient)(a, 1 << count.constant)


def _bitwise(opcode: str, a: Integer, b: Integer) -> Readings:
    """Z's operations commute with taking the low bits, so it does not matter how the terms wrap."""
    width = max((bound if bound >= 0 else ~bound).bit_length()
                for bound in (a.low, a.high, b.low, b.high))
    low, high = limits(width, False) if min(a.low, b.low) >= 0 else limits(width + 1, True)
    unknown = Integer(a.bits, f"(Z.l{opcode} {a.term} {b.term})", low, high)
    match opcode, b.constant:
        case "and", int(mask) if mask >= 0 and mask & mask + 1 == 0:
            return unknown, remainder(a, mask + 1)
        case "or" | "xor", 0:
            return unknown, a
        case "xor", -1:
            return unknown, minus(b, a)
    return unknown, None


def arithmetic(script: Script, opcode: str, flags: tuple[str, ...], a: Integer, b: Integer,
               has_literal: bool) -> Integer:
    """`has_literal` says that an operand is written as a number in the code."""
    if opcode in ("add", "sub", "mul") and flags == ("nsw",):
        exact = arithmetic(script, opcode, (), a.signed(), b.signed(), has_literal)
        least, most = limits(a.bits, True)
        if least <= exact.low and exact.high <= most:
            return exact
        script.claim(between(least, exact.term, most), "no signed integer overflows")
        return replace(exact, low=max(least, exact.low), high=min(most, exact.high))
    match opcode, flags:
        case "add" | "sub", ():
            return plus(a, b) if opcode == "add" else minus(a, b)
        case "udiv" | "urem", () if divisor := b.unsigned().constant:
            return (quotient if opcode == "udiv" else remainder)(a.unsigned(), divisor)
        case "xor", () if (b.bits, b.constant) == (1, 1):
            return _opposite(a)
        case "mul", ():
            unknown, linear = _product(a, b)
        case "shl" | "lshr" | "ashr", ():
            if b.unsigned().high >= a.bits:
                script.claim(f"(< {b.unsigned().term} {a.bits})", "no shift is too wide")
            unknown, linear = _shifted(opcode, a, b.unsigned())
        case "and" | "or" | "xor", ():
            unknown, linear = _bitwise(opcode, a, b)
        case _:
            raise ToolFailure(f"the executor does not know this {opcode} {' '.join(flags)}")
    if linear is None:
        return bounded(script, a.bits, unknown.term, unknown.low, unknown.high)
    if has_literal:
        return linear
    # The operand may be constant on this path alone, and then it is not in the model.
    script.assume(f"(= {unknown.term} {linear.term})")
    return linear if linear.constant is not None else replace(linear, term=unknown.term)


def _opposite(flag: Integer) -> Integer:
    value = flag.unsigned().constant
    return truth(negation(flag.is_set())) if value is None else constant(1, 1 - value)


def comparison(relation: str, a: Integer, b: Integer) -> Integer:
    if relation == "ne":
        return _opposite(comparison("eq", a, b))
    is_unsigned = relation[0] == "u" or relation == "eq" and min(a.low, b.low) >= 0
    a, b = (a.unsigned(), b.unsigned()) if is_unsigned else (a.signed(), b.signed())
    operator = RELATIONS[relation[-2:]]
    if a.constant is None or b.constant is None:
        return truth(f"({operator} {a.term} {b.term})")
    order = "<" if a.constant < b.constant else "=" if a.constant == b.constant else ">"
    return constant(1, int(order in operator))
