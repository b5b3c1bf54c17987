"""Plants each mutant in a copy of the project, and reports those that no test notices."""

import argparse
import difflib
import json
import os
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .mutants import SHARES, Mutant, chosen_mutants
from .project_copy import PROGRAMS, Copy
from .survivors import LIST, complaints, read_reasons
from .trials import killer_of, names_in, survey

ROOT = Path(__file__).resolve().parents[2]


def find_killers(mutants: Sequence[Mutant], copy: Copy, jobs: int) -> dict[str, str | None]:
    memory = copy.build / "killers.json"
    last: dict[str, str | None] = json.loads(memory.read_text()) if memory.exists() else {}
    pool = ThreadPoolExecutor(jobs)
    try:
        programs = [copy.build / "tests" / name for name in PROGRAMS]
        named = [(program, name) for program in programs for name in names_in(program)]
        print(f"mutate: finding what each of {len(named)} tests reaches", file=sys.stderr)
        tests = list(pool.map(lambda pair: survey(*pair), named))
        print(f"mutate: trying {len(mutants)} mutants", file=sys.stderr)
        names = [mutant.name for mutant in mutants]
        killers = dict(zip(names, pool.map(lambda n: killer_of(n, tests, last.get(n)), names)))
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
    killers = find_killers([mutant for mutant in built if mutant in mutants], copy, options.jobs)
    faults = complaints(built, killers, reasons)
    print("".join(f"{fault}\n" for fault in faults))
    print_totals(mutants, killers, reasons)
    return 1 if faults or not killers else 0


if __name__ == "__main__":
    sys.exit(main())
