"""Checks that the folders of src/ use each other one way only."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[1] / "src"
# Each uses only those before it.
LIBRARY = ["base", "formula", "exact", "simd", "stages", "composed", "calls", "sums", "symbolic",
           "frames", "compat", "bindings"]
MAY_USE: dict[str, list[str]] = {
    **{folder: LIBRARY[:position] for position, folder in enumerate(LIBRARY)},
    "oracle": [],
    "conformance": [*LIBRARY, "oracle"],
    "cli": [*LIBRARY, "oracle", "conformance"],
}
INCLUDE = re.compile(r'\s*#\s*include\s*(?:"(?P<quoted>[^"]*)"|<(?P<angled>[^>]*)>)')


def faults_in(sources: Path) -> Iterator[str]:
    for path in sorted(sources.glob("*/**/*.*")):
        name = path.relative_to(sources)
        own = name.parts[0]
        if path.suffix == ".pyc":
            continue
        if own not in MAY_USE:
            yield f"src/{name}: its folder has no place in tools/layers.py"
            continue
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            if not (found := INCLUDE.match(line)):
                continue
            used = (found["quoted"] or found["angled"]).partition("/")[0]
            is_ours = found["quoted"] is not None or used in MAY_USE
            if is_ours and used not in (own, *MAY_USE[own]):
                yield f"src/{name}:{number}: {own}/ may not use {used}"


if __name__ == "__main__":
    all_faults = list(faults_in(SOURCES))
    sys.exit("\n".join(all_faults) if all_faults else 0)
