"""A tie says that a C++ function computes a function of Coq's, for arrays of any length.

Its terms are in z3's language, and name Coq's definitions. In them, {x} is the parameter or local
variable x. A tie is proved from those of the functions that it calls, and a loop by induction: from
the state before any round, the model's loop has the same result as from the state after it.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from obligation import Expect, Obligation
from provers import Verdict, z3
from smt.executor import Executor, Outcome, Summary, require_kept
from smt.integers import Integer, scaled
from smt.ir import compiled
from smt.layouts import ARRAY, POINTER, Parameter, Result, Span, Terms, Writable, elements, signed
from smt.memory import (Float, Memory, Pointer, Refusal, Value, as_float, as_integer, as_pointer,
                        from_bytes, integer_type)
from smt.models import Model, model_of
from smt.script import Script
from traces import Mutation
from workspace import ToolFailure

# For scratch space. A tie that leaves it cannot stand for its function in another tie.
ANYTHING = "{anything}"


@dataclass(frozen=True)
class Loop:
    model: str  # A recursive `Function`, applied to the state.
    changes: str  # The variables and arrays that a round may change.
    rounds_left: str  # It falls in each round and is never negative, so the loop ends.
    invariant: str = "true"  # Just enough to keep each step defined.
    facts: Sequence[str] = ()  # Theorems, applied to the state before a round.
    within: str = ""  # The function that has the loop, if that has no tie of its own.
    doubles: str = ""  # The variables of that type, which a round may change too.


@dataclass(frozen=True)
class Tie:
    function: str
    parameters: Sequence[Parameter]
    model: str
    result: Result | None = None
    # What the terms of the parameters that it writes become. {model} may be used.
    leaves: Mapping[str, str] = field(default_factory=dict)
    requires: str = "true"
    rooms: Mapping[str, str] = field(default_factory=dict)  # How much of a span it may touch.
    facts: Sequence[str] = ()  # Theorems, applied to the arguments.
    loops: Sequence[Loop] = ()
    local_array: str = ""  # A std::array of digits, which the model takes as it is when unset.

    def terms(self, arguments: list[Value], memory: Memory) -> Terms:
        rest = list(arguments)
        return {name: term for each in self.parameters
                for name, term in each.terms(rest, memory).items()}

    def firsts(self, arguments: list[Value], memory: Memory) -> dict[str, Value]:
        """The first value that carries each parameter."""
        rest, found = list(arguments), {}
        for each in self.parameters:
            found[each.name] = rest[0]
            each.terms(rest, memory)
        return found

    def spans(self, terms: Terms) -> dict[str, str]:
        return {each.name: self.rooms.get(each.name, f"{{{each.name}_size}}").format(**terms)
                for each in self.parameters if isinstance(each, Span)}


def _use(model: Model, facts: Sequence[str], terms: Terms, script: Script) -> None:
    for fact in facts:
        if fact[1:].split()[0] not in model.theorems:
            raise ToolFailure(f"{fact} is no theorem")
        script.assume(fact.format(**terms))


def _summary(model: Model, tie: Tie, arguments: list[Value], memory: Memory) -> Outcome:
    terms, firsts = tie.terms(arguments, memory), tie.firsts(arguments, memory)
    _use(model, tie.facts, terms, memory.script)
    memory.script.claim(tie.requires.format(**terms), f"{tie.function} gets what it requires")
    for name, room in tie.spans(terms).items():
        memory.require_room(as_pointer(firsts[name]), room)
    terms["model"] = tie.model.format(**terms)
    for each in tie.parameters:
        if isinstance(each, Writable) and each.name in tie.leaves:
            memory = each.written(as_pointer(firsts[each.name]),
                                  tie.leaves[each.name].format(**terms), memory)
    if any(term != terms[name] and name not in tie.leaves
           for name, term in tie.terms(arguments, memory).items()):
        raise Refusal(f"what {tie.function} writes overlaps none of its operands")
    return tie.result.made(terms["model"], memory.script) if tie.result else (), memory


def _variables(memory: Memory) -> dict[str, tuple[Pointer, Integer | Pointer]]:
    """The integers, and pointers into arrays, of every call on the stack."""
    found: dict[str, tuple[Pointer, Integer | Pointer]] = {}
    for name, block in memory.blocks.items():
        local = re.fullmatch(r"\d+%(?:__(begin)\d+|([a-z_]+)\d*(?:\.addr)?)", name)
        if local and len(block.cells) in (4, 8):
            value = from_bytes(tuple(block.cells.values()), integer_type(8 * len(block.cells)))
            if isinstance(value, Integer) or local[1] and isinstance(value, Pointer):
                found["iterator" if local[1] else local[2]] = Pointer(name), value
    return found


def _induction(model: Model, tie: Tie, arguments: list[Value], number: int, before: Memory
               ) -> tuple[Memory, Callable[[Memory], None]]:
    loop, script, name = tie.loops[number], before.script, f"loop {number + 1} of {tie.function}"

    def state(memory: Memory) -> Terms:
        return {**{each: value.signed().term if isinstance(value, Integer) else memory.index(value)
                   for each, (_, value) in _variables(memory).items()},
                **{each: as_float(memory.load(Pointer(f"0%{each}"), integer_type(64)))
                   for each in loop.doubles.split()},
                **tie.terms(arguments, memory)}

    def holds(terms: Terms) -> str:
        return f"(and (<= 0 {loop.rounds_left}) {loop.invariant})".format(**terms)

    first, anywhere, changed = state(before), before, set()
    script.claim(holds(first), f"the invariant of {name} holds at first")
    for each in loop.changes.split():
        place, value = _variables(before).get(each, (Pointer(each), None))
        if value is None:
            anywhere = anywhere.with_array(place, script.fresh(each, ARRAY))
        elif isinstance(value, Integer):
            anywhere = anywhere.stored(place, signed(each, value.bits).any(script))
        else:
            index = replace(signed(each, 32).any(script), bits=64)
            offset = scaled(index, before.array(value).bits // 8)
            anywhere = anywhere.stored(place, replace(value, offset=offset))
        changed.add(place.block)
    for each in loop.doubles.split():
        anywhere = anywhere.stored(Pointer(f"0%{each}"), Float(64, script.fresh(each, "Value")))
        changed.add(f"0%{each}")
    now = state(anywhere)
    script.assume(f"(= {loop.model.format(**first)} {loop.model.format(**now)})")
    script.assume(holds(now))
    _use(model, [loop.model.replace(" ", "_equation ", 1), *loop.facts], now, script)

    def check(after: Memory) -> None:
        script.reach(f"a second round of {name}")
        require_kept(replace(anywhere, blocks={
            each: block if each not in changed else
            replace(after.blocks[each], cells=block.cells if block.array else {})
            for each, block in anywhere.blocks.items()}), after)
        then = state(after)
        script.claim(holds(then), f"the invariant of {name} is kept")
        script.claim(f"(< {loop.rounds_left.format(**then)} {loop.rounds_left.format(**now)})",
                     f"{name} ends")
        script.claim(f"(= {loop.model.format(**then)} {loop.model.format(**now)})",
                     f"a round of {name} is the model's")

    return anywhere, check


def _fill(arguments: list[Value], memory: Memory) -> Outcome:
    to, count = as_pointer(arguments[0]), as_integer(arguments[1]).signed().term
    digit = as_integer(memory.load(as_pointer(arguments[2]), integer_type(32))).unsigned().term
    memory.require_room(to, count)
    return (), memory.with_array(to, f"(filled {elements(memory, to, 32)} {count} {digit})")


def _copy(arguments: list[Value], memory: Memory) -> Outcome:
    source, to = as_pointer(arguments[0]), as_pointer(arguments[2])
    count = as_integer(arguments[1]).signed().term
    memory.require_room(source, count)
    memory.require_room(to, count)
    return (None,) * POINTER.size, memory.with_array(
        to, f"(copied {elements(memory, source, 32)} {count} {elements(memory, to, 32)})")


# These two are trusted to do what the standard says. The rest of the standard library is executed.
STANDARD: dict[str, Summary] = {"std::fill_n<unsigned int*, int, int>": _fill,
                                "std::copy_n<unsigned int const*, int, ": _copy}


@dataclass(frozen=True)
class Program:
    source: str
    libraries: tuple[str, ...]
    ties: Sequence[Tie]  # Each may rest on those before it.
    tied_elsewhere: Sequence[Tie] = ()
    not_executed: Mapping[str, Summary] = field(default_factory=dict)  # By the start of the name.

    def script(self, tie: Tie, *mutations: Mutation) -> str:
        module, model = compiled(self.source, *mutations), model_of(*self.libraries)
        script = Script()
        memory, arguments = Memory(script), []
        for parameter in tie.parameters:
            values, memory = parameter.unknown(memory)
            arguments += values
        terms = tie.terms(arguments, memory)
        unset = {name: script.fresh(name, ARRAY) for name in tie.local_array.split()}
        terms |= unset
        for name, room in tie.spans(terms).items():
            array = replace(memory.array(Pointer(name)), length=room)
            memory = memory.with_block(name, replace(memory.blocks[name], array=array))
        script.assume(tie.requires.format(**terms))
        _use(model, tie.facts, terms, script)
        terms["model"] = tie.model.format(**terms)

        summaries: dict[str, Summary] = {
            **{name: summary for start, summary in {**STANDARD, **self.not_executed}.items()
               for name in module.names.values() if name.startswith(start)},
            **{each.function: partial(_summary, model, each)
               for each in (*self.tied_elsewhere, *self.ties[:self.ties.index(tie)])}}
        homes = [loop.within or tie.function for loop in tie.loops]
        loops = {(home, homes[:number].count(home)):
                 partial(_induction, model, tie, arguments, number)
                 for number, home in enumerate(homes)}
        executor = Executor(module, script, summaries, loops, unset)
        for value, after in executor.call(module.named(tie.function), arguments, memory):
            script.reach(f"the end of {tie.function}")
            try:
                if tie.result:
                    script.claim(tie.result.agrees(value, terms["model"], after),
                                 f"the result of {tie.function} is the model's")
                for name, left in tie.terms(arguments, after).items():
                    wanted = tie.leaves.get(name, terms[name]).format(**terms, anything=left)
                    if left != wanted:
                        script.claim(f"(= {left} {wanted})",
                                     f"what {tie.function} leaves in {name} is the model's")
            except Refusal as refusal:
                script.claim("false", str(refusal))
        commands = "\n".join(script.commands)
        return f"{model.declarations(commands)}\n{commands}"

    def check(self, ties: Sequence[Tie], *mutations: Mutation) -> Verdict:
        return z3("\n(reset)\n".join(self.script(tie, *mutations) for tie in ties))

    def obligations(self, faults: Mapping[str, tuple[str, Mutation]]) -> Iterator[Obligation]:
        """Each fault comes with the function whose tie must turn it down."""
        yield Obligation("the compiled code computes its model", partial(self.check, self.ties))
        for name, (function, fault) in faults.items():
            ties = [tie for tie in self.ties if tie.function == function]
            yield Obligation(name, partial(self.check, ties, fault), Expect.REJECTED)
