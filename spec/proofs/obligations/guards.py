"""Single calls on floats that run while their caller flushes subnormals. Each leaves doubtful cases
to another call, and returns the contract's bits if that one does. whole_call.py proves them all, so
the obligations here are only the planted faults."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from forms import Form, Piece, form_of, module, prove_pieces
from listed import listing
from obligation import Expect, Obligation
from obligations.estimate import estimate, native_in_doubles
from provers import Verdict
from traces import Mutation


def guarded(form: Form, term: str) -> Piece:
    lane = form_of(f"{form.name}_x_f32") if "componentwise" in form.traits else form
    stage = native_in_doubles(lane) if "native" in form.traits else estimate(lane, True)
    stage = replace(stage, text=f"Definition form := {lane.term}.\n{stage.text}")
    return Piece((*stage.imports, "Turning", "Runner", "Guards"), f"""{module("Lane", stage)}
Definition call (read narrow : value -> value) (otherwise : list value -> list bits)
    (numbers : list value) :=
  {term}.
Theorem sound : is_guarded form call.
Proof. follow_the_guards Lane.sound. Qed.
""")


def calls_of(*mutations: Mutation, only: str = "") -> dict[str, str]:
    """What each returns, by the label of its form."""
    calls = re.findall(r"^call (\w+)\n(.*?)(?=^call |\Z)",
                       listing("guarded_calls", *mutations, only=only), re.MULTILINE | re.DOTALL)
    return {f"{name}_f32": term.strip() for name, term in calls}


def prove_broken(name: str, mutation: Mutation) -> Verdict:
    form = form_of(f"{name}_f32")
    return prove_pieces({form: guarded(form, calls_of(mutation, only=name)[form.label])})


def changed(old: str, new: str) -> Mutation:
    return Mutation("calls/guarded_call.inl", old, new)


BROKEN = [
    ("dot", "no test for a flushed result", changed(" && !may_be_flushed(result, ends)", "")),
    ("cross", "no test for subnormal inputs", changed("!has_subnormal(args.lanes...) && ", "")),
    ("within_cone", "no test for subnormal inputs",
     changed(" && !has_subnormal(held(args).lanes...)", "")),
    ("add", "a sign bit that hides a subnormal", changed("hn::Add(bits, bits)", "bits")),
    ("dot", "only one end tested for zero",
     changed("ends.one_end.raw, ends.other_end.raw", "ends.one_end.raw, ends.one_end.raw")),
    ("dot", "one end tested against itself",
     changed("narrowed<float>(ends.other_end)", "narrowed<float>(ends.one_end)")),
]


def obligations() -> Iterator[Obligation]:
    for name, fault, mutation in BROKEN:
        yield Obligation(f"{name} with {fault}", partial(prove_broken, name, mutation),
                         Expect.REJECTED)
