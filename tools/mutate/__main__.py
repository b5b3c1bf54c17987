"""Plants each mutant in a copy of the project, and reports those that no test notices."""

import argparse
import difflib
import json
import math
import os
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .mutants import SHARES, Mutant, chosen_mutants
from .project_copy import PROGRAMS, Copy
from .survivors import LIST, complaints, read_reasons
from .trials import killer_of, survey

ROOT = Path(__file__).resolve().parents[2]
# A true survivor would run every test that reaches it. This much shows if its reason is stale.
SECONDS_IF_EXPLAINED = 1


def find_killers(seconds_for: dict[Mutant, float], copy: Copy, jobs: int) -> dict[str, str | None]:
    """`seconds_for` has each mutant to try, with the most time that its tests may take."""
    memory = copy.build / "killers.json"
    last: dict[str, str | None] = json.loads(memory.read_text()) if memory.exists() else {}
    killers: dict[str, str | None] = {}
    pool = ThreadPoolExecutor(jobs)
    try:
        print("mutate: finding what each test reaches", file=sys.stderr)
        tests = [test for name in PROGRAMS for test in survey(copy.build / "tests" / name, pool)]
        reached = {name for test in tests for name in test.reaches}
        # No switch can be on in a function that only the compiler runs.
        trials = {m.name: pool.submit(killer_of, m.name, tests, last.get(m.name), seconds)
                  for m, seconds in seconds_for.items()
                  if m.name in reached or not m.source.is_in_constexpr_function(m.index)}
        for name, trial in trials.items():
            killers[name] = trial.result()
            if not killers[name]:
                print(f"mutate: {len(killers)} of {len(trials)}: {name} lives", file=sys.stderr)
    finally:
        pool.shutdown(cancel_futures=True)
        memory.write_text(json.dumps(last | killers, indent=0))
    return killers


def print_totals(mutants: Sequence[Mutant], killers: dict[str, str | None],
                 reasons: dict[str, str]) -> None:
    def outcome(name: str) -> str:
        if name not in killers:
            return "not built"
        return "killed" if killers[name] else "explained" if name in reasons else "survived"

    columns = ("killed", "explained", "survived", "not built")
    print(f"{'':24}" + "".join(f"{column:>11}" for column in columns))
    for folder in (*SHARES, ""):
        if counts := Counter(outcome(m.name) for m in mutants if m.path.startswith(folder)):
            print(f"{folder or 'all':24}" + "".join(f"{counts[column]:11}" for column in columns))


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD",
                        help="try only the mutants with a WORD in their name or their file's")
    parser.add_argument("--jobs", type=int,
                        default=os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", os.cpu_count()))
    parser.add_argument("--seconds", type=float, default=math.inf,
                        help="give each mutant only as many of its tests as take this long")
    parser.add_argument("--diff", action="store_true", help="print them as patches, and try none")
    options = parser.parse_args()

    everything = chosen_mutants(ROOT)
    mutants = [mutant for mutant in everything
               if any(word in f"{mutant.name} {mutant.path}" for word in options.words or [""])]
    if not mutants:
        parser.error("no mutant has any of these words in its name or its file's")
    if options.diff:
        for mutant in mutants:
            sys.stdout.writelines(difflib.unified_diff(
                mutant.source.text.splitlines(True), mutant.applied().splitlines(True),
                f"a/{mutant.path}", f"b/{mutant.path}"))
        return 0

    reasons = read_reasons(LIST.read_text("utf-8"))
    copy = Copy(ROOT, (ROOT / "build/mutate").resolve())
    built = copy.build_with(everything, options.jobs)
    seconds_for = {mutant: SECONDS_IF_EXPLAINED if mutant.name in reasons else options.seconds
                   for mutant in built if mutant in mutants}
    killers = find_killers(seconds_for, copy, options.jobs)
    faults = complaints(built, killers, reasons)
    print("".join(f"{fault}\n" for fault in faults))
    print_totals(mutants, killers, reasons)
    return 1 if faults or not killers else 0


if __name__ == "__main__":
    sys.exit(main())
