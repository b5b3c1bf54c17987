"""The exact path's digits: Coq proves a model of their arithmetic, and z3 ties the code to it."""

from collections.abc import Iterator
from functools import partial

from obligation import Obligation
from provers import coq
from smt.layouts import Flag, Number, ReturnedView, Span, View, double, header
from smt.ties import Loop, Program, Tie
from traces import Mutation

# Positions are ints. With operands of up to 2^28 digits, none of them overflows.
MOST = 1 << 28
A, B, OUT = View("a", MOST), View("b", MOST), Span("out")
HEADER = header((1 << 31) - 1)
ORDER = Number("order", 8, -1, 2)
ROOM = Number("room", 64, 0, Span.MOST)
WRITES_OUT = {"out": "(stored {model})"}


def operation(name: str, room: str, *loops: Loop) -> Tie:
    return Tie(name, [A, B, OUT], f"({name} {{a}} {{b}} {{out}})", HEADER, WRITES_OUT,
               f"(<= ({room} {{a}} {{b}}) {{out_size}})", {"out": f"({room} {{a}} {{b}})"},
               loops=loops)


TIES = [
    Tie("digit_at", [A, Number("position", 32, -4 * MOST, 4 * MOST)], "(digit_at {a} {position})",
        Number("digit", 64, 0, (1 << 32) - 1)),
    Tie("trim", [Flag("sign"), Number("low", 32, -2 * MOST, 2 * MOST), OUT],
        "(trim {sign} {low} {out_size} {out})", HEADER, WRITES_OUT, loops=[
            Loop("(drop_top_zeros {out} 0 {end})", "end", "{end}", "(<= {end} {out_size})"),
            Loop("(drop_low_zeros {out} {end} {begin})", "begin", "(- {end} {begin})",
                 "(<= 0 {begin})"),
            Loop("(move_down {begin} {end} {i} {out})", "i out", "(- {end} {i})",
                 "(<= {begin} {i})")]),
    Tie("copy", [A, OUT], "(copy {a} {out})", HEADER, WRITES_OUT, rooms={"out": "(count {a})"}),
    Tie("compare_magnitudes", [A, B], "(compare_magnitudes {a} {b})", ORDER, loops=[
        Loop("(compare_digits {a} {b} {position})", "position",
             "(- (+ {position} 1) (Z.min (lowest {a}) (lowest {b})))",
             "(< {position} (end_of {a}))")]),
    Tie("add_ordered", [A, B, OUT], "(add_ordered {a} {b} {out_size} {out})", HEADER, WRITES_OUT,
        "(= {out_size} (Z.max (room_for_sum {a} {b}) (room_for_sum {b} {a})))", loops=[
            Loop("(add_digits {a} {b} {lowest} {out_size} {iterator} {carry} {out})",
                 "iterator position carry out", "(- {out_size} {iterator})",
                 "(and (<= 0 {iterator}) (= {position} (+ {lowest} {iterator}))"
                 " (<= (- 1) {carry} 1))")]),
    Tie("room_for_sum", [A, B], "(room_for_sum {a} {b})", ROOM),
    Tie("assign", [double("bits"), OUT], "(assign {bits} {out})", HEADER, WRITES_OUT,
        "(<= 3 {out_size})", {"out": "3"}),
    operation("add", "room_for_sum"),
    operation("multiply", "room_for_product",
              Loop("(multiply_rows {a} {b} {i} {out})", "i out", "(- (count {a}) {i})",
                   "(<= 0 {i})"),
              Loop("(multiply_row {a} {b} {i} {j} {carry} {out})", "j carry out",
                   "(- (count {b}) {j})", "(and (<= 0 {j}) (<= 0 {carry} 4294967295))")),
    Tie("compare", [A, B], "(compare {a} {b})", ORDER),
    Tie("View::negated", [ReturnedView(), A], "(negated {a})", ReturnedView()),
    Tie("View::is_zero", [A], "(is_zero_view {a})", Flag("is_zero")),
]
PROGRAM = Program('#include "exact/digits.cpp"\n'
                  "auto negated = &truevec::exact::View::negated;\n",
                  ("Arrays", "DoubleBits", "DigitCode"), TIES)

THEOREMS = ["assign_exact", "negated_exact", "add_exact", "multiply_exact", "compare_exact",
            "digits_of_double_correct", "digits_is_zero_correct", "digits_one_correct"]


def fault(function: str, old: str, new: str) -> tuple[str, Mutation]:
    return function, Mutation("exact/digits.cpp", old, new)


def harmless_but_undefined(value: str) -> tuple[str, Mutation]:
    return fault("compare", "  if (sign_of(a) !=",
                 f"  [[maybe_unused]] unsigned unused = {value};\n  if (sign_of(a) !=")


FAULTS = {
    "-0 + 0 is -0": fault("add", "a.negative && b.negative", "a.negative || b.negative"),
    "infinity less infinity is zero": fault("add", "a.is_finite() ? Header{} : kNan", "Header{}"),
    "a product of two digits in 32 bits":
        fault("multiply", "std::uint64_t{a.digits[i]}", "a.digits[i]"),
    "a write beyond the room": fault("multiply", "product, b.count, 0", "product, b.count + 1, 0"),
    "a carry that is lost after 1,000 digits":
        fault("add_ordered", "    ++position;", "    if (++position == lowest + 1000) carry = 0;"),
    "a comparison that skips the last digit":
        fault("compare_magnitudes", "position >=", "position >"),
    "a subnormal with a hidden bit": fault("assign", "biased == 0 ? 0 : kHiddenBit", "kHiddenBit"),
    "a signed overflow": harmless_but_undefined("a.lowest * 8"),
    "a wide shift": harmless_but_undefined("1U << a.count"),
    "a read past the last digit": harmless_but_undefined("a.digits[a.count]"),
    "an unset variable": harmless_but_undefined("unused + 1"),
}


def obligations() -> Iterator[Obligation]:
    yield Obligation("the model is the contract's arithmetic",
                     partial(coq, "From Truevec Require Import Digits.", THEOREMS))
    yield from PROGRAM.obligations(FAULTS)
