"""Runs on each mutant just the tests that reach it, the quickest first."""

import os
import resource
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

MOST_MEMORY = 2 << 30


@dataclass(frozen=True)
class Test:
    program: Path
    name: str
    seconds: float
    reaches: frozenset[str]


def run(program: Path, names: Sequence[str], seconds: float, **environment: str) -> float | None:
    """The CPU time that the tests took, or None if they failed, crashed or ran out of it.

    The limit is on CPU time, so that a busy machine kills no mutant.
    """
    with subprocess.Popen(
            [program, "--gtest_fail_fast", "--gtest_filter=" + ":".join(names)],
            env=os.environ | environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            ) as process:
        for kind, limit in ((resource.RLIMIT_CPU, int(seconds)), (resource.RLIMIT_CORE, 0),
                            (resource.RLIMIT_DATA, MOST_MEMORY)):
            resource.prlimit(process.pid, kind, (limit, limit))
        _, status, usage = os.wait4(process.pid, 0)
    return usage.ru_utime + usage.ru_stime if status == 0 else None


def names_in(program: Path) -> Iterator[str]:
    listing = subprocess.run([program, "--gtest_list_tests"], capture_output=True, text=True,
                             check=True).stdout
    suite = ""
    for line in listing.splitlines():
        if line.startswith(" "):
            yield suite + line.split()[0]
        elif line:
            suite = line.split()[0]


def survey(program: Path, name: str) -> Test:
    """Runs a test with no mutant on."""
    with tempfile.NamedTemporaryFile("r") as log:
        seconds = run(program, [name], 600, MUTANTS_REACHED=log.name)
        if seconds is None:
            raise SystemExit(f"mutate: {name} fails without any mutant")
        return Test(program, name, seconds, frozenset(log.read().split()))


def killer_of(mutant: str, tests: Sequence[Test], last_killer: str | None) -> str | None:
    reaching = [test for test in tests if mutant in test.reaches]
    for test in sorted(reaching, key=lambda test: (test.name != last_killer, test.seconds)):
        if run(test.program, [test.name], 3 + 10 * test.seconds, MUTANT=mutant) is None:
            return test.name
    return None
