"""The values that the executor computes with, and the objects that hold them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from smt import integers
from smt.integers import Integer
from smt.ir import POINTER_SIZE, Type
from smt.script import Script


class Refusal(Exception):
    """The path does what has no meaning, so it must be one that no input takes."""


@dataclass(frozen=True)
class Pointer:
    block: str
    offset: Integer = integers.constant(64, 0)

    def moved(self, distance: int) -> "Pointer":
        return Pointer(self.block, integers.plus(self.offset, integers.constant(64, distance)))


@dataclass(frozen=True)
class Float:
    """A term for one of Contract.v's values. A double that came as bits is an Integer instead."""
    bits: int
    term: str


Scalar = Integer | Pointer | Float
# Which byte of which value, or None if it is unset.
Byte = tuple[Scalar, int] | None
# Bytes that are not one value can only be copied. That is how small structures travel.
Value = Scalar | tuple[Byte, ...]

NULL = Pointer("")


def integer_type(bits: int) -> Type:
    return Type(bits // 8, bits // 8, bits)


def to_bytes(value: Value) -> tuple[Byte, ...]:
    if isinstance(value, tuple):
        return value
    size = POINTER_SIZE if isinstance(value, Pointer) else value.bits // 8
    return tuple((value, index) for index in range(size))


def plain_bytes(data: bytes) -> tuple[Byte, ...]:
    return tuple((integers.constant(8, byte), 0) for byte in data)


def _constant_of(data: tuple[Byte, ...]) -> int | None:
    number = 0
    for byte in reversed(data):
        if byte is None or not isinstance(byte[0], Integer) or byte[0].constant is None:
            return None
        number = number << 8 | byte[0].constant >> 8 * byte[1] & 0xff
    return number


def from_bytes(data: tuple[Byte, ...], wanted: Type) -> Value:
    if wanted.fields or wanted.element:
        return data
    if data[0] is not None and to_bytes(data[0][0]) == data:
        return data[0][0]
    number = _constant_of(data)
    if wanted.is_pointer:
        return NULL if number == 0 else data
    return data if number is None else integers.constant(wanted.bits, number)


def as_integer(value: Value) -> Integer:
    if not isinstance(value, Integer):
        raise Refusal("every integer is set before it is used")
    return value


def as_float(value: Value) -> str:
    if isinstance(value, Float):
        return value.term
    if as_integer(value).bits != 64:
        raise Refusal("no float is made from bits")
    return f"(double_of_bits {as_integer(value).unsigned().term})"


def as_pointer(value: Value) -> Pointer:
    if not isinstance(value, Pointer):
        raise Refusal("every pointer is set before it is used")
    return value


@dataclass(frozen=True)
class Array:
    """Of any length, and indexed by any term."""
    term: str
    length: str
    bits: int
    is_signed: bool
    start: int = 0  # Its offset in the object.


@dataclass(frozen=True)
class Block:
    """An object: bytes at fixed offsets, and at most one array beside them."""
    cells: Mapping[int, Byte] = field(default_factory=dict)
    array: Array | None = None
    is_writable: bool = True


@dataclass(frozen=True)
class Memory:
    script: Script
    blocks: Mapping[str, Block] = field(default_factory=dict)

    def with_block(self, name: str, block: Block) -> "Memory":
        return replace(self, blocks={**self.blocks, name: block})

    def block(self, pointer: Pointer) -> Block:
        if pointer.block not in self.blocks:
            raise Refusal("every access is to a live object")
        return self.blocks[pointer.block]

    def array(self, pointer: Pointer) -> Array:
        array = self.block(pointer).array
        if array is None:
            raise Refusal("every access is inside its object")
        return array

    def index(self, pointer: Pointer) -> str:
        """Of the element that it points to."""
        size = self.array(pointer).bits // 8
        offset = pointer.moved(-self.array(pointer).start).offset
        if offset.term.startswith(f"(* {size} "):
            return offset.term[len(f"(* {size} "):-1]
        if integers.remainder(offset, size).constant != 0:
            self.script.claim(f"(= (mod {offset.term} {size}) 0)", "every access is aligned")
        return integers.quotient(offset, size).term

    def with_array(self, pointer: Pointer, term: str) -> "Memory":
        return self._changed(pointer, replace(self.block(pointer),
                                              array=replace(self.array(pointer), term=term)))

    def load(self, pointer: Pointer, wanted: Type) -> Value:
        if offsets := self._cells(pointer, wanted.size):
            return from_bytes(tuple(self.block(pointer).cells[each] for each in offsets), wanted)
        array = self.array(pointer)
        element = f"(select {array.term} {self._element(pointer, wanted.size)})"
        return integers.bounded(self.script, array.bits, element,
                                *integers.limits(array.bits, array.is_signed))

    def bytes_at(self, pointer: Pointer, size: int) -> tuple[Byte, ...]:
        return to_bytes(self.load(pointer, Type(size, element=integer_type(8))))

    def stored(self, pointer: Pointer, value: Value) -> "Memory":
        data, block = to_bytes(value), self.block(pointer)
        if offsets := self._cells(pointer, len(data)):
            return self._changed(
                pointer, replace(block, cells={**block.cells, **dict(zip(offsets, data))}))
        array = self.array(pointer)
        count, rest = divmod(8 * len(data), array.bits)
        if count > 1 and rest == 0 and _constant_of(data) == 0:
            self.require_room(pointer, str(count))
            return self.with_array(pointer, f"(filled {array.term} {count} 0)")
        element = as_integer(value).signed() if array.is_signed else as_integer(value).unsigned()
        return self.with_array(
            pointer, f"(store {array.term} {self._element(pointer, len(data))} {element.term})")

    def require_room(self, start: Pointer, count: str) -> None:
        index, length = self.index(start), self.array(start).length
        self.script.claim(f"(and (= {index} 0) (<= {count} {length}))",
                          "every stretch starts with its array and ends inside it")

    def _cells(self, pointer: Pointer, size: int) -> range | None:
        start, cells = pointer.offset.constant, self.block(pointer).cells
        if start is None or start not in cells or start + size - 1 not in cells:
            return None
        return range(start, start + size)

    def _element(self, pointer: Pointer, size: int) -> str:
        array, index = self.array(pointer), self.index(pointer)
        if 8 * size != array.bits:
            raise Refusal("every access is to one element")
        self.script.claim(f"(and (<= 0 {index}) (< {index} {array.length}))",
                          "every access is inside its object")
        return index

    def _changed(self, pointer: Pointer, block: Block) -> "Memory":
        if not block.is_writable:
            raise Refusal("no operand is written")
        return self.with_block(pointer.block, block)
