"""The stage in expansions: its theorem for a form, and that its model is src/stages/expansions.inl.

The second is bounded. Model and source are compared on the runs of listings/expansions.cpp, which
take every branch of the source both ways.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from forms import Form, Piece, form_of, prove_pieces
from listed import LISTINGS, compiler_for, listing
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation
from workspace import ToolFailure, output_of

RESTS_ON = ("pairs",)

SOURCE = "stages/expansions.inl"
FAULTS = {
    "a zero that loses its sign":
        Mutation(SOURCE, "select_less(abs(plain), least, plain, Num(0))", "Num(0)"),
    "special values from an infinite input": Mutation(
        SOURCE, "select_less(doubt, ordinary, value.words[0], ordinary)", "value.words[0]"),
    "a sign that is trusted after a sum in pairs": Mutation(
        SOURCE, "adds_or_subtracts(op) ? Held::kRoughly", "op == Op::kAdd ? Held::kRoughly"),
    "a radius without the third word":
        Mutation(SOURCE, "i = 2; i < a.count", "i = 3; i < a.count"),
    "terms left over after the last word": Mutation(SOURCE, "doubt + rest, least", "doubt, least"),
    "a word too many for the room": Mutation(SOURCE, "> room_.size()", "> room_.size() + 1"),
}
UNREACHED_BRANCH = Mutation(SOURCE, "used += value", "if (number != 99) used += value")

# The model on the machine's own doubles, as real numbers do not compute.
EXAMPLE = """
Module OnMachine.
Import Floats ListNotations.
Local Open Scope float_scope.
Definition of_whole (m : Z) := of_uint63 (Uint63.of_Z (Z.abs m)) * if (m <? 0)%Z then -1 else 1.
Definition machine := Build_arithmetic float (fun m e => Z.ldexp (of_whole m) e) nan
  add sub mul div opp abs sqrt (fun a b x y => if a <? b then x else y).
Definition direct := Build_branching float (fun A => A) (fun _ a => a) (fun _ _ a f => f a) ltb.
Example cancels :
  @expand _ machine _ direct (fun _ a _ => a) (fun radius _ => radius) (tape_of dot)
    (output_steps dot) (fun i => nth i [0x1p200; 3; 0x1p200; 0x1p100; 0x1p-200; -0x1p100] 0)
  = [(0x3p-200, 0, 0, 1)].
Proof. vm_compute. reflexivity. Qed.
End OnMachine.
"""


def expansions(_: Form) -> Piece:
    return Piece(("ExpansionsCheck", "ExpansionsProof"), """\
Definition ends : stage := expansion_ends form.
Definition found := expansion_specials form.
Theorem sound : expands form ends found.
Proof. apply expansions_are_sound. vm_cast_no_check (eq_refl true). Qed.
""")


def is_modelled(*mutations: Mutation) -> Verdict:
    runs = {f"run{i}": text
            for i, text in enumerate(listing("expansions", *mutations).split("\n\n"))}
    return coq("From Coq Require Import ZArith List.\n"
               "From Truevec Require Import Form ExpansionRuns.\nOpen Scope Z_scope.\n"
               + "".join(f"Example {name} : is_modelled ({text}) = true.\n"
                         "Proof. vm_cast_no_check (eq_refl true). Qed.\n"
                         for name, text in runs.items()), list(runs))


def reaches_every_branch(*mutations: Mutation) -> Verdict:
    """gcov reads only what GCC writes, whichever compiler the other checks use."""
    with compiler_for(*mutations) as (folder, (_, *flags)):
        output_of("g++", *flags, "--coverage", "-fno-exceptions", "-o", folder / "expansions",
                  LISTINGS / "expansions.cpp")
        output_of(folder / "expansions")
        report = output_of("gcov", "--branch-probabilities", "--json-format", "--stdout",
                           *folder.glob("*.gcda"))
    lines = [line for file in json.loads(report)["files"] if file["file"].endswith(SOURCE)
             for line in file["lines"]]
    if not any(line["branches"] for line in lines):
        raise ToolFailure(f"gcov found no branch in {SOURCE}")
    missed = [line["line_number"] for line in lines
              if not all(each["count"] for each in [line, *line["branches"]])]
    return Verdict(not missed, f"not reached: lines {missed} of {SOURCE}")


def keeps_what_cancels() -> Verdict:
    return coq("From Coq Require Import ZArith List.\nFrom Coq Require Floats.\n"
               "From Truevec Require Import Contract Form Expansions.\n"
               f"Definition dot := {form_of('dot_f64').term}.{EXAMPLE}", ["OnMachine.cancels"])


def with_limit(limit: int) -> Verdict:
    form = form_of("dot_f64")
    form = replace(form, term=re.sub(r"Some \d+", f"Some {limit}", form.term))
    return prove_pieces({form: expansions(form)})


def obligations() -> Iterator[Obligation]:
    yield Obligation("the model takes the steps of the source", is_modelled)
    yield Obligation("the listed runs reach every branch", reaches_every_branch)
    yield Obligation("a dot product keeps what is left after 500 bits cancel", keeps_what_cancels)
    for name, fault in FAULTS.items():
        yield Obligation(name, partial(is_modelled, fault), Expect.REJECTED)
    yield Obligation("a branch that no run reaches",
                     partial(reaches_every_branch, UNREACHED_BRANCH), Expect.REJECTED)
    yield Obligation("a limit at which a residual can underflow", partial(with_limit, 440),
                     Expect.REJECTED)
