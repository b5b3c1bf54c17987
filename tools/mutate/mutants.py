"""Which small changes are made."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .tokens import Source

# Of all the possible mutants in each folder, the share that is tried.
SHARES = {f"src/{folder}": 0.2 for folder in
          ("base", "exact", "simd", "stages", "composed", "calls", "sums", "symbolic", "frames",
           "conformance/judge")}

BINARY = {"+": ["-"], "-": ["+"], "*": ["+"], "/": ["*"], "%": ["/"], "+=": ["-="], "-=": ["+="],
          "<": ["<=", ">"], "<=": ["<", ">"], ">": [">=", "<"], ">=": [">", "<"],
          "==": ["!="], "!=": ["=="], "&&": ["||"], "||": ["&&"],
          "<<": [">>"], ">>": ["<<"], "&": ["|"], "|": ["&"], "^": ["|"]}
OTHERS = {"!": "!!", "-": "", "++": "--", "--": "++", "true": "false", "false": "true"}
MEMBERS = {"x": "y", "y": "z", "z": "x", "min": "max", "max": "min", "high": "low", "low": "high",
           "one_end": "other_end", "other_end": "one_end", "above": "below", "below": "above"}
FUNCTIONS = {"abs": "", "std::abs": "", "sqrt": "", "std::sqrt": "", "canonical": "",
             "std::min": "std::max", "std::max": "std::min",
             "std::all_of": "std::any_of", "std::any_of": "std::all_of",
             "hn::And": "hn::Or", "hn::Or": "hn::And", "hn::Add": "hn::Sub", "hn::Sub": "hn::Add"}


@dataclass(frozen=True)
class Mutant:
    name: str  # A hash of its file's name, its line's text and the change.
    path: str
    line: int
    index: int  # Of the token that it replaces.
    replacement: str
    source: Source = field(compare=False)

    def describe(self) -> str:
        token, text = self.source.tokens[self.index], self.source.text
        before = text[:token.start].rpartition("\n")[2].lstrip()
        after = text[token.end:].partition("\n")[0]
        return (f"{self.name} {self.path}:{self.line}\n"
                f"    {before}[[ {token.text} => {self.replacement} ]]{after}")

    def applied(self) -> str:
        token, text = self.source.tokens[self.index], self.source.text
        return text[:token.start] + self.replacement + text[token.end:]


def other_numbers(text: str) -> list[str]:
    if found := re.fullmatch(r"(0x[\da-f.]+p)([+-]?\d+)(f?)", text):
        return [f"{found[1]}{int(found[2]) + step}{found[3]}" for step in (-1, 1)]
    if found := re.fullmatch(r"(0x[\da-f]+|\d+)(\.0f?|[uU]?)", text):
        number = int(found[1], 0) + 1
        return [f"{hex(number) if text.startswith('0x') else number}{found[2]}"]
    return []


def replacements(source: Source, index: int) -> list[str]:
    token, before = source.tokens[index], source.word(index - 1)
    if token.spaced and token.text in BINARY:
        return BINARY[token.text]
    if before == ".":
        is_designator = source.word(index - 2) in "{,"
        return [MEMBERS[token.text]] if token.text in MEMBERS and not is_designator else []
    if token.text in FUNCTIONS:
        is_declared = before == ">" or before.isidentifier() and before != "return"
        return [] if is_declared or source.word(index + 1) != "(" else [FUNCTIONS[token.text]]
    return [OTHERS[token.text]] if token.text in OTHERS else other_numbers(token.text)


def mutants_of(path: str, text: str) -> Iterator[Mutant]:
    source, lines = Source(text), text.split("\n")
    seen: Counter[str] = Counter()
    for index, token in enumerate(source.tokens):
        for replacement in replacements(source, index):
            if source.is_for_the_compiler(index):
                continue
            line = source.line_of(index)
            key = f"{path} {lines[line - 1].strip()} {token.text} {replacement}"
            seen[key] += 1
            name = hashlib.sha256(f"{key} {seen[key]}".encode()).hexdigest()[:8]
            yield Mutant(name, path, line, index, replacement, source)


def chosen_mutants(root: Path) -> list[Mutant]:
    """Each is chosen by its own name, so an edit changes only the mutants of the edited lines."""
    return [mutant for folder, share in SHARES.items()
            for path in sorted((root / folder).rglob("*"))
            if path.suffix in {".cpp", ".hpp", ".inl"}
            for mutant in mutants_of(path.relative_to(root).as_posix(), path.read_text("utf-8"))
            if int(mutant.name, 16) < share * 16**8]
