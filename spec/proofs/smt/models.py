"""Coq's definitions and theorems in z3's language, from what Coq prints of them.

A definition that is recursive, or uses more than integers, arrays and records, becomes an unknown
function. A theorem becomes a function of its variables, whose value is always true.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from provers import COQ_SOURCES, coq_output
from smt.script import numeral
from workspace import ToolFailure, once

SORTS = {"Z": "Int", "bool": "Bool", "Prop": "Bool", "array": "(Array Int Int)", "value": "Value",
         "format": "Format"}
OPERATORS = {
    "Z.add": "+", "Z.sub": "-", "Z.opp": "-", "Z.min": "Z.min", "Z.max": "Z.max", "Z.mul": "Z.mul",
    "Z.eqb": "=", "Z.ltb": "<", "Z.leb": "<=", "Z.lt": "<", "Z.le": "<=",
    "Z.shiftl": "Z.shiftl", "Z.shiftr": "Z.shiftr", "Z.land": "Z.land", "Z.lor": "Z.lor",
    "andb": "and", "orb": "or", "negb": "not", "xorb": "xor", "eqb": "=",
    "and": "and", "or": "or", "not": "not", "get": "select", "set": "store",
    "true": "true", "false": "false", "Binary32": "Binary32", "Binary64": "Binary64",
}
PRELUDE = """(declare-sort Value 0)
(declare-datatypes () ((Format Binary32 Binary64)))
(define-fun Z.min ((x Int) (y Int)) Int (ite (< x y) x y))
(define-fun Z.max ((x Int) (y Int)) Int (ite (< x y) y x))
""" + "".join(f"(declare-fun Z.{name} (Int Int) Int)\n"
              for name in ("mul", "shiftl", "shiftr", "land", "lor", "lxor"))
WORD = re.compile(r"[@\w.'!]+|:=|=>|\S")
ENDS_TERM = {")", ",", ":=", "=>", "|", "in", "end", "return", "with", ""}

# A name, a numeral, or a head with its arguments. A binder is a head too.
Term = str | int | tuple["Term", ...]
Variables = list[tuple[str, str]]  # Each with its sort.


class Beyond(Exception):
    """A term that z3's language has no words for."""


class _Parser:
    """For what Coq prints with `Set Printing All`."""

    def __init__(self, text: str) -> None:
        self.words = ["", *reversed(WORD.findall(text))]

    def expect(self, *words: str) -> None:
        for word in words:
            if self.words.pop() != word:
                raise Beyond(f"no {word}")

    def before(self, *words: str) -> Term:
        term = self.term()
        self.expect(*words)
        return term

    def binders(self) -> Iterator[tuple[str, Term]]:
        while self.words[-1] not in (",", "=>"):
            bracket = self.words[-1] == "(" and self.words.pop()
            names = list(iter(self.words.pop, ":"))
            its_type = self.before(")") if bracket else self.term()
            yield from ((name, its_type) for name in names)
        self.words.pop()

    def term(self) -> Term:
        parts: list[Term] = []
        while self.words[-1] not in ENDS_TERM:
            parts.append(self.part(self.words.pop()))
        return parts[0] if len(parts) == 1 else _folded(tuple(parts))

    def part(self, word: str) -> Term:
        if word in ("fun", "forall"):
            binders, body = list(self.binders()), self.term()
            for name, its_type in reversed(binders):
                body = (word, name, its_type, body)
            return body
        if word == "let":
            name = self.words.pop()
            self.expect(":")
            self.before(":=")
            return ("let", name, self.before("in"), self.term())
        if word == "match":
            subject, _, first = self.before("return"), self.before("with", "|"), self.words.pop()
            if first not in ("true", "Binary32"):
                raise Beyond("a match on other data")
            self.expect("=>")
            other = "false" if first == "true" else "Binary64"
            if_first = self.before("|", other, "=>")
            return ("if", ("eqb", subject, first), if_first, self.before("end"))
        return self.before(")") if word == "(" else {"Z0": 0, "xH": 1}.get(word, word)


def _folded(term: tuple[Term, ...]) -> Term:
    match term:
        case ("Zpos" | "Zneg" | "Z.opp" | "xO" | "xI") as head, int(n):
            return {"Zpos": n, "xO": 2 * n, "xI": 2 * n + 1}.get(head, -n)
        case "Z.pow", int(a), int(b) if b >= 0:
            return int(a ** b)
        case "Z.mul", int(a), int(b):
            return a * b
    return term


@dataclass(frozen=True)
class Model:
    records: dict[str, tuple[str, list[list[str]]]]  # The constructor, and each field's type.
    definitions: dict[str, tuple[str, str]]  # The body and the type.
    theorems: dict[str, str]

    def declarations(self, script: str) -> str:
        """Of all that the script names."""
        found = {name: self._record(name) for name in self.records}
        for name in dict.fromkeys(WORD.findall(re.sub('".*?"', "", script))):
            self._declare(name, found)
        return PRELUDE + "\n".join(found.values())

    def _record(self, name: str) -> str:
        constructor, fields = self.records[name]
        members = " ".join(f"({field} {self._sort(its_type)})" for field, its_type in fields)
        return f"(declare-datatypes () (({name} ({constructor} {members}))))"

    def _declare(self, name: str, found: dict[str, str]) -> None:
        is_known = name in self.definitions or name in self.theorems
        if not is_known or name in found or name in OPERATORS or name in SORTS:
            return
        try:
            declaration = self._theorem(name) if name in self.theorems else self._definition(name)
        except Beyond as beyond:
            raise ToolFailure(f"z3 cannot be told of {name}: {beyond}") from None
        for used in WORD.findall(declaration):
            if used != name:
                self._declare(used, found)
        found[name] = declaration

    def _theorem(self, name: str) -> str:
        variables, statement = self._opened("forall", _Parser(self.theorems[name]).term(), False)
        return self._function(name, variables, "Bool", statement)

    def _definition(self, name: str) -> str:
        body, its_type = self.definitions[name]
        parameters, result = self._opened("forall", _Parser(its_type).term(), True)
        try:
            variables, term = self._opened("fun", _Parser(body).term(), True)
            if len(variables) != len(parameters):
                raise Beyond("an array given by its elements")
            return self._function(name, variables, self._sort(result), term)
        except Beyond:
            return (f"(declare-fun {name} ({' '.join(sort for _, sort in parameters)}) "
                    f"{self._sort(result)})")

    def _function(self, name: str, variables: Variables, result: str, body: Term) -> str:
        listed = " ".join(f"({variable}! {sort})" for variable, sort in variables)
        return (f"(define-fun {name} ({listed}) {result} "
                f"{self._term(body, {variable for variable, _ in variables})})")

    def _opened(self, binder: str, term: Term, takes_unnamed: bool) -> tuple[Variables, Term]:
        match term:
            case _, "_", _, _ if not takes_unnamed:  # A hypothesis.
                pass
            case head, str(name), its_type, body if head == binder:
                variables, inside = self._opened(binder, body, takes_unnamed)
                return [(name, self._sort(its_type)), *variables], inside
        return [], term

    def _sort(self, its_type: Term) -> str:
        if not isinstance(its_type, str) or its_type not in {*SORTS, *self.records}:
            raise Beyond(f"the type {its_type}")
        return SORTS.get(its_type, its_type)

    def _term(self, term: Term, variables: set[str]) -> str:
        def applied(head: str, *arguments: Term) -> str:
            return f"({head} {' '.join(self._term(each, variables) for each in arguments)})"

        match term:
            case int():
                return numeral(term)
            case str():
                return f"{term}!" if term in variables else self._global(term)
            case "let", str(name), value, body:
                binding = applied(f"{name}!", value)
                return f"(let ({binding}) {self._term(body, {name, *variables})})"
            case "if", *parts:
                return applied("ite", *parts)
            case "forall", "_", *parts:
                return applied("=>", *parts)
            case "@eq", _, *sides:
                return applied("=", *sides)
            case ("Z.mul", int(), _) | ("Z.mul", _, int()):
                return applied("*", *term[1:])
            case ("Z.div" | "Z.modulo") as head, dividend, int(divisor) if divisor > 0:
                return applied(head[2:5], dividend, divisor)
            case str(head), *arguments if head not in variables:
                return applied(self._global(head), *arguments)
        raise Beyond(f"the term {term}")

    def _global(self, name: str) -> str:
        members = {word for constructor, fields in self.records.values()
                   for word in (constructor, *(field for field, _ in fields))}
        if name not in {*OPERATORS, *self.definitions, *members}:
            raise Beyond(f"the name {name}")
        return OPERATORS.get(name, name)


@once
def model_of(*libraries: str) -> Model:
    source = "".join(COQ_SOURCES[name].read_text(encoding="utf-8") for name in libraries)

    def introduced(keywords: str) -> list[str]:
        return re.findall(rf"^(?:{keywords}) (\w+)", source, re.MULTILINE)

    loops = introduced("Function")
    definitions = introduced("Definition") + loops
    theorems = introduced("Lemma|Theorem") + [f"{name}_equation" for name in loops]
    output = coq_output("\n".join([
        "From Coq Require Import ZArith Bool.",
        f"From Truevec Require Import {' '.join(libraries)}.",
        "Set Printing All. Set Printing Depth 10000.",
        *(f"Eval cbv delta [{name}] in {name}." for name in definitions),
        *(f"Eval cbv beta in ltac:(let t := type of {name} in exact t)." for name in theorems)]))
    printed = re.findall(r"^     = (.*?)^     : (.*?)(?=^     = |\Z)", f"     {output}",
                         re.MULTILINE | re.DOTALL)
    records = re.findall(r"^Record (\w+) := (\w+) \{(.*?)\}", source, re.MULTILINE | re.DOTALL)
    return Model(
        {name: (constructor, [field.replace(":", " ").split() for field in fields.split(";")])
         for name, constructor, fields in records},
        dict(zip(definitions, printed)),
        {name: body for name, (body, _) in zip(theorems, printed[len(definitions):], strict=True)})
