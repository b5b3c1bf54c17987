"""Runs on each mutant just the tests that reach it, the quickest first."""

import hashlib
import json
import os
import re
import resource
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

MOST_MEMORY = 2 << 30


@dataclass(frozen=True)
class Test:
    program: Path
    name: str
    seconds: float
    reaches: frozenset[str]


def run(program: Path, names: Sequence[str], seconds: float,
        **environment: str) -> tuple[str, float]:
    """The test that failed, crashed or ran out of time, if one did, and the CPU time of all.

    The limit is on CPU time, so that a busy machine kills no mutant.
    """
    with tempfile.TemporaryFile("r", errors="replace") as output, subprocess.Popen(
            [program, "--gtest_fail_fast", "--gtest_filter=" + ":".join(names)],
            env=os.environ | environment, stdout=output, stderr=subprocess.DEVNULL) as process:
        for kind, limit in ((resource.RLIMIT_CPU, int(seconds)), (resource.RLIMIT_CORE, 0),
                            (resource.RLIMIT_DATA, MOST_MEMORY), (resource.RLIMIT_FSIZE, 1 << 24)):
            resource.prlimit(process.pid, kind, (limit, limit))
        _, status, usage = os.wait4(process.pid, 0)
        output.seek(0)
        text = output.read()
    suspects = (re.findall(r"\[  FAILED  \] ([\w/.]+)", text)
                or re.findall(r"\[ RUN +\] (\S+)", text)[-1:] or names)
    return suspects[0] if status else "", usage.ru_utime + usage.ru_stime


def names_in(program: Path) -> Iterator[str]:
    listing = subprocess.run([program, "--gtest_list_tests"], capture_output=True, text=True,
                             check=True).stdout
    suite = ""
    for line in listing.splitlines():
        if line.startswith(" "):
            yield suite + line.split()[0]
        elif line:
            suite = line.split()[0]


def survey(program: Path, pool: Executor) -> list[Test]:
    """Runs each test with no mutant on. The outcome is kept until the program changes."""
    def measure(name: str) -> tuple[str, float, list[str]]:
        with tempfile.NamedTemporaryFile("r") as log:
            failed, seconds = run(program, [name], 600, MUTANTS_REACHED=log.name)
            if failed:
                raise SystemExit(f"mutate: {name} fails without any mutant")
            return name, seconds, log.read().split()

    memory = program.with_suffix(".json")
    digest = hashlib.sha256(program.read_bytes()).hexdigest()
    rows = json.loads(memory.read_text()).get(digest) if memory.exists() else None
    if rows is None:
        rows = list(pool.map(measure, names_in(program)))
        memory.write_text(json.dumps({digest: rows}))
    start_up = min(seconds for _, seconds, _ in rows)
    return [Test(program, name, seconds - start_up, frozenset(reached))
            for name, seconds, reached in rows]


def killer_of(mutant: str, tests: Sequence[Test], last_killer: str | None,
              most_seconds: float) -> str | None:
    """Tries batches that double in size, to start few processes and yet stop early."""
    queue, spent = [], 0.0
    for test in sorted(tests, key=lambda test: (test.name != last_killer, test.seconds)):
        if mutant in test.reaches and spent < most_seconds:
            queue.append(test)
            spent += test.seconds
    size = 1
    while queue:
        batch, queue, size = queue[:size], queue[size:], 2 * size
        for program in sorted({test.program for test in batch}):
            its = [test for test in batch if test.program == program]
            limit = 2 + 10 * sum(test.seconds for test in its)
            if killer := run(program, [test.name for test in its], limit, MUTANT=mutant)[0]:
                return killer
    return None
