"""Coq definitions printed by the programs in listings/, and the goals in goals/ about them."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from provers import Verdict, coq
from traces import Mutation, mutated_sources
from workspace import PROOFS, ROOT, once, output_of, scratch_folder

LISTINGS = PROOFS / "listings"
STATEMENT = re.compile(r"^(?:Theorem|Example) (\w+)", re.MULTILINE)


@contextmanager
def compiler_for(*mutations: Mutation) -> Iterator[tuple[Path, list[str]]]:
    """A scratch folder that holds a copy of src/ with these faults, and the command to use it."""
    with scratch_folder() as folder:
        sources = mutated_sources(folder, mutations)
        includes = [f"-I{path}" for path in (sources, ROOT / "include", LISTINGS)]
        yield folder, [os.environ.get("CXX", "c++"), "-std=c++20", "-ffp-contract=off", *includes]


@once
def listing(program: str, *mutations: Mutation, only: str = "") -> str:
    """What listings/PROGRAM.cpp prints. One that lists every operation can list `only` one."""
    with compiler_for(*mutations) as (folder, compiler):
        output_of(*compiler, f'-DTRUEVEC_LIST_ONLY="{only}"', "-o", folder / program,
                  LISTINGS / f"{program}.cpp")
        return output_of(folder / program)


def prove_goals(name: str, *definitions: str) -> Verdict:
    """Checks every theorem and example of goals/NAME.v, with `definitions` after its imports."""
    imports, goals = (PROOFS / "goals" / f"{name}.v").read_text(encoding="utf-8").split("\n\n", 1)
    return coq("\n".join([imports, *definitions, goals]), STATEMENT.findall(goals))
