"""The exact path's types: every sum, difference and product that the library compiles fits."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from listed import compiler_for
from obligation import Expect, Obligation
from provers import Verdict, coq
from traces import Mutation
from workspace import ROOT, ToolFailure, once, output_of, run

INCLUDE = re.compile(r'#include "(.+)"')
INSTANCE = re.compile(r"truevec::exact::operator([-+*])<(-?\d+, -?\d+), (-?\d+, -?\d+)>\(")
KINDS = {"+": "sum", "-": "difference", "*": "product"}
LEMMAS = {
    "sum": "sum_rule_sound",
    "difference": "difference_rule_sound",
    "product": "product_rule_sound",
    "doubles": "double_rule_sound",
}

FIXED = "exact/fixed.hpp"
FAULTS = {
    "a sum without its carry": Mutation(FIXED, "Fixed<kLow, kHigh + 1>", "Fixed<kLow, kHigh>"),
    "doubles without their last bit": Mutation(FIXED, "Fixed<-1074, 1024>", "Fixed<-1073, 1024>"),
    "an array without spare digits, by the compiler":
        Mutation(FIXED, "kRoom = kMostDigits + 2", "kRoom = kMostDigits"),
}


def uses_fixed(source: Path, seen: frozenset[Path] = frozenset()) -> bool:
    """Whether it includes fixed.hpp, through however many headers."""
    included = {ROOT / "src" / name for name in INCLUDE.findall(source.read_text(encoding="utf-8"))}
    return ROOT / "src" / FIXED in included or any(
        uses_fixed(each, seen | included) for each in included - seen if each.exists())


@once
def instances() -> list[tuple[str, str, str]]:
    """Each operator with its operands' widths. Unoptimised objects keep a symbol for each."""
    found: set[tuple[str, str, str]] = set()
    with compiler_for() as (folder, compiler):
        for source in sorted((ROOT / "src").rglob("*.cpp")):
            if uses_fixed(source):
                output_of(*compiler, "-O0", "-c", "-o", folder / "exact.o", source)
                found.update(INSTANCE.findall(output_of("nm", "-C", folder / "exact.o")))
    if {sign for sign, _, _ in found} != KINDS.keys():
        raise ToolFailure("nm does not list the operators of the exact path")
    return sorted(found)


def claims_program() -> str:
    calls = "".join(f"claim_{KINDS[sign]}<Fixed<{a}>, Fixed<{b}>>();\n"
                    for sign, a, b in instances())
    return ('#include "widths.hpp"\nusing namespace truevec::listing;\n'
            f"using truevec::exact::Fixed;\nint main() {{\nclaim_leaves();\n{calls}}}\n")


def check(*mutations: Mutation) -> Verdict:
    with compiler_for(*mutations) as (folder, compiler):
        (folder / "claims.cpp").write_text(claims_program())
        status, output = run(*compiler, "-o", folder / "claims", folder / "claims.cpp")
        if status != 0:
            if re.search("static.assert(ion)? failed", output):
                return Verdict(False, output)
            raise ToolFailure(output)
        claims = output_of(folder / "claims").splitlines()
    goals = {f"claim{number}": claim for number, claim in enumerate(claims)}
    source = "From Coq Require Import ZArith.\nFrom Truevec Require Import Widths.\n" + "".join(
        f"Theorem {name} : holds_{claim}.\n"
        f"Proof. apply {LEMMAS[claim.split()[0]]}. now vm_compute. Qed.\n"
        for name, claim in goals.items())
    return coq(source, [*goals, "one_is_stored"])


def obligations() -> Iterator[Obligation]:
    yield Obligation("every result fits its type and its array", check)
    for name, fault in FAULTS.items():
        yield Obligation(name, partial(check, fault), Expect.REJECTED)
