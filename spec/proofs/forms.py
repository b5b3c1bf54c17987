"""The algebraic operations in each format, and theorems about one of their stages."""

from collections.abc import Iterable
from dataclasses import dataclass

from listed import compiler_for
from provers import Verdict, coq
from traces import Mutation
from workspace import PROOFS, once, output_of


@dataclass(frozen=True)
class Form:
    """A line of tracer/tapes.cpp."""
    name: str
    is_double: bool
    traits: frozenset[str]
    term: str

    @property
    def label(self) -> str:
        return f"{self.name}_{'f64' if self.is_double else 'f32'}"

    @property
    def gives(self) -> str:
        return self.term.split()[2]


@dataclass(frozen=True)
class Piece:
    """The body of a Coq module, in which `form` is defined. It proves a theorem named `sound`."""
    imports: tuple[str, ...]
    text: str


@once
def _all_forms(*mutations: Mutation) -> list[Form]:
    with compiler_for(*mutations) as (folder, compiler):
        output_of(*compiler, "-o", folder / "tapes", PROOFS / "tracer" / "tapes.cpp")
        lines = [line.split(": ", 1) for line in output_of(folder / "tapes").splitlines()]
    return [Form(name, kind == "double", frozenset(traits), term)
            for heading, term in lines for name, kind, *traits in [heading.split()]]


def forms(*mutations: Mutation) -> list[Form]:
    return [form for form in _all_forms(*mutations) if not form.name.endswith("_x")]


def form_of(label: str, *mutations: Mutation) -> Form:
    """Such as dot_f32, or lerp_x_f64 for one component of a componentwise formula."""
    return next(form for form in _all_forms(*mutations) if form.label == label)


def module(name: str, piece: Piece) -> str:
    imports = f"Import {' '.join(piece.imports)}.\n" if piece.imports else ""
    return f"Module {name}.\n{imports}{piece.text}End {name}.\n"


def source_of(modules: Iterable[tuple[Form, dict[str, Piece]]]) -> str:
    """A module for each form, which holds a module for each of its pieces."""
    libraries: dict[str, None] = {}
    body = ""
    for form, pieces in modules:
        libraries.update(dict.fromkeys(name for each in pieces.values() for name in each.imports))
        body += (f"Module {form.label}.\nDefinition form := {form.term}.\n"
                 + "".join(module(name, piece) for name, piece in pieces.items())
                 + f"End {form.label}.\n")
    return ("From Coq Require Import ZArith List.\n"
            "From Truevec Require Import Formula Expression Contract Form Machine Claims.\n"
            f"From Truevec Require {' '.join(['Claims', *libraries])}.\n{body}")


def prove_pieces(pieces: dict[Form, Piece]) -> Verdict:
    source = source_of((form, {"Stage": piece}) for form, piece in pieces.items())
    return coq(source, [f"{form.label}.Stage.sound" for form in pieces])
