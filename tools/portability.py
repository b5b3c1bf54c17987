"""Checks that the library has no compiler extension where MSVC would see it.

A word that starts with two underscores, a GNU attribute or `asm` must be in a branch of an #if
that MSVC does not take. __int128 is refused everywhere: its branch would be a second algorithm.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from layers import LIBRARY

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ["include", *(f"src/{folder}" for folder in LIBRARY)]
COMMENT_OR_STRING = re.compile(r'//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"')
EXTENSION = re.compile(r"\b(__\w+|gnu::\w+|clang::\w+|asm\b|typeof\b)|#\s*pragma (?:GCC|clang)")
IN_MSVC = re.compile(r"__(m(128|256|512)[di]?|mmask\d+|restrict|declspec|forceinline|vectorcall"
                     r"|cpuid(ex)?|VA_ARGS__|VA_OPT__|FILE__|LINE__|func__"
                     r"|AVX512F__|cplusplus|cpp_\w+)")
# Macros whose value under MSVC is known. HWY_COMPILER_GCC is also set by Clang.
NOT_SET_BY_MSVC = (r"(__GNUC__|__clang__|__SSE2__|__x86_64__|__aarch64__|__ELF__|_POSIX\w+"
                   r"|HWY_COMPILER_(GCC|GCC_ACTUAL|CLANG))")
SET_BY_MSVC = r"(_MSC_VER|_WIN32|HWY_COMPILER_MSVC)"


def value_under_msvc(condition: str) -> bool | None:
    """None if it could be either."""
    condition = re.sub(r"defined\s*\(?\s*(\w+)\s*\)?", r"\1", condition).replace(" ", "")
    condition = re.sub(r"__has_(builtin|attribute|cpp_attribute)\([\w:]+\)", "0", condition)
    condition = re.sub(rf"\b{NOT_SET_BY_MSVC}\b", "0", condition)
    condition = re.sub(rf"\b{SET_BY_MSVC}\b", "1", condition)

    def of_flat(text: str) -> str:
        known = {"0": "0", "1": "1", "!0": "1", "!1": "0"}
        products = [{known.get(factor, "?") for factor in term.split("&&")}
                    for term in text.split("||")]
        terms = {"0" if "0" in factors else max(factors) for factors in products}
        return "1" if "1" in terms else max(terms)

    while inner := re.search(r"\(([^()]*)\)", condition):
        condition = condition.replace(inner[0], of_flat(inner[1]))
    return {"0": False, "1": True}.get(of_flat(condition))


def faults_in(text: str) -> Iterator[tuple[int, str]]:
    code = COMMENT_OR_STRING.sub(lambda found: "\n" * found[0].count("\n"), text)
    chains: list[list[bool | None]] = []  # For each open #if, its conditions so far.
    for number, line in enumerate(code.splitlines(), start=1):
        if wide := re.search(r"__u?int128\w*", line):
            yield number, wide[0]
        elif directive := re.match(r"\s*#\s*(ifdef|ifndef|if|elif|else|endif)\b(.*)", line):
            word, condition = directive.groups()
            if word.startswith("if"):
                chains.append([])
            if word == "endif":
                chains.pop()
            else:
                prefix = {"ifndef": "!", "else": "1"}.get(word, "")
                chains[-1].append(value_under_msvc(prefix + condition))
        elif not any(chain[-1] is False or True in chain[:-1] for chain in chains):
            yield from ((number, found[0]) for found in EXTENSION.finditer(line)
                        if not IN_MSVC.fullmatch(found[0]))


def main() -> int:
    paths = [path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*"))
             if path.suffix in (".cpp", ".hpp", ".inl", ".h")]
    faults = [f"{path.relative_to(ROOT)}:{number}: MSVC lacks {word}"
              for path in paths for number, word in faults_in(path.read_text(encoding="utf-8"))]
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults or not paths else 0


if __name__ == "__main__":
    sys.exit(main())
