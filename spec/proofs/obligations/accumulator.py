"""The Accumulator: Coq proves a model of its long sum, and z3 ties the code to the model."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from obligation import Obligation
from provers import coq
from smt.layouts import (Number, ReturnedView, Span, Structure, Terms, double, elements,
                         signed, with_unknown_array)
from smt.memory import Block, Memory, Pointer, Value, as_pointer
from smt.ties import ANYTHING, Loop, Program, Tie
from traces import Mutation

RESTS_ON = ("sum_rounding",)

WORDS = 135
LARGEST_WORD = (1 << 62) + (1 << 32)
COUNTERS = Structure(8, {0: signed("pieces", 32), 4: signed("seen", 32)})


@dataclass(frozen=True)
class LongSum:
    """A pointer to a LongSum<2>, or to the Accumulator that holds one."""
    name: str
    is_writable: bool = True
    same_as: str = ""

    def unknown(self, memory: Memory) -> tuple[list[Value], Memory]:
        if self.same_as:
            return [Pointer(self.same_as)], memory
        cells = dict(enumerate(COUNTERS.any(memory.script), 8 * WORDS))
        block = Block(cells, is_writable=self.is_writable)
        return [Pointer(self.name)], with_unknown_array(memory, self.name, 64, str(WORDS), block)

    def terms(self, arguments: list[Value], memory: Memory) -> Terms:
        start = as_pointer(arguments.pop(0))
        memory.require_room(start, str(WORDS))
        counters = COUNTERS.terms_in(memory.bytes_at(start.moved(8 * WORDS), 8), memory.script)
        whole = f"(LongSum {elements(memory, start, 64)} {' '.join(counters)})"
        return {} if self.same_as else {self.name: whole}

    def written(self, place: Pointer, term: str, memory: Memory) -> Memory:
        return memory.with_array(place, f"(words {term})").stored(
            place.moved(8 * WORDS), COUNTERS.made(term, memory.script))


class Room:
    """A LongSum<2>::Digits, whose contents matter only through the view of them."""
    name = "room"

    def unknown(self, memory: Memory) -> tuple[list[Value], Memory]:
        return [Pointer(self.name)], with_unknown_array(memory, self.name, 32, str(WORDS), Block())

    def terms(self, arguments: list[Value], memory: Memory) -> Terms:
        return {self.name: elements(memory, as_pointer(arguments.pop(0)), 32)}


def room_for(pieces: int, name: str = "s") -> str:
    return f"(has_room (words {{{name}}}) (pieces {{{name}}}) {pieces})"


def words_within(theorem: str, name: str, bound: int, first: str, last: str) -> str:
    return f"({theorem} (words {{{name}}}) {bound} {first} {WORDS} {last})"


S, WRITES_S = LongSum("s"), {"s": "{model}"}
STATE = "(words {s}) (pieces {s})"
PIECE = "{piece} {exponent}"
LESS_ROOM = [f"(less_room {STATE} {spare} 1)" for spare in (2, 3)]
SMALL = f"(room_within {STATE} 0)"
CARRIED = f"(within (words {{s}}) {1 << 32} {{i}} {WORDS})"
ENDS = f"(<= 0 {{begin}} {{end}} {WORDS})"


def merge_loop(model: str, other: str, *facts: str) -> Loop:
    return Loop(model, "i s", f"(- {WORDS} {{i}})", f"(and (<= 0 {{i}}) {CARRIED})", [
        words_within("within_at", "s", 1 << 32, "{i}", "{i}"),
        words_within("within_rest", "s", 1 << 32, "{i}",
                     f"(+ (select (words {{s}}) {{i}}) (select (words {{{other}}}) {{i}}))"),
        *facts], within="LongSum<2>::merge")


def scan(model: str, changes: str) -> Loop:
    return Loop(model, changes, "(- {end} {begin})", ENDS, within="digits_of")


TIES = [
    Tie("carry", [Span("w", 64)], "(carried {w} {w_size})", leaves={"w": "{model}"},
        requires=f"(and (< 0 {{w_size}}) (within {{w}} {LARGEST_WORD} 0 {{w_size}}))", loops=[Loop(
            "(carry_from (- {w_size} 1) {iterator} {excess} {w})", "iterator excess w",
            "(- {w_size} 1 {iterator})",
            f"(and (<= 0 {{iterator}}) (<= (abs {{excess}}) {1 << 31})"
            f" (within {{w}} {LARGEST_WORD} {{iterator}} {{w_size}}))",
            [f"(within_at {{w}} {LARGEST_WORD} {{iterator}} {{w_size}} {{iterator}})",
             f"(within_rest {{w}} {LARGEST_WORD} {{iterator}} {{w_size}}"
             f" (mod (+ {{excess}} (select {{w}} {{iterator}})) {1 << 32}))"])]),
    Tie("decoded<double>", [double("bits")], "(decoded {bits})", Structure(12, {
        0: Number("whole_part", 64, 1 - (1 << 53), (1 << 53) - 1),
        8: Number("scale", 32, -1074, 972)})),
    Tie("LongSum<2>::add_piece",
        [S, Number("piece", 64, -1 << 54, 1 << 54), Number("exponent", 32, -2148, 1994)],
        f"(add_piece {{s}} {PIECE})", leaves=WRITES_S, requires=room_for(1), facts=[
            f"(room_within {STATE} 1)", f"(room_to_place {STATE} 1 {PIECE})", *LESS_ROOM,
            *(f"(add_piece_room {{s}} {PIECE} {spare})" for spare in (1, 2)),
            *(words_within("within_at", "s", LARGEST_WORD, "0", f"(+ (word_of {{exponent}}) {up})")
              for up in (0, 1))]),
    Tie("Accumulator::add", [S, double("x")], "(add_number {s} {x})", leaves=WRITES_S,
        requires=room_for(1)),
    Tie("Accumulator::add_product", [S, double("a"), double("b")], "(add_product {s} {a} {b})",
        leaves=WRITES_S, requires=room_for(3)),
    Tie("Accumulator::merge", [S, LongSum("other", is_writable=False)], "(merge {s} {other})",
        leaves=WRITES_S, requires=f"(and {room_for(0)} {room_for(0, 'other')})",
        facts=[SMALL, "(room_within (words {other}) (pieces {other}) 0)",
               f"(room_to_merge {STATE} (words {{other}}) (pieces {{other}}))"],
        loops=[merge_loop("(add_words (words {other}) {i} (words {s}))", "other",
                          words_within("within_at", "other", LARGEST_WORD, "0", "{i}"))]),
    Tie("Accumulator::merge", [S, LongSum("other", same_as="s")], "(merge_itself {s})",
        leaves=WRITES_S, requires=room_for(0), facts=[SMALL, f"(room_to_merge {STATE} {STATE})"],
        loops=[merge_loop("(double_words {i} (words {s}))", "s")]),
    Tie("LongSum<2>::value", [ReturnedView(), LongSum("s", is_writable=False), Room()],
        "(sum_view {s} {room})", ReturnedView(), {"room": ANYTHING}, room_for(0), facts=[SMALL],
        loops=[
            scan("(drop_low_fours (words {s}) {end} {begin})", "begin"),
            scan("(drop_top_fours (words {s}) {begin} {end})", "end"),
            scan("(drop_low_zeros (words {s}) {end} {begin})", "begin"),
            scan("(drop_top_zeros (words {s}) {begin} {end})", "end"),
            scan("(drop_low_zeros {room} {end} {begin})", "begin"),
            scan("(drop_top_zeros {room} {begin} {end})", "end"),
            Loop("(write_words (words {s}) {sign} {end} {i} {excess} {room})", "i excess room",
                 "(- {end} {i})", f"(and (<= 0 {{i}}) (<= (abs {{excess}}) {1 << 31}))",
                 [words_within("within_at", "s", LARGEST_WORD, "0", "{i}")],
                 within="digits_of::$_1::operator()")]),
]
PROGRAM = Program('#include "sums/accumulator.cpp"\n#include "sums/long_sum.cpp"\n',
                  ("Arrays", "DoubleBits", "DigitCode", "SumCode", "SumWords"), TIES)

THEOREMS = ["accumulator_exact", "accumulator_has_room", "sum_in_any_order", "merged_spec",
            "within_at", "within_rest", "room_to_place", "room_to_merge"]

LONG_SUM = "sums/long_sum.hpp"
FAULTS = {
    "zero times infinity is an infinity": ("Accumulator::add_product", Mutation(
        LONG_SUM, "is_nan(a) || is_nan(b) || is_zero", "is_nan(a) || is_nan(b)")),
    "+0 counts as -0": ("Accumulator::add", Mutation(
        LONG_SUM, "significand == 0 && has_sign(number)", "significand == 0")),
    "carries that come too seldom": ("LongSum<2>::add_piece", Mutation(
        LONG_SUM, "kPiecesPerCarry = 512", "kPiecesPerCarry = 1024")),
    "a merge that does not carry first": ("Accumulator::merge", Mutation(
        LONG_SUM, "other) {\n    carry(words_);", "other) {")),
    "a top word that carries into none": ("LongSum<2>::value", Mutation(
        "sums/long_sum.cpp", "std::min(end + 1,", "std::min(end,")),
}


def obligations() -> Iterator[Obligation]:
    yield Obligation("the model holds the exact sum",
                     partial(coq, "From Truevec Require Import SumWords Accumulator.", THEOREMS))
    yield from PROGRAM.obligations(FAULTS)
