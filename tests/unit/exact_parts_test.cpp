// The routines of the exact path on their own, with inputs that whole operations seldom give them.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include <gtest/gtest.h>
#include <truevec/truevec.hpp>

#include "conformance/generate/random.hpp"
#include "exact/rounding.hpp"
#include "exact/surds.hpp"
#include "exact/whole_sign.hpp"
#include "support/mpfr_number.hpp"

namespace truevec::exact_parts {
namespace {

using conformance::Random;
using exact::Surds;
using test::Mpfr;

template <class Float>
class ExactParts : public testing::Test {};
using Formats = testing::Types<float, double>;
TYPED_TEST_SUITE(ExactParts, Formats, );

TYPED_TEST(ExactParts, TheSearchFindsTheNearestNumberFromAnyGuess) {
  using Limits = std::numeric_limits<TypeParam>;
  std::vector<TypeParam> numbers{0, Limits::infinity()};
  for (const TypeParam number :
       {Limits::denorm_min(), Limits::min(), TypeParam{1}, TypeParam{1e30f}, Limits::max()})
    numbers.insert(numbers.end(), {number, std::nextafter(number, TypeParam{0})});
  for (const TypeParam nearest : numbers) {
    // A little above that number, since the value must be positive.
    const auto value =
        exact::Binary64(nearest) + exact::Binary64(Limits::denorm_min()) * exact::Binary64(0.25);
    const auto order = [&](const auto& midpoint) { return compare(value, midpoint); };
    for (const TypeParam guess : numbers)
      ASSERT_EQ(exact::search_nearest<TypeParam>(guess, order), nearest) << "from " << guess;
  }
}

// A power of two has no bit set in its fraction, and the exponent's bits must not count.
TYPED_TEST(ExactParts, TheGridIsTheLowestBitOfAnyNumber) {
  using Limits = std::numeric_limits<TypeParam>;
  for (int lowest = Limits::min_exponent; lowest < Limits::max_exponent - Limits::digits;
       ++lowest) {
    for (const TypeParam odd : {TypeParam{1}, TypeParam{-3}, 2 / Limits::epsilon() - 1}) {
      const std::array numbers{TypeParam{0}, std::ldexp(odd, lowest), std::ldexp(odd, lowest + 1)};
      ASSERT_EQ(exact::grid_of(numbers), std::min(lowest, 64)) << odd;
    }
  }
}

// The sign of x y + x y + ..., with so many terms.
formula::Tape repeated_product(std::size_t terms) {
  formula::Tape tape{.size = 2, .input_count = 2, .output_count = 1};
  const formula::Symbol product = formula::Symbol{&tape, 0} * formula::Symbol{&tape, 1};
  formula::Symbol total = product;
  for (std::size_t i = 1; i < terms; ++i) total = total + product;
  tape.outputs[0] = sign(total).slack.step;
  return tape;
}

TEST(WholeSign, GivesUpOnlyOnATapeThatOutgrowsItsDigits) {
  // Each input takes 8 of the 2048 digits. Each term takes 16, and so does the slack.
  constexpr std::array kInputs{-0x1p180, 1.0};
  constexpr std::size_t kMostTerms = 126;
  for (const std::size_t terms : {std::size_t{1}, kMostTerms, kMostTerms + 1, std::size_t{180}}) {
    const std::optional<int> found = exact::whole_sign(repeated_product(terms), kInputs.data(), 0);
    EXPECT_EQ(found, terms <= kMostTerms ? std::optional(-1) : std::nullopt) << terms;
  }
}

TEST(ExactArena, AlignsEveryBlockOnTheStackAndOnTheHeap) {
  exact::Arena arena;
  for (std::size_t digits = 1; digits < 200; ++digits) {
    arena.take<exact::Digit>(digits);
    const auto address = reinterpret_cast<std::uintptr_t>(arena.take<exact::Surd>(1).data());
    ASSERT_EQ(address % alignof(exact::Surd), 0U) << digits;
  }
}

TEST(RoughSurds, AreCloseWhereNothingCancels) {
  const Mpfr::Precision enough(128);
  Random random(1, {}, 0);
  for (int i = 0; i < 300; ++i) {
    const double a = random.magnitude(-100, 100), b = random.magnitude(-100, 100),
                 r = random.magnitude(-200, 200);
    exact::Arena arena;
    Surds surds(arena);
    const Surds::Ref x =
        surds.sum(surds.of(a), surds.product(surds.of(b), surds.root(surds.of(r))));
    const auto [fraction, exponent] = Surds::roughly(surds.root(x));
    const double expected = sqrt(Mpfr(a) + Mpfr(b) * sqrt(Mpfr(r))).to_double(MPFR_RNDN);
    ASSERT_NEAR(std::ldexp(fraction, exponent) / expected, 1, 0x1p-49) << i;
  }
}

// What is under the root is positive, but so near zero that its estimate may be negative.
TEST(RoughSurds, AreFiniteWhereAllCancelsUnderARoot) {
  const Mpfr::Precision enough(256);
  Random random(2, {}, 0);
  for (int i = 0; i < 100; ++i) {
    const double b = random.uniform(1, 2), r = random.uniform(1, 2);
    const Mpfr value = Mpfr(b) * sqrt(Mpfr(r));
    const double high = value.to_double(MPFR_RNDN), low = (value - Mpfr(high)).to_double(MPFR_RNDD);
    exact::Arena arena;
    Surds surds(arena);
    const Surds::Ref rest = surds.sum(surds.product(surds.of(b), surds.root(surds.of(r))),
                                      surds.sum(surds.of(-high), surds.of(-low)));
    ASSERT_EQ(surds.sign(rest), 1) << i;
    ASSERT_TRUE(std::isfinite(Surds::roughly(surds.root(rest)).fraction)) << i;
  }
}

// The axis (1, y, z) is just so long that sin(theta / 2) over its length is within 2^-150 of a
// midpoint. An error in pi counts most where theta / 2 fills its top 32-bit digit.
// Spec: angles.rising-precision
TEST(RisingPrecision, AHugeAngleRoundsToEitherSideOfAMidpoint) {
  const Mpfr::Precision enough(320);
  Random random(3, {}, 0);
  for (int digits = 1; digits < 32; ++digits) {
    const double theta = std::ldexp(random.uniform(1.98, 2), 32 * digits);
    const Mpfr one(1), sine = sin(Mpfr(theta / 2));
    const double inner = std::nextafter(sine.to_double(MPFR_RNDZ), 0.0);
    const Mpfr midpoint = (Mpfr(inner) + Mpfr(sine.to_double(MPFR_RNDZ))) / Mpfr(2);
    const Mpfr excess = sine * sine / (midpoint * midpoint) - one;
    const Mpfr y(sqrt(excess).to_double(MPFR_RNDD));
    for (const mpfr_rnd_t side : {MPFR_RNDD, MPFR_RNDU}) {
      const Mpfr z(sqrt(excess - y * y).to_double(side));
      const Vec3d axis{1, y.to_double(MPFR_RNDN), z.to_double(MPFR_RNDN)};
      EXPECT_EQ(from_axis_angle(axis, theta).x,
                (sine / sqrt(one + y * y + z * z)).to_double(MPFR_RNDN))
          << digits;
    }
  }
}

}  // namespace
}  // namespace truevec::exact_parts
