"""The goal that an operation's tape has the value of the oracle's formula."""

import itertools
import re

from coq_terms import Formulas
from listed import listing
from traces import Trace, listed_names
from workspace import ToolFailure

NUMBER = "(Number (input {0}) (sign {0}))"


def definition_in(program: str, name: str) -> str:
    found = re.search(rf"^Definition {name} .*?\.$", listing(program), re.M | re.S)
    if not found:
        raise ToolFailure(f"the oracle's listing has no {name}")
    return found[0]


def on_vectors(name: str, tape: Trace) -> tuple[dict[str, str], list[str]]:
    """The operation's definition in the listing, and each part of its result on the inputs."""
    definition = definition_in("oracle", name)
    inputs = (NUMBER.format(f"{i}%nat") for i in itertools.count())
    arguments = (next(inputs) if shape == "number" else
                 f"(Vector {' '.join(itertools.islice(inputs, 3))})"
                 for shape in re.findall(r": (\w+)\)", definition.partition(":=")[0]))
    call = f"({name} {' '.join(arguments)})"
    is_vector = len(tape.outputs) == 3 and not tape.properties["is_predicate"]
    return {name: definition}, [f"(v{axis} {call})" for axis in "xyz"] if is_vector else [call]


def on_shapes(name: str, tape: Trace) -> tuple[dict[str, str], list[str]]:
    """The same, where each number of the result has a definition."""
    parts = [f"{name}_{k}" for k in range(len(tape.outputs))]
    return ({part: definition_in("geometry", part) for part in parts},
            [f"({part} (fun i => {NUMBER.format('i')}))" for part in parts])


def oracle_module(name: str, tape: Trace) -> str:
    """One theorem, `right`, for all the outputs."""
    formulas = Formulas("formula", *tape.outputs)
    has_shapes = name in listed_names("FORMULA")
    definitions, parts = (on_shapes if has_shapes else on_vectors)(name, tape)
    values = [f"meaning input {formulas[output]}" for output in tape.outputs]
    conditions = [f"defined input {formulas[each]}" for each in tape.outputs]
    if tape.properties["is_predicate"] and not has_shapes:
        slacks = " /\\ ".join(f"0 <= {each}" for each in values)
        claims = [" /\\ ".join(conditions) + f" /\\ True -> ({parts[0]} = true <-> {slacks})"]
    else:
        claims = [f"{condition} /\\ True -> real {part} = {value}"
                  for condition, part, value in zip(conditions, parts, values, strict=True)]
    together = " /\\ ".join(f"(forall input (sign : nat -> bool), are_floats input -> {claim})"
                            for claim in claims)
    return f"""Import Oracle.
Local Open Scope number_scope.
{" ".join(definitions.values())}
Local Close Scope number_scope.
{formulas.definitions()}
Theorem right : {together}.
Proof.
  unfold {", ".join(definitions)}. {formulas.unfold_tactic()}.
  repeat lazymatch goal with |- _ /\\ _ => split end;
    (same_as_oracle || fail "the tape of {name} is not the oracle's formula").
Qed.
"""
