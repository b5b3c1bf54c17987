"""The fast paths of frame conversions: their ends enclose the result, and nothing overflows."""

import math
from collections.abc import Iterator
from functools import partial

from listed import prove_goals
from obligation import Expect, Obligation
from provers import Verdict, gappa
from traces import Mutation, Node, Trace, steps, traces

RESTS_ON = ("rounding_tests", "exact_path")

SIGNS = {"add": "+", "sub": "-", "mul": "*", "div": "/"}

# Each input is at most 2 to this power in size. The one divisor is an integer, so at least 1.
MODERATE, FACTOR = 200, 554
EXPONENTS = {
    "small_ratio": (MODERATE, FACTOR + 26, 26),
    "to_float": (MODERATE, MODERATE, MODERATE, FACTOR, FACTOR),
    "to_double": (MODERATE, MODERATE, MODERATE, FACTOR, FACTOR),
    "times_factor": (MODERATE, FACTOR, FACTOR),
    "compare_products": (MODERATE, FACTOR + 26, MODERATE + FACTOR + 1, 26),
    "half_sum": (MODERATE, MODERATE, MODERATE, MODERATE),
    "over_root": (MODERATE, MODERATE, MODERATE, MODERATE, 0),
}

KERNELS = "frames/kernels.inl"
FAULTS = {
    "a ratio that is rounded first":
        Mutation(KERNELS, "x * numerator / denominator", "x * (numerator / denominator)"),
    "a float margin that is too small":
        Mutation("stages/enclosure.inl", "kMargin = margin_for(0)", "kMargin = 0x1p-52"),
    "a double-word margin that is too small": Mutation(KERNELS, "= 0x1p-100", "= 0x1p-106"),
    "a product without the factor's tail":
        Mutation(KERNELS, "product), x, low)", "product), x, Num(0))"),
    "products compared without their residuals":
        Mutation(KERNELS, "abs(gap), gap,", "Num(1), gap,"),
    "a recheck that forgets the factor's tail":
        Mutation(KERNELS, "abs(offset.value), abs(low)", "abs(offset.value), Num(0)"),
}
OVERFLOWING = Mutation(KERNELS, "= 0x1p-100", "= 0x1p300")


def is_nan(node: Node) -> bool:
    return math.isnan(node.value)


def in_coq(node: Node) -> str:
    operands = [in_coq(each) for each in node.operands]
    if node.operation == "input":
        return f"x{node.index}"
    if is_nan(node):
        return "nan"
    if node.operation == "const":
        top, bottom = node.value.as_integer_ratio()
        return f"({top})" if bottom == 1 else f"({top} * pow2 (-{bottom.bit_length() - 1}))"
    if node.operation == "product":
        return f"({operands[0]} * {operands[1]})"
    if node.operation in SIGNS:
        return f"(to_double ({operands[0]} {SIGNS[node.operation]} {operands[1]}))"
    function = {"neg": "-", "abs": "Rabs"}.get(node.operation, node.operation)
    return f"({function} {' '.join(operands)})"


def definition(name: str, trace: Trace) -> str:
    """A trace that can give NaN takes the number that stands for it as its first argument."""
    nan = ["nan"] if any(map(is_nan, steps(*trace.outputs))) else []
    arguments = " ".join([*nan, *map(in_coq, trace.inputs)])
    results = ", ".join(map(in_coq, trace.outputs))
    return f"Definition {name.replace('.', '_')} ({arguments} : R) := ({results})."


def check_bounds(*mutations: Mutation, fused: bool = False) -> Verdict:
    graphs = traces("conversions", *mutations, fused=fused)
    return prove_goals("conversions", *(definition(*each) for each in graphs.items()))


def range_goals(name: str, trace: Trace) -> Iterator[str]:
    """Gives each step a power of two, which Gappa must derive from those of its operands."""
    size: dict[Node, int] = {}
    for node in steps(*trace.outputs):
        if node.operation == "input":
            size[node] = EXPONENTS[name.split(".")[0]][node.index]
        elif node.operation == "const":
            size[node] = math.frexp(node.value)[1]
        elif node.operation == "product":
            size[node] = sum(size[each] for each in node.operands)
        elif node.operation in SIGNS:
            a, b = (size[each] for each in node.operands)
            size[node] = min({"mul": a + b, "div": a}.get(node.operation, max(a, b) + 1), 1023)
            second = f"b in [1, 1b{b}]" if node.operation == "div" else f"|b| <= 1b{b}"
            result = f"float<ieee_64, ne>(a {SIGNS[node.operation]} b)"
            yield f"{{ |a| <= 1b{a} /\\ {second} -> |{result}| <= 1b{size[node]} }}"
        else:  # A sign or a choice: as large as an operand.
            size[node] = max(size[each] for each in node.operands[-2:])


def check_ranges(*mutations: Mutation) -> Verdict:
    graphs = [each for fused in (False, True)
              for each in traces("conversions", *mutations, fused=fused).items()]
    verdicts = map(gappa, {goal for each in graphs for goal in range_goals(*each)})
    return next((verdict for verdict in verdicts if not verdict.proved), Verdict(True))


def obligations() -> Iterator[Obligation]:
    yield Obligation("the ends enclose the result", check_bounds)
    yield Obligation("the fused ends enclose the result", partial(check_bounds, fused=True))
    for name, fault in FAULTS.items():
        yield Obligation(name, partial(check_bounds, fault), Expect.REJECTED)
    yield Obligation("nothing overflows", check_ranges)
    yield Obligation("a bound that overflows", partial(check_ranges, OVERFLOWING), Expect.REJECTED)
