// What holds of each step of a tape, whatever the inputs. spec/method.md derives these rules.
#pragma once

#include <algorithm>
#include <bit>
#include <limits>

#include "formula/tape.hpp"

namespace truevec::formula {

inline constexpr int kDoubleDigits = std::numeric_limits<double>::digits;

// A sum that can cancel is only divided by, or has its root taken, if it is more than its magnitude
// over this. Otherwise the estimate gives up.
inline constexpr int kMostCancellation = 1 << 10;
// Pairs of doubles have bits to spare for this many times more.
inline constexpr int kMoreInPairs = 2;

// Up to this count, the terms of higher order in an error bound are worth less than one rounding.
inline constexpr int kMostRoundings = 1 << 20;

// What decides how a step is computed. The magnitude of a step is its formula with the size of each
// term, which is what its error scales with.
struct Traits {
  bool exact = true;            // In doubles, nothing up to here rounds.
  bool relative = true;         // Its magnitude is its own size, so even its sign is right.
  bool never_negative = false;  // As a real number: the root of -0 is still -0.
  bool polynomial = true;
};

struct Facts {
  Traits is{};
  int roundings = 0;           // In doubles it is off by this many u = 2^-53 of its magnitude.
  bool rounds = false;         // This step itself can.
  bool doubtful_zero = false;  // A zero may have taken its sign from a sum that cancelled.
  int bits = kDoubleDigits;    // Significant ones; 0 for a power of two.
};

constexpr unsigned size_of(int number) { return static_cast<unsigned>(std::max(number, -number)); }
constexpr int width_of(int number) { return 32 - std::countl_zero(size_of(number)); }

constexpr int relative_roundings(const Facts& a, bool in_pairs) {
  return a.is.relative ? a.roundings
                       : (a.roundings * kMostCancellation + 1) * (in_pairs ? kMoreInPairs : 1);
}

constexpr Facts facts_of_sum(const Facts& a, const Facts& b, bool adds_up) {
  const bool relative = (a.is.exact && b.is.exact) || (adds_up && a.is.relative && b.is.relative);
  return {{false, relative, adds_up, a.is.polynomial && b.is.polynomial},
          std::max(a.roundings, b.roundings) + 1,
          true,
          a.doubtful_zero || b.doubtful_zero};
}

constexpr Facts facts_of_product(const Facts& a, const Facts& b, bool is_square) {
  const bool rounds = a.bits + b.bits > kDoubleDigits, relative = a.is.relative && b.is.relative;
  const int roundings = a.roundings + b.roundings + (rounds ? 1 : 0);
  return {{roundings == 0, relative, is_square || (a.is.never_negative && b.is.never_negative),
           a.is.polynomial && b.is.polynomial},
          roundings,
          rounds,
          !relative,
          std::min(a.bits + b.bits, kDoubleDigits)};
}

// Pairs of doubles are off by 16 u^2 times the square of the count. To keep that so, an inverse and
// a root count for more in them.
constexpr Facts facts_of(const Step& step, Facts a, const Facts& b, int digits) {
  const bool in_pairs = digits == kDoubleDigits;
  switch (step.op) {
    case Op::kInput:
      return {.bits = digits};
    case Op::kConstant:
      return {.is = {.never_negative = step.number >= 0},
              .bits = std::has_single_bit(size_of(step.number)) ? 0 : width_of(step.number)};
    case Op::kAdd:
      return facts_of_sum(a, b, a.is.never_negative && b.is.never_negative);
    case Op::kSubtract:
    case Op::kSlack:
      return facts_of_sum(a, b, false);
    case Op::kNegate:
    case Op::kAbs:
      a.is.never_negative = step.op == Op::kAbs;
      a.roundings += in_pairs && step.op == Op::kAbs && !a.is.exact ? 1 : 0;
      a.rounds = false;
      return a;
    case Op::kMultiply:
      return facts_of_product(a, b, step.a == step.b);
    case Op::kDivide: {
      const Facts inverse{{false, true, b.is.never_negative, false},
                          (relative_roundings(b, in_pairs) + 1) * (in_pairs ? 2 : 1)};
      return facts_of_product(a, inverse, false);
    }
    case Op::kRoot: {
      const int before = relative_roundings(a, in_pairs);
      return {{false, true, true, false}, (in_pairs ? before : (before + 1) / 2) + 1, true};
    }
    case Op::kOneIfZero:
      return {{a.is.exact, true, a.is.never_negative, a.is.polynomial},
              relative_roundings(a, in_pairs)};
    case Op::kAngle:
      return {{false, true, true, false}, 16, true};
    case Op::kSelect:
      break;
  }
  return {};
}

// `digits` is the precision of the inputs.
constexpr std::array<Facts, kMostSteps> facts_of(const Tape& tape, int digits) {
  std::array<Facts, kMostSteps> facts{};
  for (Index i = 0; i < tape.size; ++i)
    facts[i] = facts_of(tape.steps[i], facts[tape.steps[i].a], facts[tape.steps[i].b], digits);
  return facts;
}

}  // namespace truevec::formula
