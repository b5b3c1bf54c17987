"""Puts all the mutants of a file into it at once, each behind a switch from switch.hpp."""

import re
from collections import defaultdict
from collections.abc import Sequence

from .mutants import Mutant


def woven(mutants: Sequence[Mutant]) -> str:
    """`a + b` becomes `(SWITCH ? (a - b) : (a + b))`.

    A #line directive makes the compiler name the mutant when it finds an error there.
    """
    source = mutants[0].source
    words = [token.text for token in source.tokens]
    before: defaultdict[int, str] = defaultdict(str)
    after: defaultdict[int, str] = defaultdict(str)
    for mutant in sorted(mutants, key=lambda each: len(source.expression_around(each.index))):
        span = source.expression_around(mutant.index)
        switch = "TRUEVEC_MUTANT"
        if (keyword := source.constexpr_of(mutant.index)) is not None:
            words[keyword], switch = "const", "TRUEVEC_MUTANT_CONSTANT"
        changed = "".join(
            (" " if source.tokens[i].start > source.tokens[i - 1].end else "")
            + (mutant.replacement if i == mutant.index else source.word(i)) for i in span)
        before[span[0]] = (
            f'(\n#line 1 "mutant-{mutant.name}"\n{switch}(0x{mutant.name}) ? ({changed}) : (\n'
            f'#line {source.line_of(span[0])} "{mutant.path}"\n{before[span[0]]}')
        after[span[-1]] += "))"

    parts, position = [], 0
    for index, token in enumerate(source.tokens):
        parts += [source.text[position:token.start], before[index], words[index], after[index]]
        position = token.end
    return "".join(parts) + source.text[position:]


def blamed(complaints: str, mutants: Sequence[Mutant]) -> set[Mutant]:
    """Those that the errors name; or else whose constant or statement they show."""
    names = set(re.findall(r"^mutant-(\w+):\d+:\d+: (?:error|note)", complaints, re.MULTILINE))
    words = set(re.findall(r"\w+", complaints))

    def has_an_error_in_its_statement(mutant: Mutant) -> bool:
        source = mutant.source
        first = source.line_of(source.statement_before(mutant.index).start)
        return any(re.search(rf"{re.escape(mutant.path)}:{line}:\d+: error", complaints)
                   for line in range(first, mutant.line + 1))

    return ({each for each in mutants if each.name in names}
            or {each for each in mutants if each.source.constant_of(each.index) in words}
            or set(filter(has_an_error_in_its_statement, mutants)))
