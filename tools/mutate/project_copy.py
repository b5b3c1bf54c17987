"""The copy of the project that holds the mutants, and its build."""

import hashlib
import shlex
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .mutants import Mutant
from .weave import blamed, woven

PROGRAMS = ["unit_test", "properties_test"]


def is_copied(path: Path) -> bool:
    return not path.parts[0].startswith(("build", ".")) and "__pycache__" not in path.parts


def fingerprint(mutant: Mutant) -> str:
    return f"{mutant.name}:{hashlib.sha256(mutant.source.text.encode()).hexdigest()[:16]}"


class Copy:
    def __init__(self, root: Path, folder: Path) -> None:
        self.root, self.tree, self.build = root, folder / "tree", folder / "build"
        self.refusals = folder / "refused.txt"

    def write(self, changes: dict[str, str]) -> None:
        """Leaves alone the files that are right already, so that little is rebuilt."""
        wanted = {path.relative_to(self.root) for top in self.root.iterdir()
                  if is_copied(Path(top.name)) for path in (top, *top.rglob("*"))
                  if path.is_file() and is_copied(path.relative_to(self.root))}
        for path in list(self.tree.rglob("*")):
            name = path.relative_to(self.tree)
            if path.is_file() and is_copied(name) and name not in wanted:
                path.unlink()
        for name in wanted:
            text, path = changes.get(name.as_posix()), self.tree / name
            content = (self.root / name).read_bytes() if text is None else text.encode()
            if not path.exists() or path.read_bytes() != content:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)

    def output_if_failed(self, command: Sequence[str]) -> str:
        done = subprocess.run(command, cwd=self.build, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True, check=False)
        return done.stdout if done.returncode else ""

    def parse(self, jobs: int) -> str:
        """Finds the errors in all of src/, in a small part of the time of compiling it."""
        plan = subprocess.run(["ninja", "-t", "commands", *PROGRAMS], cwd=self.build, text=True,
                              stdout=subprocess.PIPE, check=True).stdout
        commands = [shlex.split(line) for line in plan.splitlines() if ".o -c " in line
                    and " -o src/" in line]
        with ThreadPoolExecutor(jobs) as pool:
            return "".join(pool.map(self.output_if_failed,
                                    ([*command, "-fsyntax-only"] for command in commands)))

    def compile(self, jobs: int) -> str:
        """The compiler's complaints, if it failed."""
        subprocess.run(
            ["cmake", "-S", self.tree, "-B", self.build, "-G", "Ninja", "--log-level=WARNING",
             "-C", self.tree / "tools/instrumented.cmake",
             "-DCMAKE_CXX_FLAGS=-O1 -w -Wno-c++11-narrowing -ferror-limit=0 "
             f"-include '{self.tree}/tools/mutate/switch.hpp'"],
            check=True, stdout=subprocess.DEVNULL)
        complaints = self.output_if_failed(["ninja", f"-j{jobs}", *PROGRAMS])
        return complaints and complaints + self.parse(jobs)

    def build_with(self, mutants: Sequence[Mutant], jobs: int) -> list[Mutant]:
        """Builds the tests, and returns the mutants that the compiler accepted."""
        refused = set(self.refusals.read_text().split()) if self.refusals.exists() else set()
        while True:
            kept = [mutant for mutant in mutants if fingerprint(mutant) not in refused]
            print(f"mutate: building the tests with {len(kept)} mutants", file=sys.stderr)
            self.write({path: woven([mutant for mutant in kept if mutant.path == path])
                        for path in {mutant.path for mutant in kept}})
            if not (complaints := self.compile(jobs)):
                return kept
            if not (culprits := blamed(complaints, kept)):
                raise SystemExit(f"{complaints[:4000]}\nmutate: the build fails, through no mutant")
            refused |= {fingerprint(mutant) for mutant in culprits}
            self.refusals.write_text("\n".join(sorted(refused)))
