// The stages of a user's formula: what each of them settles, and what it must leave in doubt.
#include <limits>
#include <vector>

#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "support/flat_formula.hpp"
#include "support/targets.hpp"

namespace truevec::test::formula_stages_test {
namespace {

using scalar::Stage;

// Compares the result with the oracle's, and returns the stage that gave it. The function takes a
// list of Symbols, or of the oracle's numbers.
template <class Float>
Stage checked_stage(const auto& function, const std::vector<Float>& inputs) {
  const symbolic::FlatFormula formula(
      inputs.size(), [&](const std::vector<Symbol>& x) { return std::vector{function(x)}; });
  const FormulaRuns<Float> runs{formula};
  const oracle::Real exact = function(std::vector<oracle::Real>(inputs.begin(), inputs.end()));
  EXPECT_EQ(bits_of(runs.singly(inputs).at(0)), bits_of(exact.rounded<Float>()))
      << testing::PrintToString(inputs);
  if (runs.is_settled_at_once(inputs)) return Stage::kEstimate;
  return symbolic::settle_doubts(formula.program(), inputs.data(), runs.blank().data());
}

template <class Float>
void expect_short_ties_at_once() {
  // The first two add up to a tie, and so do the last two and all four.
  constexpr Float kHalfUlp = std::numeric_limits<Float>::epsilon() / 2;
  const auto expect = [](const char* name, const auto& function) {
    EXPECT_EQ(checked_stage<Float>(function, {1, kHalfUlp, 1, kHalfUlp}), Stage::kEstimate) << name;
  };
  expect("over 2", [](const auto& x) { return (x[0] + x[1]) / 2; });
  expect("times a half", [](const auto& x) { return (x[0] + x[1]) * 0.5f; });
  expect("doubled", [](const auto& x) { return 2 * x[0] + 2 * x[1]; });
  expect("two sums", [](const auto& x) { return (x[0] + x[1]) + (x[2] + x[3]); });
  expect("compared", [](const auto& x) { return select(x[0] + x[1] == x[2] + x[3], x[0], x[1]); });
}

// Spec: formula.first-stage
TEST(FormulaStages, TheFirstSettlesTiesInSumsOfInputsAndTheirHalves) {
  for_each_target([] { expect_short_ties_at_once<float>(), expect_short_ties_at_once<double>(); });
}

// Spec: formula.first-stage
TEST(FormulaStages, TheFirstSettlesTiesInProductsWithLongConstants) {
  const auto times_31_bits = [](const auto& x) { return x[0] * 0x40000001; };
  const auto times_odd_float = [](const auto& x) { return x[0] * 0x1.000002p0f; };
  for_each_target([&] {
    EXPECT_EQ(checked_stage<float>(times_odd_float, {1.5f}), Stage::kEstimate);
    EXPECT_EQ(checked_stage<double>(times_31_bits, {1 + 0x1p-23}), Stage::kEstimate);
  });
}

// Spec: formula.value, formula.first-stage
TEST(FormulaStages, OnlyAPowerOfTwoScalesWithoutLoss) {
  // Each result is what the product or the quotient would lose in one double.
  for (const float factor : {1.5f, 3.0f, 5.0f, -6.0f, 0x1.000002p0f}) {
    SCOPED_TRACE(factor);
    checked_stage<double>([=](const auto& x) { return x[0] * factor - x[1]; }, {0.1, 0.1 * factor});
    checked_stage<double>([=](const auto& x) { return x[0] / factor - x[1]; }, {0.1, 0.1 / factor});
  }
}

// Spec: formula.value, formula.first-stage
TEST(FormulaStages, WhatASumLosesStaysInItsRadius) {
  const auto sum = [](const auto& x) { return (x[0] + x[1]) + (x[2] + x[3]) + x[4]; };
  for_each_target([&] {
    // All cancels but the least term, which neither one double nor a pair can keep.
    for (const float least : {0x1p-140f, -0x1p-140f}) {
      const std::vector<float> floats{1, 0x1p-60f, -1, least, -0x1p-60f};
      const std::vector<double> doubles(floats.begin(), floats.end());
      checked_stage(sum, floats), checked_stage(sum, doubles);
      checked_stage([&](const auto& x) { return sum(x) * 0; }, floats);
      checked_stage([&](const auto& x) { return sum(x) * 0; }, doubles);
    }
  });
}

// Spec: formula.later-stages
TEST(FormulaStages, KindsSettleZerosInfinitiesAndNan) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const auto quotient = [](const auto& x) { return x[0] / x[1]; };
  EXPECT_EQ(checked_stage<double>(quotient, {-3, kInfinity}), Stage::kSpecials);
  EXPECT_EQ(checked_stage<double>(quotient, {kInfinity, -3}), Stage::kSpecials);
  EXPECT_EQ(checked_stage<double>(quotient, {kInfinity, kInfinity}), Stage::kSpecials);
  EXPECT_EQ(checked_stage<double>(quotient, {3, 0}), Stage::kSpecials);
}

// Spec: formula.later-stages
TEST(FormulaStages, PairsSettleExactZerosAndTheChoicesAroundThem) {
  const auto zero = [](const auto& x) { return x[0] * x[0] * x[1] - x[0] * (x[0] * x[1]); };
  const auto if_zero = [&](const auto& x) { return select(zero(x) == 0, x[0], x[1]); };
  // The compared number is not exact, but it is far from zero.
  const auto if_negative = [&](const auto& x) {
    return select(x[0] / x[1] * x[1] < 0, zero(x), x[1]);
  };
  EXPECT_EQ(checked_stage<double>(zero, {-5, 3}), Stage::kPairs);
  EXPECT_EQ(checked_stage<double>(if_zero, {-5, 3}), Stage::kPairs);
  EXPECT_EQ(checked_stage<double>(if_negative, {-5, 3}), Stage::kPairs);
}

// Spec: formula.pure, formula.first-stage
TEST(FormulaStages, ALongFormulaWithFewLiveValuesNeedsFewSlots) {
  const Formula polynomial([](Symbol x, Symbol y) {
    Symbol sum = y;
    for (int i = 0; i < 300; ++i) sum = sum * x + y;
    return sum;
  });
  const symbolic::Program& program = flat_formula_of(polynomial).program();
  // The inputs, a zero, the sum and a product.
  EXPECT_LE(program.for_floats.slot_count, 5);
  EXPECT_LE(program.for_doubles.slot_count, 5);
}

}  // namespace
}  // namespace truevec::test::formula_stages_test
