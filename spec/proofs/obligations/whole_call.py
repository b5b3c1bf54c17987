"""For each algebraic operation, format and way that a single call can run: for all input bits, it
returns the contract's bits. Each theorem joins that of the way to those of its stages."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from forms import Form, Piece, form_of, module, source_of
from obligation import Obligation
from obligations import cases, doubles, guards, short_cuts
from obligations.estimate import estimate, native
from obligations.exact_path import exact_path
from obligations.expansions import expansions
from obligations.pairs import pairs
from obligations.recheck import recheck
from obligations.signs import bounded_estimate, sign_call
from obligations.specials import specials
from provers import Verdict, coq
from traces import listed_names
from ways import label_for, ways_of

PARTS_OF_A_CALL = ("runners", "guards", "cases", "short_cuts", "signs", "estimate", "doubles",
                   "specials", "recheck", "pairs", "expansions", "exact_path")
# These tie the models in the theorems to the shipped code, and the tapes to the oracle.
RESTS_ON = (*PARTS_OF_A_CALL, "bits", "floats")

# Starting Coq and auditing its axioms take longer than most operations do, so a run has several.
OPERATIONS_PER_RUN = 8
NOT_ALGEBRAIC = ("angle", "signed_angle", "quaternion_angle", "from_axis_angle")


def first_stage(form: Form, fused: bool) -> Piece:
    return doubles.estimate(form, fused) if form.is_double else estimate(form, fused)


def second_stage(form: Form, fused: bool) -> Piece:
    return pairs(form, fused) if form.is_double else recheck(form, fused)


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
    "flushing": lambda form: guards.guarded(form, guards.calls_of()[form.label]),
    "short_cut": short_cuts.short_cut,
    "bounded_estimate": partial(bounded_estimate, fused=False),
    "fused_bounded_estimate": partial(bounded_estimate, fused=True),
    "sign_call": partial(sign_call, fused=False),
    "fused_sign_call": partial(sign_call, fused=True),
}


class Run:
    """One source for Coq. It has each stage and each call that one of its theorems names."""

    def __init__(self) -> None:
        self.pieces: dict[Form, dict[str, Piece]] = {}
        self.calls = ""
        self.ways: dict[str, list[str]] = {}

    def stage(self, label: str, stage: str) -> str:
        """The name of its theorem."""
        form, stage = form_of(label), stage.removesuffix("_x")
        pieces = self.pieces.setdefault(form, {})
        if stage not in pieces:
            pieces[stage] = PIECES[stage](form)
        return f"{label}.{stage}.sound"

    def conclude(self, label: str, way: str, proof: str, claim: str = "") -> None:
        claim = claim or f"returns_the_contract {label}.form _"
        self.calls += f"Definition {label}_{way} : {claim} := {proof}.\n"
        self.ways.setdefault(label, []).append(way)

    def add_listed(self, form: Form, as_a_part: bool) -> None:
        for way in ways_of(form):
            if as_a_part or way.name != "as_a_part":
                stages = (self.stage(label_for(form, each), each) for each in way.stages)
                name = f"{form.label}_{way.name}_listed"
                self.calls += module(name, Piece((), way.theorem(form)))
                self.conclude(form.label, way.name, f"{name}.{way.name}_if {' '.join(stages)}")

    def add_formula(self, form: Form, as_a_part: bool = False) -> None:
        """The ways that end in another way come after it."""
        label = form.label
        self.add_listed(form, as_a_part)
        if label in guards.calls_of():
            for way in self.ways[label].copy():
                if way != "as_a_part":
                    self.conclude(label, f"flushing_then_{way}",
                                  f"fun read narrow flushes => {self.stage(label, 'flushing')} "
                                  f"read narrow _ flushes {label}_{way}", claim="_")
        if form.name in short_cuts.TACTICS:
            answer = self.stage(label, "short_cut")
            self.conclude(label, "short_cut", f"after_short_cut {answer} {label}_in_scalars")
        if "polynomial_sign" in form.traits:
            for way in ("sign_call", "fused_sign_call"):
                self.add_sign_call(form, way)

    def add_sign_call(self, form: Form, way: str) -> None:
        wide = f"{form.name}_f64"
        ends = self.stage(wide, way.replace("sign_call", "bounded_estimate"))
        rest = f"lent_is_right {wide}_in_scalars ltac:(now vm_compute)"
        call = f"{self.stage(form.label, way)} _ _ (proj1 {ends}) (proj2 {ends}) ({rest})"
        self.conclude(form.label, way, f"on_numbers ({call})")

    def add_with_cases(self, name: str, suffix: str) -> None:
        label, parts = f"{name}_{suffix}", []
        for form in (form_of(f"{part}_{suffix}") for part in cases.PARTS[name]):
            self.add_formula(form, as_a_part=True)
            way = "in_scalars" if "compact" in form.traits else "as_a_part"
            parts.append(f"{form.label}_{way}")
        piece = cases.with_cases(name, is_double=suffix == "f64")
        self.calls += f"From Truevec Require {' '.join(piece.imports)}.\n{module(label, piece)}"
        self.conclude(label, "by_cases", f"{label}.sound {' '.join(parts)}", claim="_")

    def prove(self) -> Verdict:
        source = (f"{source_of(self.pieces.items())}"
                  f"From Truevec Require Import Ieee Runner Lending.\n{self.calls}")
        return coq(source, [f"{label}_{way}" for label, ways in self.ways.items() for way in ways])


def prove_operations(names: list[str]) -> Verdict:
    run, labels = Run(), []
    for name in names:
        for suffix in ("f64", "f32"):
            labels.append(f"{name}_{suffix}")
            if name in cases.PARTS:
                run.add_with_cases(name, suffix)
            else:
                run.add_formula(form_of(labels[-1]))
    if missing := [label for label in labels if label not in run.ways]:
        return Verdict(False, f"no way is listed for {', '.join(missing)}")
    return replace(run.prove(), theorems=tuple(
        f"{label} returns the contract's bits for all inputs: {', '.join(run.ways[label])}"
        for label in labels))


def obligations() -> Iterator[Obligation]:
    formulas = listed_names("OPERATION", "PREDICATE", "FORMULA")
    for kind in (formulas, listed_names("COMPOSED")):
        names = [name for name in kind if name not in NOT_ALGEBRAIC]
        for first in range(0, len(names), OPERATIONS_PER_RUN):
            batch = names[first:first + OPERATIONS_PER_RUN]
            yield Obligation(", ".join(batch), partial(prove_operations, batch))
