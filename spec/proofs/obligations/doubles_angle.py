"""The estimate of `angle` for doubles: its table of turns, and the steps before and after one."""

from collections.abc import Iterator
from functools import partial

from coq_terms import Formulas, Terms
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation, Trace, traces

RESTS_ON = ("rounding_tests", "pairs")

HEADER = """
From Coq Require Import Reals List.
From Truevec Require Import Formula Expression PairRanges PairEnclosure PairWitness DoubleAngle.
Import ListNotations.
"""


def rows_of(graphs: dict[str, Trace]) -> tuple[str, list[str]]:
    """The definitions of the table's numbers, and a term for each row."""
    numbers = graphs["angle.turns"].outputs
    terms = Terms("number", *numbers)
    return terms.definitions(), [f"Build_row {' '.join(terms[each] for each in numbers[i:i + 4])}"
                                 for i in range(0, len(numbers), 4)]


def prove_rows(*mutations: Mutation, chosen: slice = slice(None)) -> Verdict:
    graphs = traces("doubles", *mutations, fused=False, only="angle")
    definitions, rows = rows_of(graphs)
    limit = graphs["angle.tape"].properties["limit"]
    return coq(f"""{HEADER}From Truevec Require Import DoubleRows.
{definitions}
Theorem rows_are_right : Forall (row_is_right {limit}) [{"; ".join(rows[chosen])}].
Proof. check_rows. Qed.
""", ["rows_are_right"])


def prove_steps(*mutations: Mutation, fused: bool = False) -> Verdict:
    """For any table whose rows are right."""
    graphs = traces("doubles", *mutations, fused=fused, only="angle")
    tape, pairs, last = (graphs[name] for name in (
        "angle.tape", "angle_after_turn.pairs", "angle.turned_forward"))
    formulas = Formulas("formula", *tape.outputs)
    before, after = Terms("before", *pairs.outputs), Terms("after", *last.outputs)
    high, low, bound, lower, upper = (before[each] for each in pairs.outputs)
    limit, angle = tape.properties["limit"], formulas[tape.outputs[0]]
    return coq(f"""{HEADER}{formulas.definitions()}{before.definitions()}{after.definitions()}
Theorem last_step_is_traced : ({after[last.outputs[0]]}, {after[last.outputs[1]]}) =
  turned_forward (Input 0) (Input 1) (Input 2) (Input 3) (Input 4).
Proof. reflexivity. Qed.
Theorem is_right rows : Forall (row_is_right {limit}) rows -> angle_is_right {limit} {angle} rows
  (fun start offset => turned_forward start offset {high} {low} {bound}) ({lower}, {upper}).
Proof. apply (accepted_angle_is_right {str(fused).lower()}); vm_compute; reflexivity. Qed.
Example has_inputs : applies {limit} {angle} {lower}.
Proof. applies_to_sample. Qed.
""", ["last_step_is_traced", "is_right", "has_inputs"])


def changed(file: str, old: str, new: str) -> Mutation:
    return Mutation(f"stages/tuned/{file}", old, new)


BROKEN_STEPS = [
    ("a wrong coefficient", changed("arcsine.inl", "5.0 / 112", "5.0 / 114")),
    ("too small a margin", changed("arcsine.inl", "0x1.8p-50", "0x1.8p-53")),
    ("a turn the wrong way", changed("angle.hpp", "y * cosine - x", "y * cosine + x")),
    ("the limit of the plain formula",
     changed("angle.hpp", "AfterTurn::kLimit", "AngleInDoubles::kLimit")),
]


def obligations() -> Iterator[Obligation]:
    yield Obligation("each row of the table", prove_rows)
    yield Obligation("a row with a wrong digit", partial(
        prove_rows, changed("turns.hpp", "0x1.45d0b54d15688p-57", "0x1.45d0b54d15788p-57"),
        chosen=slice(3)), Expect.REJECTED)
    yield Obligation("steps, unfused", prove_steps)
    yield Obligation("steps, fused", partial(prove_steps, fused=True))
    for fault, mutation in BROKEN_STEPS:
        yield Obligation(f"steps with {fault}", partial(prove_steps, mutation), Expect.REJECTED)
