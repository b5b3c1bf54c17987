// The parts of the fast stages, each alone. A bound that is too small seldom changes a rounded
// result, so these tests compare the bounds themselves with MPFR.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>

#include <gtest/gtest.h>
#include <truevec/truevec.hpp>

#include "conformance/generate/random.hpp"
#include "formula/leaves.hpp"
#include "stages/evaluate.hpp"
#include "support/mpfr_number.hpp"

namespace truevec::scalar::bounds_test {

#include "stages/sign_filter.inl"
#include "stages/tuned/pair_balls.inl"

using conformance::Random;
using formula::Form;
using formula::Symbol;
using test::Mpfr;

double nearest(const Mpfr& exact) { return exact.to_double(MPFR_RNDN); }

// The centre for a side of 0, and the edges for -1 and 1.
Mpfr point_of(const Pair<double>& pair, double side) {
  return Mpfr(pair.high) + Mpfr(pair.low) + Mpfr(side * pair.bound);
}

testing::AssertionResult holds(const Pair<double>& pair, const Mpfr& exact) {
  const Mpfr error = abs(point_of(pair, 0) - exact);
  if (error <= Mpfr(pair.bound)) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << pair.high << " is off by " << nearest(error) << ", and its bound is " << pair.bound;
}

bool is_between(const Enclosure<double>& ends, const Mpfr& exact) {
  const auto [lower, upper] = std::minmax(ends.one_end, ends.other_end);
  return Mpfr(lower) <= exact && exact <= Mpfr(upper);
}

constexpr Symbol quotient_less(Symbol a, Symbol b, Symbol c, Symbol divisor, Symbol term) {
  return (a + b - c) / divisor - term;
}

// Spec: method.estimate
TEST(StageBounds, HoldAQuotientBetweenSumsThatCancel) {
  Random random(1, {"quotient"}, 0);
  const auto draw = [&] { return static_cast<float>(random.signed_magnitude(-30, 30)); };
  for (int i = 0; i < 500; ++i) {
    const float a = i == 0 ? 0 : draw(), b = i == 0 ? 0 : draw(), c = i % 2 == 0 ? b : draw();
    const float divisor = draw();
    const float term = (a + b - c) / divisor;
    const Mpfr exact = (Mpfr(a) + Mpfr(b) - Mpfr(c)) / Mpfr(divisor) - Mpfr(term);
    const std::array<double, 5> inputs{a, b, c, divisor, term};
    ASSERT_TRUE(is_between(estimate(Form<quotient_less, float>(), inputs)[0], exact)) << i;
    ASSERT_TRUE(holds(bounded_pairs<Form<quotient_less, double>>(inputs)[0], exact)) << i;
  }
}

// Spec: method.estimate
TEST(StageBounds, OfADotProductInDoublesAreTheDocumentedOnes) {
  constexpr double kCount = 3, kMagnitude = 4 + 10 + 18;
  const std::array<double, 6> inputs{1, 2, 3, 4, -5, 6};
  const Pair<double> pair = bounded_pairs<Form<formula::dot, double>>(inputs)[0];
  EXPECT_EQ(pair.bound, 16 * (kCount + 1) * (kCount + 1) * 0x1p-106 * kMagnitude);
}

// Spec: method.sign-filter
TEST(StageBounds, OfTheSignFilterAreTheDocumentedOnes) {
  constexpr double kCount = 9, kTerms = 6, kLengthOfLeaves = 7;
  constexpr double kBound =
      0x1p-52 * (kCount + 1) * kTerms * kLengthOfLeaves * kLengthOfLeaves * kLengthOfLeaves;
  const std::array<double, 12> points{1, 1, 1, 3, 1, 1, 1, 4, 1, 1, 1, 7};
  EXPECT_EQ(filtered(Form<formula::orientation, double>(), points).limit, kBound * kBound);
}

constexpr Symbol safe_divisor(Symbol a) { return one_if_zero(a); }

// Spec: method.tape
TEST(StageSteps, TurnOnlyAZeroDivisorIntoOne) {
  for (const double number : {0.0, -0.0, 0x1p-149, -3.0}) {
    const std::array inputs{number};
    const double expected = number == 0 ? 1 : number;
    EXPECT_EQ(round_if_certain<float>(estimate(Form<safe_divisor, float>(), inputs)[0]), expected);
    EXPECT_EQ(round_if_certain<double>(estimate(Form<safe_divisor, double>(), inputs)[0]),
              expected);
  }
}

// Spec: method.rounding-test
TEST(StageEnds, GiveASignOnlyIfBothHaveIt) {
  const auto sign_of = [](double end) { return end > 0 ? 1 : end < 0 ? -1 : 0; };
  constexpr std::array kEnds{-2.0, -0.5, -0x1p-1074, -0.0, 0.0, 0x1p-1074, 0.5, 2.0};
  for (const double one : kEnds) {
    for (const double other : kEnds) {
      EXPECT_EQ(signum_if_certain({one, other}),
                sign_of(one) == sign_of(other) ? std::optional(sign_of(one)) : std::nullopt)
          << one << " to " << other;
    }
    EXPECT_EQ(signum_if_certain({one, kNotKnown}), std::nullopt);
    EXPECT_EQ(signum_if_certain({kNotKnown, one}), std::nullopt);
  }
}

// Spec: method.pairs
TEST(StageEnds, OfAPairRoundToFloatsAsItsEdgesDo) {
  for (const double midpoint : {1 + 0x1p-24, 1 + 0x3p-24, -1 - 0x1p-24, -1 - 0x3p-24}) {
    for (const double low : {-0x1p-70, 0.0, 0x1p-70}) {
      for (const double bound : {0.0, 0x1p-71, 0x1p-70, 0x1p-69}) {
        const Pair<double> pair{midpoint, low, bound};
        const auto [lower, upper] = ends_for<float>(pair);
        EXPECT_EQ(static_cast<float>(lower), point_of(pair, -1).to_float(MPFR_RNDN));
        EXPECT_EQ(static_cast<float>(upper), point_of(pair, 1).to_float(MPFR_RNDN));
      }
    }
  }
}

template <auto Formula>
Expanded<double> expanded(const typename Form<Formula, double>::Inputs& inputs) {
  Expanded<double> output{};
  expand(Form<Formula, double>::kTape, inputs.data(), &output);
  return output;
}

constexpr Symbol negated_product(Symbol a, Symbol b, Symbol c) { return -(a * b * c); }
constexpr Symbol negated_quotient(Symbol a, Symbol b) { return -(a / b); }

// Spec: method.expansions
TEST(StageExpansions, HoldANegatedProductClosely) {
  Random random(1, {"product"}, 0);
  const auto draw = [&] { return random.signed_magnitude(-30, 30); };
  for (int i = 0; i < 200; ++i) {
    const double a = draw(), b = draw(), c = draw();
    const Pair<double> pair = expanded<negated_product>({a, b, c}).pair;
    ASSERT_TRUE(holds(pair, Mpfr(-a) * Mpfr(b) * Mpfr(c))) << i;
    // Each of the two words gains 40 bits, and the bound is about twice the rest.
    ASSERT_LE(pair.bound, abs(pair.high) * 0x1p-78) << i;
  }
}

// Spec: method.expansions
TEST(StageExpansions, NegateAnInfiniteOrZeroQuotient) {
  EXPECT_EQ(expanded<negated_quotient>({3, 0}).special, -HUGE_VAL);
  EXPECT_EQ(expanded<negated_quotient>({-3, 0}).special, HUGE_VAL);
  EXPECT_EQ(bits_of(expanded<negated_quotient>({0, 3}).special), bits_of(-0.0));
}

// Its output is the sum of eight inputs, copied many times. A last step squares that.
formula::Tape long_tape(int copies) {
  formula::Tape tape{.size = 8, .input_count = 8, .output_count = 1};
  Symbol sum{&tape, 0};
  for (formula::Index i = 1; i < tape.input_count; ++i) sum = sum + Symbol{&tape, i};
  for (int i = 0; i < copies; ++i) sum = 1 * sum;
  tape.outputs[0] = sum.step;
  tape.record({Op::kMultiply, sum.step, sum.step});
  return tape;
}

// Spec: method.expansions
TEST(StageExpansions, GiveUpRatherThanOutgrowTheirRoom) {
  const auto first_word = [](int copies, const std::array<double, 8>& inputs) {
    struct {
      Expansions<double> expansions;
      std::array<double, 128> beyond;
    } memory{};
    Expanded<double> output{};
    memory.expansions.run(long_tape(copies), inputs.data(), &output);
    EXPECT_EQ(std::ranges::count(memory.beyond, 0.0), 128) << copies;
    return output.pair.high;
  };
  constexpr std::array kEightWords{0x1p210, 0x1p150, 0x1p90,   0x1p30,
                                   0x1p-30, 0x1p-90, 0x1p-150, 0x1p-210};
  for (int copies = 0; copies < 170; ++copies) {
    const double word = first_word(copies, kEightWords);
    EXPECT_TRUE(word == 0x1p210 || (copies > 50 && std::isnan(word))) << copies;
  }
  EXPECT_TRUE(std::isnan(first_word(170, kEightWords)));
  // Words that would be zeros take no room.
  EXPECT_EQ(first_word(170, {1, 2, 3, 4, 5, 6, 7, 8}), 36);
}

TEST(PairBalls, HoldTheSumAndProductOfAnyOfTheirPoints) {
  const Mpfr::Precision enough(1024);
  Random random(1, {"balls"}, 0);
  const auto draw = [&] {
    const double high = random.signed_magnitude(-4, 4), low = random.signed_magnitude(-60, 4);
    return PairBall(Pair<double>{high, low, random.one_in(2) ? 0 : random.magnitude(-110, 4)});
  };
  for (int i = 0; i < 500; ++i) {
    const PairBall a = draw(), b = draw();
    for (const double a_side : {-1, 1}) {
      for (const double b_side : {-1, 1}) {
        const Mpfr x = point_of(a, a_side), y = point_of(b, b_side);
        ASSERT_TRUE(holds(a + b, x + y)) << i;
        ASSERT_TRUE(holds(a - b, x - y)) << i;
        ASSERT_TRUE(holds(a * b, x * y)) << i;
      }
    }
  }
}

TEST(PairBalls, GiveUpIfEitherOperandIsHuge) {
  const PairBall<double> one(1), huge(0x1p600);
  for (const PairBall<double>& result :
       {one + huge, huge + one, huge + huge, one * huge, huge * one, huge * huge})
    EXPECT_TRUE(std::isnan(result.high)) << result.high;
}

TEST(TurnsOfAnAngle, HaveTheNearestDoublesInEveryRow) {
  const Mpfr::Precision enough(256);
  for (std::size_t row = 0; row < kTurns.size(); ++row) {
    const Mpfr angle(static_cast<double>(row) / 16);
    const double cosine = nearest(cos(angle)), sine = nearest(sin(angle));
    EXPECT_EQ(kTurns[row].cosine, cosine) << row;
    EXPECT_EQ(kTurns[row].sine, sine) << row;
    EXPECT_EQ(kTurns[row].offset, nearest(atan2(Mpfr(sine), Mpfr(cosine)) - angle)) << row;
  }
}

TEST(TurnsOfAnAngle, AreUndoneWithinTheBoundForAnySmallSine) {
  const Mpfr::Precision enough(512);
  Random random(1, {"arcsine"}, 0);
  for (const std::size_t row : {0U, 1U, 50U}) {
    const double start = static_cast<double>(row) / 16, offset = kTurns[row].offset;
    for (const double size : {0x1p-80, 0x1p-30, 0x1p-10, 0x1p-6, 0x1p-5, 0x1.0fffp-5}) {
      for (const double high : {-size, size}) {
        const Pair<double> sine{high, high * random.uniform(-0x1p-53, 0x1p-53), 0};
        const Mpfr t = point_of(sine, 0), left = atan2(t, sqrt(Mpfr(1) - t * t));
        EXPECT_TRUE(holds(turned_forward(start, offset, sine), Mpfr(start) + Mpfr(offset) + left))
            << "row " << row << ", sine " << high;
      }
    }
  }
}

TEST(TurnsOfAnAngle, AreNotUndoneIfTheSineMayBeTooLargeForTheSeries) {
  constexpr double kTooLarge = 17.001 / 512;
  for (const Pair<double>& sine :
       {Pair<double>{kTooLarge, 0, 0}, {-kTooLarge, 0, 0}, {0x1p-5, 0, kTooLarge - 0x1p-5}})
    EXPECT_TRUE(std::isnan(turned_forward(1.0, 0.0, sine).high)) << sine.high;
}

// The point's x cancels beyond a pair, so the turn is guessed from noise, and may be off by pi.
TEST(TurnsOfAnAngle, AreNotTrustedForVectorsThatNearlyLieAlongTheAxis) {
  Random random(1, {"along the axis"}, 0);
  for (int i = 0; i < 60; ++i) {
    const double across = random.magnitude(-80, -60), x = across * random.sign();
    const double y = across * random.signed_magnitude(-20, -6);
    const Vec3d a{across, 0, random.uniform(1, 2)}, b{x, y, random.uniform(1, 2)},
        axis{0, 0, random.uniform(1, 2)};
    EXPECT_EQ(signed_angle(a, b, axis), nearest(atan2(Mpfr(y), Mpfr(x)))) << i;
  }
}

}  // namespace truevec::scalar::bounds_test
