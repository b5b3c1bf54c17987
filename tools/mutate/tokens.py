"""Enough of C++'s syntax to find the expression around a token.

It leans on clang-format, which puts a space before a binary operator and none before a template's
bracket. A wrong guess costs only a mutant, because the compiler refuses it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

TOKEN = re.compile(r"""
    (?P<skipped> //[^\n]* | /\*.*?\*/ | \#(?:\\\n|[^\n])* | \s+ )
  | "(?:\\.|[^"\\])*" | \.?\d(?:[pPeE][+-]|[\w.'])* | '(?:\\.|[^'\\])*' | \[\[\w+\]\]
  | operator(?:\(\)|[^\w\s(]+) | \w+(?:::\w+)* | \.\.\. | :: | -> | \+\+ | -- | && | \|\|
  | (?<=\s)(?:<=>|<<=?|>>=?|[<>]=) | [-+*/%&|^!=]= | .
""", re.VERBOSE | re.DOTALL)
CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
ASSIGNMENTS = {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="}
SEPARATORS = ASSIGNMENTS | {",", ";", "?", ":", "...", "return", "else", "throw", "[[likely]]",
                            "[[unlikely]]"}
CONTROL = {"if", "for", "while", "switch", "constexpr"}
COMPILE_TIME = {"static_assert", "using", "enum", "case", "requires", "concept", "decltype",
                "sizeof", "alignas"}


@dataclass
class Token:
    text: str
    start: int
    spaced: bool  # On both sides, as a binary operator is.
    parent: int | None = None  # The bracket that it is in.
    partner: int | None = None  # The other end, if it is a bracket.

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Source:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = [
            Token(found[0], found.start(),
                  text[found.start() - 1].isspace() and text[found.end():][:1].isspace())
            for found in TOKEN.finditer(text) if not found["skipped"]]
        self.pair_brackets()

    def pair_brackets(self) -> None:
        unclosed: list[int] = []
        for index, token in enumerate(self.tokens):
            is_comparison = token.text in "<>" and token.spaced
            if (unclosed and not is_comparison
                    and token.text == CLOSERS[self.tokens[unclosed[-1]].text]):
                token.partner = unclosed.pop()
                self.tokens[token.partner].partner = index
            token.parent = unclosed[-1] if unclosed else None
            if token.text in CLOSERS and not is_comparison:
                unclosed.append(index)

    def line_of(self, index: int) -> int:
        return self.text.count("\n", 0, self.tokens[index].start) + 1

    def word(self, index: int) -> str:
        return self.tokens[index].text if 0 <= index < len(self.tokens) else ""

    def brackets_around(self, index: int) -> Iterator[int]:
        while (parent := self.tokens[index].parent) is not None:
            yield (index := parent)

    def is_block(self, opener: int) -> bool:
        inside = self.tokens[opener:self.tokens[opener].partner]
        return self.word(opener) == "{" and any(token.text == ";" for token in inside)

    def expression_around(self, index: int) -> range:
        """The tokens between the nearest separators or brackets."""
        first, end = index, index + 1
        while first > 0 and first - 1 != self.tokens[index].parent:
            opener = self.tokens[first - 1].partner
            if self.word(first - 1) in SEPARATORS or opener is not None and (
                    self.is_block(opener) or self.word(opener - 1) in CONTROL):
                break
            first = first - 1 if opener is None else opener
        stops = {",", ";"} if self.word(index) in ASSIGNMENTS else SEPARATORS
        while end < len(self.tokens) and self.word(end) not in stops:
            closer = self.tokens[end].partner
            if closer is not None and closer < end:
                break
            end = (end if closer is None else closer) + 1
        return range(first, end)

    def statement_before(self, index: int) -> range:
        """The tokens from the start of the statement or declaration up to this one."""
        first = index
        while first > 0 and self.word(first - 1) != ";":
            partner = self.tokens[first - 1].partner
            if partner is not None and self.is_block(min(partner, first - 1)):
                break
            first -= 1
        return range(first, index)

    def constexpr_of(self, index: int) -> int | None:
        """The keyword, if this token helps to initialize a constexpr variable."""
        return next((i for i in self.statement_before(index) if self.word(i) == "constexpr"), None)

    def constant_of(self, index: int) -> str | None:
        """The name of that variable."""
        keyword = self.constexpr_of(index)
        return next((self.word(i - 1) for i in range(index if keyword is None else keyword, index)
                     if self.word(i) in {"=", "{"}), None)

    def is_in_constexpr_function(self, index: int) -> bool:
        return any(self.word(i) == "constexpr" and self.word(i - 1) != "if"
                   for opener in self.brackets_around(index) if self.is_block(opener)
                   for i in self.statement_before(opener))

    def is_for_the_compiler(self, index: int) -> bool:
        """Whether its value is needed before the program runs, so that no switch can change it."""
        name = self.constant_of(index)
        uses = (i for i, token in enumerate(self.tokens) if token.text == name)
        return any(self.is_in_constant_context(i) for i in (index, *uses))

    def is_in_constant_context(self, index: int) -> bool:
        words = [self.word(i) for i in self.statement_before(index)]
        callee = self.word((self.tokens[index].parent or 0) - 1)
        if callee.startswith("_mm") and self.word(index - 1) + self.word(index + 1) == ",)":
            return True  # An intrinsic's immediate operand.
        return (bool(COMPILE_TIME.intersection(words)) or {"static", "constexpr"} <= set(words)
                or any(self.word(i) == "<" or self.word(i - 1) in {"constexpr", "requires"}
                       for i in self.brackets_around(index)))
