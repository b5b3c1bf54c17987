"""Checks that every rule in spec/ has a test, and that every rule a test names exists.

A rule starts with its label in bold code, as in **`contract.nan`**. A test names its rules in a
comment on the line above it: `Spec: contract.nan, arrays.overlap`. An operation's golden file is
a test of its rule.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RULE = re.compile(r"\*\*`([a-z]+\.[a-z0-9_-]+)`\*\*")
CLAIM = re.compile(r"\s*(?://|#) Spec: (.*)")
ENABLED_TEST = re.compile(r"\s*(?:def test_|(?:TEST|TYPED_TEST|RC_GTEST)\w*\((?!.*DISABLED_))")


def numbered_lines(folder: str, *suffixes: str) -> Iterator[tuple[str, str, str]]:
    """Each line's place, the line, and the line after it."""
    for path in sorted((ROOT / folder).rglob("*")):
        if path.suffix in suffixes:
            lines = path.read_text(encoding="utf-8").splitlines()
            for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""]), start=1):
                yield f"{path.relative_to(ROOT)}:{number}", line, following


def main() -> int:
    faults = []
    rules: dict[str, str] = {}
    for place, line, _ in numbered_lines("spec", ".md"):
        for label in RULE.findall(line):
            if label in rules:
                faults.append(f"{place}: {label} is already defined at {rules[label]}")
            rules[label] = place

    # The unit tests run every golden file.
    tested = {f"op.{path.stem}" for path in (ROOT / "tests" / "golden").glob("*.txt")}
    for place, line, following in numbered_lines("tests", ".cpp", ".py"):
        if claim := CLAIM.match(line):
            labels = {label.strip() for label in claim[1].split(",")}
            faults += [f"{place}: there is no rule {label}" for label in labels - rules.keys()]
            if ENABLED_TEST.match(following):
                tested |= labels
            else:
                faults.append(f"{place}: no enabled test follows this line")

    faults += [f"{place}: no test names {label}" for label, place in rules.items()
               if label not in tested]
    print("\n".join(faults) or f"all {len(rules)} rules have tests")
    return 1 if faults or not rules else 0


if __name__ == "__main__":
    sys.exit(main())
