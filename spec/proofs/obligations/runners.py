"""The code that runs the stages of a single call, with the stages as unknowns. whole_call.py proves
every way of every form, so only the model of progress.hpp and the planted faults are here."""

from collections.abc import Iterator
from functools import partial

from forms import form_of, source_of
from listed import listing, prove_goals
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation
from ways import label_for, ways_of

EVALUATE, PROGRESS, WIDE = "stages/evaluate.hpp", "stages/progress.hpp", "calls/wide_call.inl"
BROKEN_WAYS = [
    ("cross_f32", "lanes that test one end against itself",
     Mutation(WIDE, "(ends[0].other_end)", "(ends[0].one_end)")),
    ("dot_f32", "a fused call that tests one end against itself",
     Mutation("calls/fused_call.inl", "static_cast<float>(other)", "static_cast<float>(one)")),
    ("dot_f64", "an estimate beyond its limit",
     Mutation(EVALUATE, "if (is_moderate<F>(inputs)) [[likely]] {\n      if", "{\n      if")),
    ("cross_f64", "lanes beyond their limit",
     Mutation(WIDE, "refuse_immoderate<F>(ends, std::array{widened(args.lanes)...});", "")),
    ("cross_f32", "axes that are turned the wrong way",
     Mutation("calls/across_axes.inl", "0x09", "0x52")),
    ("dot_f32", "no exact path",
     Mutation(EVALUATE, "exact::settle(F::kTape, inputs.data(), progress.outputs.data(), "
                        "progress.in_doubt);", "")),
    ("transform_point_f32", "ends that are rounded to doubles first",
     Mutation(EVALUATE, "ends_for<typename F::Float>", "ends_for<double>")),
    ("cross_f64", "the exact path of another tape",
     Mutation(EVALUATE, "settle(F::kTape", "settle(F::OneComponent::kTape")),
    ("rotate_f64", "one end of a lane handed on twice",
     Mutation("calls/lane_stages.inl", "found[i].other_end", "found[i].one_end")),
    ("add_f64", "any NaN", Mutation(EVALUATE, "return canonical(number);", "return number;")),
]
BROKEN_PROGRESS = {
    "an output that counts as known when it is not":
        Mutation(PROGRESS, "if (known) outputs[i] = *known,", "if (known) outputs[i] = *known;"),
    "a NaN that is not the contract's":
        Mutation(PROGRESS, "outputs[i] = canonical(", "outputs[i] = ("),
    "the ninth output from the first ends":
        Mutation(PROGRESS, "<Float>(ends[i])", "<Float>(ends[i & 7])"),
    "a sign of -0": Mutation(PROGRESS, "outputs[0] + 0", "outputs[0]"),
}


def prove_ways(label: str, *mutations: Mutation) -> Verdict:
    form = form_of(label)
    ways = ways_of(form, *mutations, only=form.name)
    labels = {label, *(label_for(form, stage) for way in ways for stage in way.stages)}
    source = source_of((form_of(each), {}) for each in sorted(labels))
    source += "From Truevec Require Import Runner.\n" + "".join(way.theorem(form) for way in ways)
    return coq(source, [f"{way.name}_if" for way in ways])


def prove_progress(*mutations: Mutation) -> Verdict:
    return prove_goals("progress", listing("progress", *mutations))


def obligations() -> Iterator[Obligation]:
    yield Obligation("the shipped progress is the model's", prove_progress)
    for label, fault, mutation in BROKEN_WAYS:
        yield Obligation(f"{label} with {fault}", partial(prove_ways, label, mutation),
                         Expect.REJECTED)
    for fault, mutation in BROKEN_PROGRESS.items():
        yield Obligation(f"progress with {fault}", partial(prove_progress, mutation),
                         Expect.REJECTED)
