"""The algebraic operations with cases, with the formulas that they call as unknowns. Each format's
listing is compared with a model, of which RotationCases.v or BoxCases.v has the theorem.
whole_call.py proves every operation, so the obligations here are only the planted faults."""

import re
from collections.abc import Iterator
from functools import partial

from forms import Piece, form_of, module, source_of
from listed import listing
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation

BOX = "transform_box_outward"
PARTS = {"nlerp": ["is_short_way", "blend"],
         "rotation_between": ["shortest_arc", "cross", "normalize"],
         "matrix_to_quaternion": ["unit_row"],
         BOX: ["coordinate_of_image", "image_reaches"]}

ROTATIONS, BOXES = "composed/rotations.cpp", "composed/boxes.cpp"
# The faults of one group are in different operations, so one listing serves them all.
FAULTS = [
    {"nlerp": ("a real part that is not negated",
               Mutation(ROTATIONS, "-r.z, -r.w}", "-r.z, r.w}")),
     "matrix_to_quaternion": ("a tie that goes to z",
                              Mutation(ROTATIONS, "yy >= zz ? 1", "yy > zz ? 1")),
     BOX: ("NaN for zero times an infinite end",
           Mutation(BOXES, "entry == 0 && !is_finite(end) ? 1 : end", "end")),
     "rotation_between": ("a half turn whose real part is -0",
                          Mutation(ROTATIONS, "return {x, y, z, 0};", "return {x, y, z, -0.0};"))},
    {BOX: ("a step that ignores the sign of a zero",
           Mutation(BOXES, "(has_sign(x) ==", "((x < 0) ==")),
     "rotation_between": ("a half turn for an infinite vector",
                          Mutation(ROTATIONS, "is_all_finite(v) && v !=", "v !="))},
]


def _suffix(is_double: bool) -> str:
    return "f64" if is_double else "f32"


def with_cases(name: str, is_double: bool, *mutations: Mutation) -> Piece:
    """Its `sound` takes a `returns_the_contract` for each of PARTS[name], in that order."""
    suffix, in_format = _suffix(is_double), "Binary64" if is_double else "Binary32"
    listed, = re.findall(rf"^operation {name}_{suffix}\n(.*?)(?=^operation |\Z)",
                         listing("cases", *mutations), re.MULTILINE | re.DOTALL)
    calls = " ".join(f"call_{part}" for part in PARTS[name])
    hypotheses = "".join(f"returns_the_contract {part}_{suffix}.form call_{part} ->\n  "
                         for part in PARTS[name])
    if name == BOX:
        model = f"{name}_model bound_of_image"
        theorem = f"""({name}_is_right {in_format} {calls}) with (furthest := furthest);
    [same_formula | same_formula | intros [] ? ?; same_branches |].
  intros [] ? ?; unfold bound_of_image; generalize furthest; intro; same_branches"""
        unknown = "generalize bound_of_image; intro; "
    else:
        model, theorem, unknown = f"{name}_model {calls}", f"{name}_is_right; same_formula", ""
    text = f"""Section Listed.
Variables {calls} : part.
{listed}
Theorem sound :
  {hypotheses}returns {in_format} ({name}_contract {in_format}) shipped.
Proof.
  intros. apply (as_modelled ({model})).
  {{ intros ? ?. unfold shipped. {unknown}same_branches. }}
  apply {theorem}.
Qed.
End Listed.
Arguments sound {{{calls}}}.
"""
    theory = "BoxCases" if name == BOX else "RotationCases"
    return Piece(("Runner", "CaseContract", "NextFloat", "Cases", theory), text)


def prove(name: str, is_double: bool, *mutations: Mutation) -> Verdict:
    piece = with_cases(name, is_double, *mutations)
    parts = source_of((form_of(f"{part}_{_suffix(is_double)}"), {}) for part in PARTS[name])
    imports = f"From Truevec Require {' '.join(piece.imports)}.\n"
    return coq(parts + imports + module(name, piece), [f"{name}.sound"])


def obligations() -> Iterator[Obligation]:
    for group in FAULTS:
        mutations = [mutation for _, mutation in group.values()]
        for name, (fault, _) in group.items():
            yield Obligation(f"{name} with {fault}", partial(prove, name, False, *mutations),
                             Expect.REJECTED)
