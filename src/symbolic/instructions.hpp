// What the first stage runs: a formula's steps on a few slots, each in the cheapest form that its
// operands allow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace truevec::symbolic {

struct Program;

// A "plain" operand is an input or a constant, perhaps negated. An "exact" one has no radius.
enum class Code : std::uint8_t {
  // Each product is followed by c plus it, and by c minus it.
  kTimesPlain,
  kPlusTimesPlain,
  kMinusTimesPlain,  // Both are plain.
  kTimesExact,
  kPlusTimesExact,
  kMinusTimesExact,  // The second is exact.
  kTimes,
  kPlusTimes,
  kMinusTimes,
  kPlusPlain,
  kMinusPlain,
  kPlus,
  kMinus,
  kPlusMeasured,
  kMinusMeasured,  // The radius grows only by what is really lost.
  kShift,          // Times a power of two, well within the range.
  kNegate,
  kAbs,
  kInverse,
  kRoot,
  kSelect,  // a if c has one of the signs, and otherwise b.
};

using Slot = std::uint16_t;

struct Instruction {
  Code code = Code::kPlus;
  std::uint8_t signs = 0;
  Slot result = 0, a = 0, b = 0, c = 0;
};

// The first slots hold the inputs, and the next the constants. Nothing overwrites those.
struct Instructions {
  std::vector<double> constants;
  std::vector<Instruction> list;
  std::vector<Slot> outputs;
  std::size_t slot_count = 0;
};

Instructions lowered(const Program& program, bool in_pairs);

}  // namespace truevec::symbolic
