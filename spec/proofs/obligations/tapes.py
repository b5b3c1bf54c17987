"""Each operation's tape has the value of the oracle's formula, which is written apart from it."""

import itertools
import re
from collections.abc import Iterator
from functools import partial

from coq_terms import Formulas
from listed import listing
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation, formula_names, traces
from workspace import ToolFailure

VECTORS = "formula/vectors.hpp"
BROKEN = [
    ("cross", "a swapped sign", Mutation(VECTORS, "a.z * b.x - a.x * b.z", "a.x * b.z - a.z * b.x")),
    ("is_normalized", "the square of the length",
     Mutation(VECTORS, "abs(length(v) - 1)", "abs(length_squared(v) - 1)")),
]


def oracle_call(name: str) -> tuple[str, str]:
    """The operation's definition in the listing, and that applied to the inputs in their order."""
    found = re.search(rf"^Definition {name} (.*?) :=\n.*?\.$", listing("oracle"), re.M | re.S)
    if not found:
        raise ToolFailure(f"the oracle's listing has no {name}")
    inputs = (f"(Number (input {i}%nat) (sign {i}%nat))" for i in itertools.count())
    arguments = (next(inputs) if shape == "number" else
                 f"(Vector {' '.join(itertools.islice(inputs, 3))})"
                 for shape in re.findall(r": (\w+)\)", found[1]))
    return found[0], f"({name} {' '.join(arguments)})"


def prove_tape(name: str, *mutations: Mutation) -> Verdict:
    graphs = (traces("operations", *mutations, only=name) if mutations else
              traces("operations", fused=False))
    tape = graphs[f"{name}.tape"]
    formulas = Formulas("formula", *tape.outputs)
    definition, call = oracle_call(name)
    values = [f"meaning input {formulas[output]}" for output in tape.outputs]
    defined = " /\\ ".join([*(f"defined input {formulas[each]}" for each in tape.outputs), "True"])
    if tape.properties["is_predicate"]:
        claims = [f"({call} = true <-> " + " /\\ ".join(f"0 <= {each}" for each in values) + ")"]
    else:
        parts = [call] if len(values) == 1 else [f"(v{axis} {call})" for axis in "xyz"]
        claims = [f"real {part} = {value}" for part, value in zip(parts, values, strict=True)]
    theorems = "".join(f"""
Theorem same{i} : forall input (sign : nat -> bool), are_floats input -> {defined} -> {claim}.
Proof. unfold {name}. {formulas.unfold_tactic()}. same_as_oracle. Qed.
""" for i, claim in enumerate(claims))
    return coq(f"""From Truevec Require Import Oracle.
Open Scope number_scope.
{definition}
Close Scope number_scope.
{formulas.definitions()}{theorems}""", [f"same{i}" for i in range(len(claims))])


def obligations() -> Iterator[Obligation]:
    for name in formula_names():
        yield Obligation(name, partial(prove_tape, name))
    for name, fault, mutation in BROKEN:
        yield Obligation(f"{name} with {fault}", partial(prove_tape, name, mutation), Expect.REJECTED)
