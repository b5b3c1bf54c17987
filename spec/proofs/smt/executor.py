"""Walks every path through a function, and claims that each step has a meaning.

It refuses signed overflow, a wide shift, an access outside an object and the use of an unset
variable. An instruction that it does not know fails the run.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from smt import integers
from smt.integers import Integer
from smt.ir import Function, Instruction, Module, Type, double_bits
from smt.memory import (NULL, Array, Block, Float, Memory, Pointer, Refusal, Value, as_float,
                        as_integer, as_pointer, from_bytes, plain_bytes, to_bytes)
from smt.script import Script, negation
from workspace import ToolFailure

LOOP_HEAD = re.compile(r"%(for|while)\.cond\d*")
LOOP_END = re.compile(r"%(for|while)\.end\d*")
ARITHMETIC = {"add", "sub", "mul", "udiv", "urem", "shl", "lshr", "ashr", "and", "or", "xor"}
MOST_JUMPS = 200  # In one call. Only a short loop may go without an invariant.

Outcome = tuple[Value, Memory]
# Stands for a function, given its arguments.
Summary = Callable[[list[Value], Memory], Outcome]


class Induction(Protocol):
    def __call__(self, memory: Memory) -> tuple[Memory, Callable[[Memory], None]]:
        """From the state before a loop: the state before any round, and the check after it."""


@dataclass(frozen=True)
class Round:
    """One round of a loop, from any state that its invariant allows."""
    head: str
    check: Callable[[Memory], None]
    leave: Callable[[str, Memory], None]


@dataclass(frozen=True)
class Frame:
    function: Function
    depth: int
    registers: Mapping[str, Value]
    rounds: tuple[Round, ...] = ()
    jumps: int = 0

    def with_register(self, name: str, value: Value) -> "Frame":
        return replace(self, registers={**self.registers, name: value})


def require_kept(before: Memory, after: Memory) -> None:
    """Bytes that were unset may change: nothing has read them, and they count as unset again."""
    for name, old in before.blocks.items():
        new = after.blocks[name]
        if new.array != old.array or any(
                byte is not None and new.cells[at] != byte for at, byte in old.cells.items()):
            raise Refusal(f"{name} is not changed")


def _address(pointee: Type, start: Pointer, indices: list[Integer]) -> Pointer:
    offset, inside = start.offset, Type(element=pointee)
    for index in indices:
        if inside.element:
            inside = inside.element
            distance = integers.scaled(replace(index.signed(), bits=64), inside.size)
        else:
            place, inside = inside.fields[index.low]
            distance = integers.constant(64, place)
        offset = integers.plus(offset, distance)
    return Pointer(start.block, offset)


def _rounded(its_type: Type, exact: str) -> Float:
    return Float(its_type.bits, f"(round_to Binary{its_type.bits} {exact})")


@dataclass(frozen=True)
class Executor:
    module: Module
    script: Script
    summaries: Mapping[str, Summary]
    loops: Mapping[tuple[str, int], Induction]  # By function, and place among its loops.
    local_arrays: Mapping[str, str]  # What each std::array of digits holds before it is set.

    def call(self, function: Function, arguments: list[Value], memory: Memory, depth: int = 0
             ) -> Iterator[Outcome]:
        """While an outcome is being used, the script holds the conditions of its path."""
        frame = Frame(function, depth, dict(zip(function.parameters, arguments, strict=True)))
        for value, after in self._run(frame, "%entry", 0, memory):
            yield value, replace(after, blocks={name: after.blocks[name] for name in memory.blocks})

    def _run(self, frame: Frame, label: str, start: int, memory: Memory) -> Iterator[Outcome]:
        try:
            for at, step in enumerate(frame.function.blocks[label][start:], start + 1):
                if step.opcode in ("br", "ret"):
                    yield from self._leave(frame, label, step, memory)
                elif step.opcode in ("call", "select"):
                    for value, after in self._outcomes(frame, step, memory):
                        following = frame.with_register(step.target, value)
                        yield from self._run(following, label, at, after)
                    return
                else:
                    value, memory = self._step(frame, step, memory)
                    frame = frame.with_register(step.target, value)
        except Refusal as refusal:
            self.script.claim("false", str(refusal))

    def _cases(self, flag: Value, if_set: str, otherwise: str) -> Iterator[str]:
        condition = as_integer(flag).is_set()
        if self.script.knows(condition) or self.script.knows(negation(condition)):
            yield if_set if self.script.knows(condition) else otherwise
            return
        for case, choice in ((condition, if_set), (negation(condition), otherwise)):
            with self.script.branch(case):
                yield choice

    def _leave(self, frame: Frame, label: str, step: Instruction, memory: Memory
               ) -> Iterator[Outcome]:
        words = [word for _, word in step.operands]
        if step.opcode == "ret":
            yield self._value(frame, *step.operands[0]) if words[0] else (), memory
        elif len(words) == 1:
            yield from self._jump(frame, label, words[0], memory)
        else:
            for target in self._cases(self._value(frame, *step.operands[0]), *words[1:]):
                yield from self._jump(frame, label, target, memory)

    def _jump(self, frame: Frame, source: str, target: str, memory: Memory) -> Iterator[Outcome]:
        if frame.jumps > MOST_JUMPS:
            raise ToolFailure(f"a loop in {frame.function.name} needs an invariant")
        frame = replace(frame, jumps=frame.jumps + 1)
        heads = list(filter(LOOP_HEAD.fullmatch, frame.function.blocks))
        loop = target in heads and self.loops.get((frame.function.name, heads.index(target)))
        try:
            if frame.rounds and target == frame.rounds[-1].head:
                frame.rounds[-1].check(memory)
            elif frame.rounds and LOOP_END.fullmatch(target):
                frame.rounds[-1].leave(target, memory)
            elif loop:
                yield from self._loop(frame, target, *loop(memory))
            else:  # Without optimisation, a block has at most one phi.
                first = frame.function.blocks[target][0]
                if first.opcode == "phi":
                    chosen = first.operands[[word for _, word in first.operands].index(source) - 1]
                    frame = frame.with_register(first.target, self._value(frame, *chosen))
                yield from self._run(frame, target, int(first.opcode == "phi"), memory)
        except Refusal as refusal:
            self.script.claim("false", str(refusal))

    def _loop(self, frame: Frame, head: str, memory: Memory, check: Callable[[Memory], None]
              ) -> Iterator[Outcome]:
        """The ways out of a loop's test are joined, or else the paths would multiply."""
        exits: dict[str, list[str]] = {}
        start = len(self.script.path)

        def leave(end: str, after: Memory) -> None:
            require_kept(memory, after)
            exits.setdefault(end, []).append(f"(and {' '.join(self.script.path[start:])})")

        with self.script.branch("true"):
            inside = replace(frame, rounds=(*frame.rounds, Round(head, check, leave)))
            yield from self._run(inside, head, 0, memory)
        for end, conditions in exits.items():
            with self.script.branch(f"(or {' '.join(conditions)})"):
                yield from self._run(frame, end, 0, memory)

    def _outcomes(self, frame: Frame, step: Instruction, memory: Memory) -> Iterator[Outcome]:
        (_, symbol), *operands = step.operands
        if step.opcode == "select":
            flag = self._value(frame, *step.operands[0])
            for word in self._cases(flag, *(word for _, word in operands)):
                yield self._value(frame, operands[0][0], word), memory
            return
        arguments = [self._value(frame, *operand) for operand in operands]
        if symbol.startswith("@llvm."):
            yield self._intrinsic(symbol.split(".")[1], arguments, memory)
        elif summary := self.summaries.get(self.module.names.get(symbol, "")):
            yield summary(arguments, memory)
        else:
            yield from self.call(self.module.function(symbol), arguments, memory, frame.depth + 1)

    def _intrinsic(self, name: str, arguments: list[Value], memory: Memory) -> Outcome:
        match name, arguments:
            case "fabs", [Integer(bits=64) as bits]:
                return integers.remainder(bits, 1 << 63), memory
            case "ctlz", [Integer(bits=32) as digit, _]:
                term = digit.unsigned().term
                self.script.claim(f"(not (= {term} 0))", "leading zeros are not counted in a zero")
                return integers.bounded(self.script, 32, f"(leading_zeros {term})", 0, 31), memory
            case "memset", [Pointer() as to, Integer() as byte, Integer(constant=int(size)), _]:
                return (), memory.stored(to, to_bytes(byte) * size)
            case "memcpy", [Pointer() as to, Pointer() as source, Integer(constant=int(size)), _]:
                if source.block.startswith("@") and source.offset.constant == 0:
                    data = plain_bytes(self.module.constant(source.block))
                    return (), memory.stored(to, data[:size])
                return (), memory.stored(to, memory.bytes_at(source, size))
        raise ToolFailure(f"the executor does not know this call of llvm.{name}")

    def _value(self, frame: Frame, its_type: Type, word: str) -> Value:
        if word in frame.registers:
            return frame.registers[word]
        if word == "null" or word.startswith("@"):
            return NULL if word == "null" else Pointer(word)
        if its_type.is_float and its_type.bits == 64:
            return integers.constant(64, double_bits(word))
        if not its_type.is_float and re.fullmatch(r"true|false|-?\d+", word):
            number = int({"true": "1", "false": "0"}.get(word, word))
            return integers.constant(its_type.bits, number)
        raise ToolFailure(f"the executor does not know the operand {word}")

    def _step(self, frame: Frame, step: Instruction, memory: Memory) -> Outcome:
        values = [self._value(frame, *operand) for operand in step.operands if operand[1]]
        first, last = step.operands[0][0], step.operands[-1][0]
        match step.opcode, step.flags, values:
            case "alloca", (), []:
                name = f"{frame.depth}{step.target}"
                block = Block(dict.fromkeys(range(first.size)))
                if unset := frame.depth == 0 and self.local_arrays.get(step.target[1:]):
                    block = Block(array=Array(unset, str(first.size // 4), 32, False))
                return Pointer(name), memory.with_block(name, block)
            case "load", (), [source]:
                return memory.load(as_pointer(source), first), memory
            case "store", (), [value, to] if first.bits != 1:
                return (), memory.stored(as_pointer(to), value)
            case "getelementptr", (), [start, *indices]:
                return _address(first, as_pointer(start), list(map(as_integer, indices))), memory
            case "extractvalue", (), [tuple() as data, Integer(constant=int(index))]:
                offset, field = first.fields[index]
                return from_bytes(data[offset:offset + field.size], field), memory
        return self._computed(step, values, last), memory

    def _computed(self, step: Instruction, values: list[Value], result: Type) -> Value:
        match step.opcode, step.flags, values:
            case "bitcast", (), [value]:
                return value
            case "trunc", (), [value]:
                return replace(as_integer(value), bits=result.bits)
            case "zext", (), [value]:
                return replace(as_integer(value).unsigned(), bits=result.bits)
            case "sext", (), [value]:
                return replace(as_integer(value).signed(), bits=result.bits)
            case "icmp", (relation,), [Pointer() as a, Pointer() as b] if a.block == b.block:
                return integers.comparison(relation, a.offset, b.offset)
            case "icmp", (relation,), [a, b]:
                return integers.comparison(relation, as_integer(a), as_integer(b))
            case opcode, flags, [a, b] if opcode in ARITHMETIC:
                has_literal = not all(word.startswith("%") for _, word in step.operands)
                return integers.arithmetic(self.script, opcode, flags, as_integer(a), as_integer(b),
                                           has_literal)
            case "sitofp", (), [value]:
                return _rounded(result, f"(whole {as_integer(value).signed().term})")
            case "uitofp", (), [value]:
                return _rounded(result, f"(whole {as_integer(value).unsigned().term})")
            case "fpext", (), [value]:
                return Float(result.bits, as_float(value))
            case "fptrunc", (), [value]:
                return _rounded(result, as_float(value))
            case "fneg", (), [value]:
                return Float(result.bits, f"(v_neg {as_float(value)})")
            case "fadd" | "fmul" | "fdiv", (), [a, b]:
                return _rounded(result, f"(v_{step.opcode[1:]} {as_float(a)} {as_float(b)})")
        raise ToolFailure(f"the executor does not know this {step.opcode}")
