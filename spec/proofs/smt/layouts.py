"""How a C++ function's parameters and result are seen as terms of its model."""

from dataclasses import dataclass, replace
from typing import ClassVar, Protocol, runtime_checkable

from smt import integers
from smt.integers import Integer
from smt.ir import POINTER_SIZE, Type
from smt.memory import (NULL, Array, Block, Byte, Memory, Pointer, Refusal, Value, as_integer,
                        as_pointer, from_bytes, integer_type, to_bytes)
from smt.script import Script, between
from workspace import ToolFailure

ARRAY = "(Array Int Int)"
POINTER = Type(POINTER_SIZE, is_pointer=True)
Terms = dict[str, str]


class Parameter(Protocol):
    @property
    def name(self) -> str: ...

    def unknown(self, memory: Memory) -> tuple[list[Value], Memory]:
        """Any argument, as the one or two values that carry it."""

    def terms(self, arguments: list[Value], memory: Memory) -> Terms:
        """Takes its values from the front of the list."""


@runtime_checkable
class Writable(Protocol):
    def written(self, place: Pointer, term: str, memory: Memory) -> Memory: ...


class Result(Protocol):
    def agrees(self, value: Value, term: str, memory: Memory) -> str: ...

    def made(self, term: str, script: Script) -> Value: ...


@dataclass(frozen=True)
class Number:
    """An integer from low to high. A double is its bits."""
    name: str
    bits: int
    low: int
    high: int

    def term_of(self, value: Value, script: Script) -> str:
        integer = as_integer(value).signed() if self.low < 0 else as_integer(value).unsigned()
        if integer.low < self.low or self.high < integer.high:
            script.claim(between(self.low, integer.term, self.high), f"{self.name} is in its range")
        return integer.term

    def any(self, script: Script) -> Integer:
        return Number.made(self, script.fresh(self.name, "Int"), script)

    def unknown(self, memory: Memory) -> tuple[list[Value], Memory]:
        return [self.any(memory.script)], memory

    def terms(self, arguments: list[Value], memory: Memory) -> Terms:
        return {self.name: self.term_of(arguments.pop(0), memory.script)}

    def agrees(self, value: Value, term: str, memory: Memory) -> str:
        return f"(= {self.term_of(value, memory.script)} {term})"

    def made(self, term: str, script: Script) -> Integer:
        return integers.bounded(script, self.bits, term, self.low, self.high)


@dataclass(frozen=True)
class Flag(Number):
    bits: int = 1
    low: int = 0
    high: int = 1

    def term_of(self, value: Value, script: Script) -> str:
        super().term_of(value, script)
        return as_integer(value).is_set()

    def made(self, term: str, script: Script) -> Integer:
        return integers.truth(term, self.bits)


def signed(name: str, bits: int) -> Number:
    return Number(name, bits, *integers.limits(bits, True))


def double(name: str) -> Number:
    return Number(name, 64, *integers.limits(64, False))


@dataclass(frozen=True)
class Structure:
    """Numbers at offsets, each named as its field in Coq is."""
    size: int
    fields: dict[int, Number]

    def terms_in(self, data: tuple[Byte, ...], script: Script) -> list[str]:
        return [field.term_of(from_bytes(data[at:at + field.bits // 8], integer_type(field.bits)),
                              script) for at, field in self.fields.items()]

    def bytes_of(self, values: list[Integer]) -> tuple[Byte, ...]:
        data: list[Byte] = [None] * self.size
        for at, value in zip(self.fields, values, strict=True):
            data[at:at + value.bits // 8] = to_bytes(value)
        return tuple(data)

    def any(self, script: Script) -> tuple[Byte, ...]:
        return self.bytes_of([field.any(script) for field in self.fields.values()])

    def agrees(self, value: Value, term: str, memory: Memory) -> str:
        found = self.terms_in(to_bytes(value), memory.script)
        return "(and " + " ".join(f"(= {each} ({field.name} {term}))"
                                  for each, field in zip(found, self.fields.values())) + ")"

    def made(self, term: str, script: Script) -> tuple[Byte, ...]:
        return self.bytes_of([field.made(f"({field.name} {term})", script)
                              for field in self.fields.values()])


def elements(memory: Memory, start: Pointer, bits: int) -> str:
    """Digits are unsigned, and a long sum's words are signed."""
    array = memory.array(start)
    if (array.bits, array.is_signed) != (bits, bits == 64):
        raise Refusal("every array has the type of its parameter")
    return array.term


def with_unknown_array(memory: Memory, name: str, bits: int, length: str, block: Block) -> Memory:
    array = Array(memory.script.fresh(name, ARRAY), length, bits, bits == 64)
    return memory.with_block(name, replace(block, array=array))


@dataclass(frozen=True)
class Span:
    """Gives NAME for its elements, and NAME_size."""
    name: str
    bits: int = 32
    MOST: ClassVar[int] = 1 << 30

    def unknown(self, memory: Memory) -> tuple[list[Value], Memory]:
        size = Number(f"{self.name}_size", 64, 0, self.MOST).any(memory.script)
        return [Pointer(self.name), size], with_unknown_array(memory, self.name, self.bits,
                                                              size.term, Block())

    def terms(self, arguments: list[Value], memory: Memory) -> Terms:
        return {self.name: elements(memory, as_pointer(arguments.pop(0)), self.bits),
                **Number(f"{self.name}_size", 64, 0, self.MOST).terms(arguments, memory)}

    def written(self, place: Pointer, term: str, memory: Memory) -> Memory:
        return memory.with_array(place, term)


def header(most: int) -> Structure:
    return Structure(12, {0: Number("kind", 8, 0, 2), 1: Flag("negative", 8),
                          4: Number("lowest", 32, -most, most), 8: Number("count", 32, 0, most)})


@dataclass(frozen=True)
class View:
    """A `const View&`, whose lowest position and count are at most `most` in size."""
    name: str
    most: int
    DIGITS_AT: ClassVar[int] = 16

    def unknown(self, memory: Memory) -> tuple[list[Value], Memory]:
        data, digits = header(self.most).any(memory.script), f"{self.name}.digits"
        *_, count = header(self.most).terms_in(data, memory.script)
        memory = with_unknown_array(memory, digits, 32, count, Block(is_writable=False))
        cells = dict(enumerate((*data, *[None] * 4, *to_bytes(Pointer(digits)))))
        return [Pointer(self.name)], memory.with_block(self.name, Block(cells, is_writable=False))

    def terms(self, arguments: list[Value], memory: Memory) -> Terms:
        data = memory.bytes_at(as_pointer(arguments.pop(0)), self.DIGITS_AT + POINTER_SIZE)
        fields = header(self.most).terms_in(data, memory.script)
        digits, stored = as_pointer(from_bytes(data[self.DIGITS_AT:], POINTER)), "blank"
        if digits == NULL:
            memory.script.claim(f"(= {fields[-1]} 0)", "a view without digits counts none")
        else:
            stored, start = elements(memory, digits, 32), memory.index(digits)
            memory.script.claim(f"(<= 0 {start} (- {memory.array(digits).length} {fields[-1]}))",
                                "a view's digits are inside their object")
            stored = stored if start == "0" else f"(skipped {stored} {start})"
        return {self.name: f"(View {' '.join(fields)} {stored})"}


class ReturnedView:
    """A View is returned through a hidden first parameter, so this is that and the result."""
    name = "result"

    def unknown(self, memory: Memory) -> tuple[list[Value], Memory]:
        unset = Block(dict.fromkeys(range(View.DIGITS_AT + POINTER_SIZE)))
        return [Pointer(self.name)], memory.with_block(self.name, unset)

    def terms(self, arguments: list[Value], memory: Memory) -> Terms:
        arguments.pop(0)
        return {}

    def agrees(self, value: Value, term: str, memory: Memory) -> str:
        found = View(self.name, Span.MOST).terms([Pointer(self.name)], memory)
        return f"(= {found[self.name]} {term})"

    def made(self, term: str, script: Script) -> Value:
        raise ToolFailure("a function that returns a view cannot stand for itself in another's tie")
