"""Writes tests/golden/ from the oracle, or checks that doing so would change no byte."""

import argparse
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "golden"
CASES_PER_FILE = 336  # A multiple of suite 1's seven families times four pairs of formats.
CASES_PER_LATER_FILE = 168
FAMILIES = 8
BYTES_PER_NEW_FILE = 15_000
LATEST_SUITE = 2
MOST_BYTES = 4_200_000


def cases(truevec: str, suite: int, *options: str) -> bytes:
    return subprocess.run([truevec, "cases", "--suite", str(suite), *options],
                          stdout=subprocess.PIPE, check=True).stdout


def forms_in(truevec: str, suite: int) -> list[str]:
    lines = cases(truevec, suite, "--count", "1").decode().splitlines()
    return [line.split()[0] for line in lines if not line.startswith("#")]


def later_file(truevec: str, name: str, has_stem_in_suite_1: bool) -> bytes:
    """A new operation's cases may be long. It gets as many as fit, and three of each family."""
    full = cases(truevec, LATEST_SUITE, "--op", name, "--count", str(CASES_PER_LATER_FILE))
    if has_stem_in_suite_1 or len(full) <= BYTES_PER_NEW_FILE:
        return full
    per_family = max(3, CASES_PER_LATER_FILE * BYTES_PER_NEW_FILE // len(full) // FAMILIES)
    return cases(truevec, LATEST_SUITE, "--op", name, "--count", str(per_family * FAMILIES))


def golden_files(truevec: str) -> dict[Path, bytes]:
    """An operation's forms in suite 1 share a file. Each later form has one of its own."""
    first = forms_in(truevec, 1)
    forms = defaultdict(list)
    for name in first:
        forms[name.partition(":")[0]].append(name)
    return {
        FOLDER / f"{stem}.txt":
            cases(truevec, 1, "--op", ",".join(names), "--count", str(CASES_PER_FILE // len(names)))
        for stem, names in forms.items()
    } | {
        FOLDER / f"{name.replace(':', '_')}.txt":
            later_file(truevec, name, name.partition(":")[0] in forms)
        for name in forms_in(truevec, LATEST_SUITE) if name not in first
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("truevec", help="the built command")
    parser.add_argument("--check", action="store_true", help="write nothing")
    options = parser.parse_args()

    wanted = golden_files(options.truevec)
    size = sum(map(len, wanted.values()))
    if size >= MOST_BYTES:
        print(f"the golden files would take {size} bytes; the limit is {MOST_BYTES}")
        return 1
    present = {path: path.read_bytes() for path in FOLDER.glob("*.txt")}
    stale = sorted(path for path in {*wanted, *present} if wanted.get(path) != present.get(path))
    for path in stale:
        if options.check:
            print(f"{path} is not what the oracle gives: run ./dev golden")
        elif path in wanted:
            path.with_suffix(".new").write_bytes(wanted[path])
            path.with_suffix(".new").replace(path)
        else:
            path.unlink()
    print(f"{len(wanted)} golden files, {size} bytes, {len(stale)} differed")
    return 1 if options.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
