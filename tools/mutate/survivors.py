"""Holds a run against the list of mutants that no test can kill."""

import re
from collections.abc import Sequence
from pathlib import Path

from .mutants import Mutant

LIST = Path(__file__).with_name("survivors.txt")
ENTRY = re.compile(r"([\da-f]{8}) (\S.*)")


def read_reasons(text: str) -> dict[str, str]:
    reasons = {}
    for line in text.replace("\n         ", " ").splitlines():
        if entry := ENTRY.fullmatch(line):
            reasons[entry[1]] = entry[2]
        elif line and not line.startswith("#"):
            raise SystemExit(f"{LIST}: a line needs a mutant's name and a reason: {line}")
    return reasons


def complaints(built: Sequence[Mutant], killers: dict[str, str | None],
               reasons: dict[str, str]) -> list[str]:
    """`killers` has each mutant that was tried, with the test that noticed it, if any did."""
    names = {mutant.name for mutant in built}
    found = [f"SURVIVED {mutant.describe()}" for mutant in built
             if mutant.name in killers and not killers[mutant.name] and mutant.name not in reasons]
    for name in reasons:
        if name not in names:
            found.append(f"STALE    {name} is in {LIST.name}, but there is no such mutant now")
        elif killers.get(name):
            found.append(f"STALE    {name} is in {LIST.name}, but {killers[name]} kills it")
    return found
