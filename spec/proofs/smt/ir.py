"""The LLVM IR that clang makes of the library's sources, without optimising them."""

import re
import struct
from dataclasses import dataclass
from functools import cache
from itertools import dropwhile

from traces import Mutation, mutated_sources
from workspace import ROOT, ToolFailure, once, output_of, scratch_folder

# The last release whose pointers have types, which the parser relies on.
CLANG = ("clang++-14", "-std=c++20", "-O0", "-DNDEBUG", "-ffp-contract=off", "-fno-exceptions",
         "-fno-discard-value-names", "-w", "-S", "-emit-llvm")
NAME = r'[%@](?:"[^"]*"|[-\w.$]+)'
TOKEN = re.compile(rf"{NAME}|<\{{|\}}>|[-+\w.]+|\S")
# Hints to the optimiser and the calling convention, which change no value.
HINT = re.compile(rf",? align \d+|, !.*| #\d+| sret\({NAME}\)| dereferenceable\(\d+\)"
                  r"| (?:noundef|nonnull|noalias|zeroext|signext|inbounds)\b|, comdat")
START_OF_GLOBAL = re.compile(rf"getelementptr \({NAME}, {NAME}\* ({NAME})(?:, i32 0)+\)"
                             rf"|bitcast \({NAME}\* ({NAME}) to i8\*\)")
START_OF_TYPE = re.compile(r"i\d+|double|float|void|label|<?[{[]")
SEPARATORS = {",", "to", "(", ")", "[", "]"}
POINTER_SIZE = 8


@dataclass(frozen=True)
class Type:
    size: int = 0
    alignment: int = 1
    bits: int = 0  # Of an integer or a float.
    is_float: bool = False
    is_pointer: bool = False
    fields: tuple[tuple[int, "Type"], ...] = ()  # Each with its offset.
    element: "Type | None" = None


@dataclass(frozen=True)
class Instruction:
    target: str
    opcode: str
    flags: tuple[str, ...]  # Such as nsw, or the relation of a comparison.
    # An operand without a type of its own has the one before it. A type alone has the word "".
    operands: tuple[tuple[Type, str], ...]


@dataclass(frozen=True)
class Function:
    name: str  # Without namespaces and parameters.
    parameters: tuple[str, ...]
    blocks: dict[str, list[Instruction]]


def double_bits(word: str) -> int:
    return int(word if word.startswith("0x") else struct.pack(">d", float(word)).hex(), 16)


def _structure(members: list[Type], is_packed: bool) -> Type:
    alignment = 1 if is_packed else max((member.alignment for member in members), default=1)
    fields, size = [], 0
    for member in members:
        size += 0 if is_packed else -size % member.alignment
        fields.append((size, member))
        size += member.size
    return Type(size + -size % alignment, alignment, fields=tuple(fields))


def _short_name(demangled: str) -> str:
    without_parameters = re.sub(r"\(anonymous namespace\)::|\([^()]+\)", "", demangled)
    return re.sub(r"truevec::(exact::|sums::)?", "", without_parameters)


class Module:
    """Each part is parsed when it is first needed, so the rest may hold anything."""

    def __init__(self, text: str) -> None:
        text = HINT.sub("", re.sub(r" *;.*", "", text))
        text = START_OF_GLOBAL.sub(lambda match: match[1] or match[2], text)
        self._types = dict(re.findall(rf"^({NAME}) = type (.*)", text, re.MULTILINE))
        self._constants = dict(re.findall(rf"^({NAME}) = [\w ]*constant (.*)", text, re.MULTILINE))
        self._bodies = {symbol: (parameters, body) for symbol, parameters, body in re.findall(
            rf"^define [^@\n]*({NAME})\(([^\n]*)\)[^\n]*\{{\n(.*?)^\}}", text,
            re.MULTILINE | re.DOTALL)}
        demangled = output_of("c++filt", "-p", *(symbol.strip('@"') for symbol in self._bodies))
        self.names = dict(zip(self._bodies, map(_short_name, demangled.splitlines()), strict=True))
        self.function = cache(self._function)

    def named(self, name: str) -> Function:
        symbols = [symbol for symbol, each in self.names.items() if each == name]
        if len(symbols) != 1:
            raise ToolFailure(f"{len(symbols)} functions are called {name}")
        return self.function(symbols[0])

    def constant(self, symbol: str) -> bytes:
        """The bytes of a global that is zero, or a flat structure of integers."""
        tokens = TOKEN.findall(self._constants.get(symbol, "void unknown"))
        whole = self._type(tokens)
        data = bytearray(whole.size)
        if tokens != ["zeroinitializer"]:
            numbers = [word for word in tokens if re.fullmatch(r"-?\d+", word)]
            if not numbers or len(numbers) != len(whole.fields):
                raise ToolFailure(f"the executor does not know the constant {symbol}")
            for (offset, field), number in zip(whole.fields, numbers):
                data[offset:offset + field.size] = int(number).to_bytes(field.size, "little",
                                                                        signed=True)
        return bytes(data)

    def _function(self, symbol: str) -> Function:
        if symbol not in self._bodies:
            raise ToolFailure(f"the executor does not know the function {symbol}")
        parameters, body = self._bodies[symbol]
        blocks: dict[str, list[Instruction]] = {}
        for line in re.findall(".+", body):
            if line.endswith(":"):
                block = blocks[f"%{line[:-1]}"] = []
            else:
                block.append(self._instruction(TOKEN.findall(line)))
        names = tuple(word for _, word in self._operands(TOKEN.findall(parameters)))
        return Function(self.names[symbol], names, blocks)

    def _instruction(self, tokens: list[str]) -> Instruction:
        target, (opcode, *rest) = (tokens[0], tokens[2:]) if "=" in tokens else ("", tokens)
        operands = list(dropwhile(lambda word: word.isalpha() and not self._is_type(word), rest))
        flags = tuple(rest[:len(rest) - len(operands)])
        return Instruction(target, opcode, flags, self._operands(operands))

    def _operands(self, tokens: list[str]) -> tuple[tuple[Type, str], ...]:
        operands, last = [], Type()
        while tokens:
            if tokens[0] in SEPARATORS and tokens[2:3] != ["x"]:
                tokens.pop(0)
                continue
            if self._is_type(tokens[0]):
                last = self._type(tokens)
            operands.append((last, tokens.pop(0) if tokens and tokens[0] not in SEPARATORS else ""))
        return tuple(operands)

    def _is_type(self, word: str) -> bool:
        return word in self._types or bool(START_OF_TYPE.fullmatch(word))

    def _type(self, tokens: list[str]) -> Type:
        """Takes it from the front of the list."""
        word = tokens.pop(0)
        if word in ("{", "<{"):
            members: list[Type] = []
            while not members or tokens.pop(0) == ",":
                members.append(self._type(tokens))
            found = _structure(members, word == "<{")
        elif word == "[":
            count, _, element, _ = tokens.pop(0), tokens.pop(0), self._type(tokens), tokens.pop(0)
            found = Type(int(count) * element.size, element.alignment, element=element)
        elif word in self._types:
            found = Type() if tokens[:1] == ["*"] else self._type(TOKEN.findall(self._types[word]))
        elif word in ("void", "label"):
            found = Type()
        elif word in ("i1", "i8", "i16", "i32", "i64", "float", "double"):
            bits = {"float": 32, "double": 64}.get(word) or int(word[1:])
            found = Type((bits + 7) // 8, (bits + 7) // 8, bits, is_float=word[0] != "i")
        else:
            raise ToolFailure(f"the executor does not know the type {word}")
        while tokens[:1] == ["*"]:
            tokens.pop(0)
            found = Type(POINTER_SIZE, POINTER_SIZE, is_pointer=True)
        return found


@once
def compiled(program: str, *mutations: Mutation) -> Module:
    """`program` includes the sources, and instantiates their templates."""
    with scratch_folder() as folder:
        sources = mutated_sources(folder, mutations) if mutations else ROOT / "src"
        (folder / "program.cpp").write_text(program)
        return Module(output_of(*CLANG, "-I", sources, "-I", ROOT / "include", "-o", "-",
                                folder / "program.cpp"))
