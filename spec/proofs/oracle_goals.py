"""The goal that an operation's tape has the value of the oracle's formula."""

import itertools
import re

from coq_terms import Formulas
from listed import listing
from traces import Trace
from workspace import ToolFailure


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


def oracle_module(name: str, tape: Trace) -> str:
    """One theorem, `right`, for all the outputs."""
    formulas = Formulas("formula", *tape.outputs)
    definition, call = oracle_call(name)
    values = [f"meaning input {formulas[output]}" for output in tape.outputs]
    defined = " /\\ ".join([*(f"defined input {formulas[each]}" for each in tape.outputs), "True"])
    if tape.properties["is_predicate"]:
        claims = [f"({call} = true <-> " + " /\\ ".join(f"0 <= {each}" for each in values) + ")"]
    else:
        parts = [call] if len(values) == 1 else [f"(v{axis} {call})" for axis in "xyz"]
        claims = [f"real {part} = {value}" for part, value in zip(parts, values, strict=True)]
    together = " /\\ ".join(
        f"(forall input (sign : nat -> bool), are_floats input -> {defined} -> {claim})"
        for claim in claims)
    return f"""Import Oracle.
Local Open Scope number_scope.
{definition}
Local Close Scope number_scope.
{formulas.definitions()}
Theorem right : {together}.
Proof.
  unfold {name}. {formulas.unfold_tactic()}.
  repeat lazymatch goal with |- _ /\\ _ => split end;
    (same_as_oracle || fail "the tape of {name} is not the oracle's formula").
Qed.
"""
