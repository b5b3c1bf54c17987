"""The first stages as array forms run them, where whole_call.py has no single call that does.
The loops around them are only tested."""

from collections.abc import Iterator
from functools import partial

from forms import Form, Piece, form_of, source_of
from obligation import Obligation
from obligations.specials import specials
from obligations.whole_call import PIECES
from provers import Verdict, coq
from traces import listed_names
from ways import label_for, ways_of

RESTS_ON = ("rounding_tests", "quick_test")

OPERATIONS_PER_RUN = 16


def stages_in_lanes(form: Form) -> list[str]:
    """Compact forms have lanes only where those can fuse."""
    if "native" in form.traits:
        return ["native"]
    if "compact" in form.traits:
        return ["fused_estimate", *(["fused_recheck"] if form.is_double else [])]
    return ["estimate", "fused_estimate", "recheck", "fused_recheck"]


def pieces_of(whole: Form) -> Iterator[tuple[Form, dict[str, Piece]]]:
    proved = {(label_for(whole, stage), stage.removesuffix("_x"))
              for way in ways_of(whole) for stage in way.stages}
    has_component = "componentwise" in whole.traits and whole.gives == "Numbers"
    for form in [whole, *([form_of(label_for(whole, "_x"))] if has_component else [])]:
        pieces = {stage: PIECES[stage](form) for stage in stages_in_lanes(form)
                  if (form.label, stage) not in proved}
        if form is whole and "native" not in form.traits:
            pieces["fused_specials"] = specials(form, fused=True)
        yield form, pieces


def prove_stages(names: list[str]) -> Verdict:
    modules = [each for name in names for suffix in ("f32", "f64")
               for each in pieces_of(form_of(f"{name}_{suffix}"))]
    return coq(source_of(modules),
               [f"{form.label}.{stage}.sound" for form, pieces in modules for stage in pieces])


def obligations() -> Iterator[Obligation]:
    names = [name for name in listed_names("OPERATION", "PREDICATE", "FORMULA") if name != "angle"]
    for first in range(0, len(names), OPERATIONS_PER_RUN):
        batch = names[first:first + OPERATIONS_PER_RUN]
        yield Obligation(", ".join(batch), partial(prove_stages, batch))
