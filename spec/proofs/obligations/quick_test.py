"""The arrays' quick test, which looks at an approximation in place of its two ends."""

from collections.abc import Iterator
from functools import partial

from listed import listing, prove_goals
from obligation import Expect, Obligation
from provers import Verdict
from traces import Mutation, traces

TEST = "stages/block_rounding.inl"
FAULTS = {
    "a reach of 32 units": Mutation(TEST, "kReach = 64", "kReach = 32"),
    "a period that misses the midpoints": Mutation(TEST, "kPeriod = 1 << 28", "kPeriod = 1 << 29"),
    "a component that is not looked at":
        Mutation(TEST, "clearance(lower[i], upper[i])", "clearance(lower[i / 2], upper[i / 2])"),
    "halves that change places":
        Mutation(TEST, "narrow(lower[i], upper[i])", "narrow(upper[i], lower[i])"),
    "ends that are further apart than its reach":
        Mutation("stages/enclosure.inl", "roundings + 4, 32", "roundings + 4, 128"),
}


def check(*mutations: Mutation) -> Verdict:
    """The error bounds are about the ends, so each must be the approximation times a constant."""
    factors: set[tuple[float, ...]] = set()
    in_test = [each for each in mutations if each.file == TEST]
    graphs = (traces("operations", fused=True) if len(in_test) == len(mutations) else
              traces("operations", *mutations, only="length"))
    for name, trace in graphs.items():
        if not name.endswith(".approximate"):
            continue
        count = len(trace.outputs) // 3
        for i, value in enumerate(trace.outputs[:count]):
            ends = trace.outputs[count + 2 * i:][:2]
            if any(end.operation != "mul" or end.operands[0] is not value for end in ends):
                return Verdict(False, f"the ends of {name} are not multiples of it")
            factors.add(tuple(end.operands[1].value for end in ends))
    if len(factors) != 1:
        return Verdict(False, f"there should be one pair of factors, not {factors}")
    constants = ("Definition {}_end := ({} / {})%R.".format(name, *value.as_integer_ratio())
                 for name, value in zip(("low", "high"), factors.pop()))
    return prove_goals("quick_test", *constants, listing("quick_test", *in_test))


def obligations() -> Iterator[Obligation]:
    yield Obligation("what is accepted is certain", check)
    for name, fault in FAULTS.items():
        yield Obligation(name, partial(check, fault), Expect.REJECTED)
