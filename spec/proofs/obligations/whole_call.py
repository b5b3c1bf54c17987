"""For each algebraic operation, format and way that a single call can run: for all input bits, it
returns the contract's bits. Each theorem joins that of the way to those of its stages."""

from collections.abc import Callable, Iterator
from functools import partial

from forms import Form, Piece, form_of, forms, source_of
from obligation import Obligation
from obligations import doubles, short_cuts
from obligations.estimate import estimate, native
from obligations.exact_path import exact_path
from obligations.expansions import expansions
from obligations.pairs import pairs
from obligations.recheck import recheck
from obligations.signs import bounded_estimate, sign_call
from obligations.specials import specials
from provers import Verdict, coq
from traces import formula_names
from ways import label_for, ways_of

# These tie the models in the theorems to the shipped code, and the tapes to the oracle.
RESTS_ON = ("runners", "estimate", "recheck", "doubles", "specials", "pairs", "expansions",
            "exact_path", "digits", "signs", "short_cuts")

# Starting Coq and auditing its axioms take longer than most operations do, so a run has several.
OPERATIONS_PER_RUN = 8
# It is not algebraic.
ANGLE = "angle"


def first_stage(form: Form, fused: bool) -> Piece:
    return (doubles.estimate if form.is_double else estimate)(form, fused)


def second_stage(form: Form, fused: bool) -> Piece:
    return (pairs if form.is_double else recheck)(form, fused)


PIECES: dict[str, Callable[[Form], Piece]] = {
    "estimate": partial(first_stage, fused=False),
    "fused_estimate": partial(first_stage, fused=True),
    "recheck": partial(second_stage, fused=False),
    "fused_recheck": partial(second_stage, fused=True),
    "pairs": partial(pairs, fused=False),
    "specials": specials,
    "expansions": expansions,
    "native": native,
    "exact_path": exact_path,
    "short_cut": short_cuts.short_cut,
    "bounded_estimate": partial(bounded_estimate, fused=False),
    "fused_bounded_estimate": partial(bounded_estimate, fused=True),
    "sign_call": partial(sign_call, fused=False),
    "fused_sign_call": partial(sign_call, fused=True),
}


class Run:
    """One source for Coq. It has each stage that one of its theorems names."""

    def __init__(self) -> None:
        self.pieces: dict[Form, dict[str, Piece]] = {}
        self.calls = ""
        self.theorems: list[str] = []

    def stage(self, label: str, stage: str) -> str:
        """The name of its theorem."""
        form, stage = form_of(label), stage.removesuffix("_x")
        pieces = self.pieces.setdefault(form, {})
        if stage not in pieces:
            pieces[stage] = PIECES[stage](form)
        return f"{label}.{stage}.sound"

    def add(self, form: Form) -> None:
        self.calls += f"Module call_{form.label}.\n"
        for way in ways_of(form):
            stages = (self.stage(label_for(form, each), each) for each in way.stages)
            self.calls += way.theorem(form)
            self.conclude(form, way.name, f"{way.name}_if {' '.join(stages)}")
        if form.name in short_cuts.TACTICS:
            answer = self.stage(form.label, "short_cut")
            self.conclude(form, "short_cut", f"after_short_cut {answer} in_scalars_is_right")
        if "polynomial_sign" in form.traits:
            for prefix in ("", "fused_"):
                self.add_sign_call(form, prefix)
        self.calls += f"End call_{form.label}.\n"

    def add_sign_call(self, form: Form, prefix: str) -> None:
        """It ends in the stages of the form in doubles, which was added first."""
        wide, way = f"{form.name}_f64", f"{prefix}sign_call"
        rest = "in_scalars_is_right" if form.is_double else f"call_{wide}.in_scalars_is_right"
        ends = self.stage(wide, f"{prefix}bounded_estimate")
        self.conclude(form, way, f"on_numbers ({self.stage(form.label, way)} _ _ (proj1 {ends}) "
                                 f"(proj2 {ends}) (lent_is_right {rest} ltac:(now vm_compute)))")

    def conclude(self, form: Form, way: str, proof: str) -> None:
        claim = f"returns_the_contract {form.label}.form _"
        self.calls += f"Definition {way}_is_right : {claim} := {proof}.\n"
        self.theorems.append(f"call_{form.label}.{way}_is_right")

    def source(self) -> str:
        return (f"{source_of(self.pieces.items())}"
                f"From Truevec Require Import Ieee Runner Lending.\n{self.calls}")


def prove_operations(names: list[str]) -> Verdict:
    run, lines = Run(), []
    for name in names:
        for label in (f"{name}_f64", f"{name}_f32"):
            before = len(run.theorems)
            run.add(form_of(label))
            ways = [each.split(".")[1].removesuffix("_is_right") for each in run.theorems[before:]]
            if not ways:
                return Verdict(False, f"no way is listed for {label}")
            lines.append(f"{label} returns the contract's bits for all inputs: {', '.join(ways)}")
    verdict = coq(run.source(), run.theorems)
    return Verdict(True, theorems=tuple(lines)) if verdict.proved else verdict


def every_operation_has_a_form() -> Verdict:
    missing = {*formula_names()} ^ {ANGLE, *(form.name for form in forms())}
    return Verdict(not missing, f"no form for {', '.join(sorted(missing))}" if missing else "")


def obligations() -> Iterator[Obligation]:
    yield Obligation("every operation has a form", every_operation_has_a_form)
    names = [name for name in formula_names() if name != ANGLE]
    for first in range(0, len(names), OPERATIONS_PER_RUN):
        batch = names[first:first + OPERATIONS_PER_RUN]
        yield Obligation(", ".join(batch), partial(prove_operations, batch))
