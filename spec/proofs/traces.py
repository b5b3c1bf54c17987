"""Expression graphs of tapes and stages, from compiling and running a program in tracer/."""

import os
import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from workspace import PROOFS, ROOT, ToolFailure, once, output_of, scratch_folder


@dataclass(frozen=True, eq=False)
class Node:
    """One step. Within a trace, equal expressions are the same object."""
    operation: str  # As in tracer/traced.hpp, or for a tape tracer/forms.hpp.
    operands: tuple["Node", ...] = ()
    index: int = 0  # Of an input. A vector takes three, in the order x, y, z.
    value: float = 0.0  # Of a constant.


@dataclass(frozen=True)
class Trace:
    inputs: tuple[Node, ...]
    outputs: tuple[Node, ...]
    properties: dict[str, int] = field(default_factory=dict)

    def enclosures(self) -> list[tuple[Node, Node]]:
        """The two ends for each component of the result."""
        return list(zip(self.outputs[::2], self.outputs[1::2], strict=True))


@dataclass(frozen=True)
class Mutation:
    """A deliberate fault: `old`, which must occur exactly once in src/FILE, becomes `new`."""
    file: str
    old: str
    new: str

    def apply(self, text: str) -> str:
        if text.count(self.old) != 1:
            raise ToolFailure(f"src/{self.file} should have `{self.old}` exactly once")
        return text.replace(self.old, self.new)


def steps(*roots: Node, operands_of: Callable[[Node], tuple[Node, ...]] = lambda node: node.operands
          ) -> Iterator[Node]:
    """Every node that the roots depend on, once, and after its operands."""
    seen: set[Node] = set()

    def visit(node: Node) -> Iterator[Node]:
        if node not in seen:
            seen.add(node)
            for operand in operands_of(node):
                yield from visit(operand)
            yield node

    for root in roots:
        yield from visit(root)


def _parse_graph(lines: list[str]) -> Trace:
    *body, last = (line.split() for line in lines)
    nodes: list[Node] = []
    inputs: list[Node] = []
    known: dict[tuple[object, ...], Node] = {}
    properties: dict[str, int] = {}
    for operation, *words in body:
        if operation == "property":
            properties[words[0]] = int(words[1])
        elif operation == "input":
            inputs.append(Node(operation, index=len(inputs)))
            nodes.append(inputs[-1])
        elif operation == "const":
            constant = Node(operation, value=float.fromhex(words[0]))
            nodes.append(known.setdefault((operation, words[0]), constant))
        else:
            operands = tuple(nodes[int(word)] for word in words)
            nodes.append(known.setdefault((operation, operands), Node(operation, operands)))
    return Trace(tuple(inputs), tuple(nodes[int(word)] for word in last[1:]), properties)


def mutated_sources(folder: Path, mutations: tuple[Mutation, ...]) -> Path:
    sources = shutil.copytree(ROOT / "src", folder / "src")
    for mutation in mutations:
        path = folder / "src" / mutation.file
        path.write_text(mutation.apply(path.read_text(encoding="utf-8")), encoding="utf-8")
    return Path(sources)


@once
def traces(program: str, *mutations: Mutation, fused: bool = False, only: str = ""
           ) -> dict[str, Trace]:
    """The graphs that tracer/PROGRAM.cpp prints, by name. Mutations go into a copy of src/.

    With `only`, no other formula is compiled, which is much quicker.
    """
    with scratch_folder() as folder:
        sources = mutated_sources(folder, mutations) if mutations else ROOT / "src"
        output_of(os.environ.get("CXX", "c++"), "-std=c++20", "-ffp-contract=off",
                  *(["-DTRUEVEC_TRACE_FUSED"] if fused else []), f'-DTRUEVEC_TRACE_ONLY="{only}"',
                  "-I", sources, "-I", ROOT / "include", "-o", folder / program,
                  PROOFS / "tracer" / f"{program}.cpp")
        graphs = [text.splitlines() for text in output_of(folder / program).split("trace ")[1:]]
    return {name: _parse_graph(lines) for name, *lines in graphs}


def listed_names(*kinds: str) -> list[str]:
    """The names on the lines of operations.def that are of these kinds."""
    text = (ROOT / "src" / "formula" / "operations.def").read_text(encoding="utf-8")
    return re.findall(rf"^TRUEVEC_(?:{'|'.join(kinds)})\((\w+)", text, re.MULTILINE)


def formula_names() -> list[str]:
    return listed_names("OPERATION", "PREDICATE", "FORMULA", "PART")
