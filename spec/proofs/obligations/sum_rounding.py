"""Rounding a sum, or the quotient of two: Coq proves a model, and z3 ties the code to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from obligation import Obligation
from obligations import digits
from provers import coq
from smt.executor import Outcome, Summary
from smt.layouts import POINTER, Terms, View, elements, header, with_unknown_array
from smt.memory import Block, Float, Memory, Pointer, Value, as_float, as_pointer, to_bytes
from smt.script import Script
from smt.ties import Loop, Program, Tie
from traces import Mutation

RESTS_ON = ("exact_path",)

FORMATS = {"float": 32, "double": 64}
# A LongSum<2> has 135 digits, from position -68.
TOP, BOTTOM = View("top", 256), View("bottom", 256)


@dataclass(frozen=True)
class Rounded:
    """A float or double. It may start a structure of `size` bytes, whose rest is only a guess."""
    bits: int
    size: int = 0

    def agrees(self, value: Value, term: str, memory: Memory) -> str:
        first = to_bytes(value)[0]
        return f"(= {as_float(first[0] if first else ())} {term})"

    def made(self, term: str, script: Script) -> Value:
        value = Float(self.bits, term)
        return (*to_bytes(value), *[None] * self.size)[:self.size] if self.size else value


def captured_views(references: list[Value], memory: Memory) -> Terms:
    """The comparison holds references to the pointers `top` and `bottom`."""
    views = [memory.load(as_pointer(each), POINTER) for each in references]
    return TOP.terms(views, memory) | BOTTOM.terms(views, memory)


class Comparison:
    """The lambda that compares the quotient with a midpoint."""
    name = "comparison"

    def unknown(self, memory: Memory) -> tuple[list[Value], Memory]:
        def holding(*pointers: str) -> Block:
            data = [byte for name in pointers for byte in to_bytes(Pointer(name))]
            return Block(dict(enumerate(data)), is_writable=False)

        for view in (TOP, BOTTOM):
            memory = view.unknown(memory)[1].with_block(f"&{view.name}", holding(view.name))
        return [Pointer(self.name)], memory.with_block(self.name, holding("&top", "&bottom"))

    def terms(self, arguments: list[Value], memory: Memory) -> Terms:
        start = as_pointer(arguments.pop(0))
        return captured_views([memory.load(start.moved(at), POINTER) for at in (0, POINTER.size)],
                              memory)


class Midpoint:
    """A Fixed<-1075, 1025>, which has at most 67 digits after its header."""
    name = "midpoint"
    HEADER = header(67)

    def unknown(self, memory: Memory) -> tuple[list[Value], Memory]:
        block = Block(dict(enumerate(self.HEADER.any(memory.script))), is_writable=False)
        memory = with_unknown_array(memory, self.name, 32, "67", block)
        array = replace(memory.array(Pointer(self.name)), start=self.HEADER.size)
        return [Pointer(self.name)], memory.with_block(self.name, replace(block, array=array))

    def terms(self, arguments: list[Value], memory: Memory) -> Terms:
        start = as_pointer(arguments.pop(0))
        fields = self.HEADER.terms_in(memory.bytes_at(start, self.HEADER.size), memory.script)
        return {self.name: f"(View {' '.join(fields)} {elements(memory, start, 32)})"}


def search(bits: int, arguments: list[Value], memory: Memory) -> Outcome:
    views = captured_views(arguments[1:], memory)
    return Float(bits, f"(searched Binary{bits} {views['top']} {views['bottom']})"), memory


def canonical(bits: int, arguments: list[Value], memory: Memory) -> Outcome:
    return Float(bits, f"(made_canonical {as_float(arguments[0])})"), memory


# exact_path.py proves the search for any comparison, and from any guess.
NOT_EXECUTED: dict[str, Summary] = {
    "size_of_ratio": lambda _, memory: ((None,) * 8, memory),
    **{f"search_nearest<{name},": partial(search, bits) for name, bits in FORMATS.items()},
    **{f"canonical<{name}>": partial(canonical, bits) for name, bits in FORMATS.items()},
}


def ties_for(name: str, bits: int) -> Iterator[Tie]:
    yield Tie(f"nearest_quotient<{name}>", [TOP, BOTTOM],
              f"(nearest_quotient Binary{bits} {{top}} {{bottom}})", Rounded(bits),
              requires="(or (= (count {top}) 0) (< 0 (from_top {top} 1)))")
    yield Tie(f"nearest_quotient<{name}>::{{lambda#1}}::operator()<Fixed<-1075, 1025> >",
              [Comparison(), Midpoint()], "(against_midpoint {top} {bottom} {midpoint} {room})",
              digits.ORDER, local_array="room",
              facts=["(product_place {midpoint} (without_sign {bottom}) {room})"])


TIES = [
    Tie("roughly", [View("a", 256)], "(rough_fraction {a})", Rounded(64, size=16), loops=[
        Loop("(rough_size {a} {position} {size})", "position", "(- (end_of {a}) {position})",
             "(<= (- (end_of {a}) 3) {position})", doubles="size")]),
    *(tie for name, bits in FORMATS.items() for tie in ties_for(name, bits)),
]
CALLED = [tie for tie in digits.TIES if tie.function in ("digit_at", "multiply", "compare")]
PROGRAM = Program('#include "exact/digits.cpp"\n#include "sums/quotient.cpp"\n',
                  ("Contract", *digits.PROGRAM.libraries, "SumRoundingCode"), TIES,
                  tied_elsewhere=CALLED, not_executed=NOT_EXECUTED)

IMPORTS = "From Truevec Require Import SumRoundingCode SumRounding."
THEOREMS = ["rounded_right", "divided_by_right", "product_place"]


def fault(tie: int, old: str, new: str) -> tuple[str, Mutation]:
    return TIES[tie].function, Mutation("sums/quotient.cpp", old, new)


FAULTS = {
    "a NaN that is not made canonical":
        fault(1, "canonical(static_cast<Float>(a.fraction / b.fraction))",
              "static_cast<Float>(a.fraction / b.fraction)"),
    "digits after the third that break no tie": fault(1, " || a.count > 3", ""),
    "a subnormal that is rounded twice":
        fault(1, "exponent < Limits::min_exponent", "exponent < Limits::min_exponent - 1"),
    "a divisor that keeps its sign": fault(2, "size_of(*bottom), room", "*bottom, room"),
}


def obligations() -> Iterator[Obligation]:
    yield Obligation("the model rounds once",
                     partial(coq, IMPORTS, THEOREMS))
    yield from PROGRAM.obligations(FAULTS)
