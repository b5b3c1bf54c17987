"""Compiles and runs every code block of README.md, docs/ and spec/, against an installed truevec.

```cpp, ```c     A program if it has a main, and otherwise the body of a function. prelude.hpp
                 says what C++ may use without an #include; C gets stdio.h and Vec3d.h.
                 A comment after a one-line declaration or expression may start with its value:
                 `// 1e-4`, `// (1, -3, 2); prose`, `// true`. That must be exact, unless it
                 says `about 0.707`. `// prints TEXT` must be a line of the output; ... is any text.
```cmake         Part of a project with truevec in truevec/, or installed. A target that it links
                 but does not define is supplied, and so is my_adapter.cpp. Gates are run.
```python, ```js Run, with no input. After `print(...)`, a comment is the line that it prints, up to
                 any semicolon.
```sh            Run by bash, with one folder for each page: workshop.py says what is in it. A line
                 must succeed, unless its comment says `exits 1`. If the first line starts with
                 `$ `, the lines without it are the output. Of ./dev only `check` really runs.
```text          No example: a formula or an excerpt.
indented         Commands, cases (`NAME ... -> RESULT`) or waivers, told by how they start.

Any other block fails, unless `<!-- not run: REASON -->` comes right before it.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from blocks import Block, Fault, blocks_of
from programs import is_whole, run_program
from projects import run_project
from scripts import run_cases, run_commands, run_script, run_waivers
from workshop import ROOT, Workshop

IN_THE_PAGES_FOLDER = {"sh": run_commands, "python": run_script, "js": run_script,
                       "cases": run_cases, "waivers": run_waivers}


def faults_of(workshop: Workshop, blocks: list[Block]) -> Iterator[tuple[Block, Fault]]:
    folders = {page: workshop.readers_folder() for page in {block.page for block in blocks}}
    fragments: dict[str, list[Block]] = {}
    for block in blocks:
        try:
            if block.kind in IN_THE_PAGES_FOLDER:
                IN_THE_PAGES_FOLDER[block.kind](workshop, block, folders[block.page])
            elif block.kind == "cmake":
                run_project(workshop, block)
            elif block.kind in ("c", "cpp") and is_whole(block):
                yield from run_program(workshop, [block])
            elif block.kind in ("c", "cpp"):
                fragments.setdefault(block.kind, []).append(block)
            elif block.kind not in ("text", "not run"):
                raise Fault("no known kind of block: tests/docs/run_examples.py lists them")
        except Fault as fault:
            yield block, fault
    for same_language in fragments.values():
        yield from run_program(workshop, same_language)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="a build folder, after ./dev build")
    parser.add_argument("pages", type=Path, nargs="*", help="only these")
    options = parser.parse_args()
    pages = options.pages or [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")),
                              *sorted(ROOT.glob("spec/**/*.md"))]
    blocks = [block for page in pages for block in blocks_of(page)]
    with tempfile.TemporaryDirectory() as folder:
        faults = list(faults_of(Workshop(Path(folder), options.build.resolve()), blocks))
    for block, fault in faults:
        print(f"{block}: {fault}")
    kinds = Counter(block.kind for block in blocks)
    print(", ".join(f"{count} {kind}" for kind, count in kinds.items()) + f": {len(faults)} failed")
    return 1 if faults or not blocks else 0


if __name__ == "__main__":
    sys.exit(main())
