// Whole arrays in SIMD registers, against one term at a time and against the oracle.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

#include <gtest/gtest.h>
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "base/bits.hpp"
#include "conformance/generate/random.hpp"
#include "sums/chunks.hpp"
#include "sums/quotient.hpp"
#include "support/float_modes.hpp"
#include "support/targets.hpp"

namespace truevec::sum_chunks {
namespace {

using conformance::Random;

// For vectors, more than a chunk. Neither they nor the numbers are whole rows.
constexpr std::size_t kCount = std::size_t{3} * 1045;

// Equal in every bit: the difference is zero even beside the least product of all.
void expect_same_sum(Accumulator found, const Accumulator& expected, const Accumulator& negated) {
  const auto rounded = expected.rounded<double>();
  ASSERT_EQ(bits_of(found.rounded<double>()), bits_of(rounded));
  if (!is_finite(rounded)) return;
  Accumulator least;
  least.add_product(0x1p-1074, 0x1p-1074);
  found.merge(negated);
  EXPECT_EQ(found.divided_by<double>(least), 0);
}

template <class Float>
void expect_exact_products(const std::vector<Float>& a, const std::vector<Float>& b) {
  Accumulator expected, negated;
  for (std::size_t i = 0; i < a.size(); ++i)
    expected.add_product(a[i], b[i]), negated.add_product(-a[i], b[i]);
  test::for_each_target([&] {
    Accumulator found;
    EXPECT_EQ(found.add_products(a, b), Status::ok);
    expect_same_sum(found, expected, negated);
  });
}

template <class Float>
void expect_exact_sums(const std::vector<Float>& numbers) {
  Accumulator expected, negated, count;
  std::array<Accumulator, 3> axes;
  for (std::size_t i = 0; i < kCount; ++i)
    expected.add(numbers[i]), negated.add(-numbers[i]), axes[i % 3].add(numbers[i]);
  count.add(kCount / 3);
  const Strided<const Vec3<Float>> vectors(numbers.data(), kCount / 3, sizeof(Vec3<Float>));
  test::for_each_target([&] {
    Accumulator found;
    Float total = 0;
    std::array<Float, 3> centre{};
    {
      const test::ScopedFloatMode mode(FE_DOWNWARD, test::kFlushBits.back());
      EXPECT_EQ((std::array{found.add_each(numbers), sum(numbers, total), mean(vectors, centre)}),
                (std::array{Status::ok, Status::ok, Status::ok}));
    }
    expect_same_sum(found, expected, negated);
    EXPECT_EQ(bits_of(total), bits_of(expected.rounded<Float>()));
    for (std::size_t axis = 0; axis < 3; ++axis)
      EXPECT_EQ(bits_of(centre[axis]), bits_of(axes[axis].divided_by<Float>(count))) << axis;
  });
}

// Below 2^top, over so many binades. If `is_full`, most are as large as they can be, and of one
// sign.
template <class Float>
std::vector<Float> spread_numbers(Random& random, int top, int binades, bool is_full) {
  const double most = 1 - 0.5 * std::numeric_limits<Float>::epsilon();
  std::vector<Float> numbers(kCount);
  for (Float& x : numbers) {
    const double any = std::ldexp(random.uniform(0.5, most), top - random.integer(0, binades));
    const double end = std::ldexp(most, random.one_in(100) ? top - binades : top);
    x = static_cast<Float>(!is_full ? any * random.sign() : random.one_in(9) ? any : end);
  }
  return numbers;
}

template <class Float>
class SumChunks : public testing::Test {};
using Formats = testing::Types<float, double>;
TYPED_TEST_SUITE(SumChunks, Formats, );

// Spec: sums.levels
TYPED_TEST(SumChunks, TermsOfEveryWidthAreExact) {
  Random random(1, {}, 0);
  for (int binades = 0; binades < 2200; binades += binades < 110 ? 1 : binades / 3) {
    SCOPED_TRACE(binades);
    const int top = std::min(binades / 2, std::numeric_limits<TypeParam>::max_exponent - 12);
    const auto a = spread_numbers<TypeParam>(random, top, binades, !random.one_in(3));
    expect_exact_sums(a);
    expect_exact_products(a, spread_numbers<TypeParam>(random, 1, 0, !random.one_in(3)));
  }
}

// Spec: sums.levels
TYPED_TEST(SumChunks, TheEndsOfTheFormatAreExact) {
  using Limits = std::numeric_limits<TypeParam>;
  Random random(2, {}, 0);
  constexpr int kMost = Limits::max_exponent, kLeast = Limits::min_exponent;
  for (const int top :
       {kMost, kMost - 9, kMost - 10, kMost - 11, kMost / 2, kMost / 2 - 32, kLeast / 2 + 35,
        kLeast / 2, kLeast / 2 - 30, kLeast + 40, kLeast, kLeast - 20}) {
    for (const int binades : {3, 90}) {
      SCOPED_TRACE(top);
      const auto a = spread_numbers<TypeParam>(random, top, binades, binades == 3);
      expect_exact_sums(a), expect_exact_products(a, a);
    }
    expect_exact_sums(std::vector(kCount, std::ldexp(1 - Limits::epsilon() / 2, top)));
  }
}

// Spec: sums.levels
TYPED_TEST(SumChunks, TheFirstTermsMayMislead) {
  Random random(7, {}, 0);
  for (int shift = 1; shift <= 12; ++shift) {
    auto a = spread_numbers<TypeParam>(random, 0, 0, /*is_full=*/true);
    for (TypeParam& x : std::span(a).first(48)) x = std::ldexp(x, -shift);
    expect_exact_sums(a), expect_exact_products(a, a);
  }
}

// Spec: sums.slack
TYPED_TEST(SumChunks, ManyLostBitsMayPassATie) {
  for (int exponent = -100; exponent <= -70; ++exponent) {
    std::vector<TypeParam> a(kCount, 0);
    std::fill_n(a.begin(), 1000, std::ldexp(TypeParam{1}, exponent));
    a[0] = 1, a[3] = std::numeric_limits<TypeParam>::epsilon() / 2, a[6] *= -896;
    expect_exact_sums(a);
  }
}

// The first chunk loses nothing, but misleads the second about the size of its terms.
// Spec: sums.slack
TYPED_TEST(SumChunks, TheSlackCoversWhatIsLostAndIsFarBelowTheTerms) {
  constexpr std::size_t kChunk = 1024;
  Random random(8, {}, 0);
  for (int top = 0; top >= -40; top -= 4) {
    SCOPED_TRACE(top);
    auto a = spread_numbers<TypeParam>(random, top, 80, /*is_full=*/false);
    a.resize(2 * kChunk);
    std::fill_n(a.begin(), kChunk, 1);
    const sums::Column column{std::as_bytes(std::span(a)).data(), sizeof(TypeParam)};
    test::for_each_target([&] {
      sums::SumOfProducts lost;
      double slack = 0;
      sums::add_terms<TypeParam>({.elements = column, .count = a.size()}, &lost, &slack);
      for (const TypeParam term : a) lost.add(-term);
      sums::SumOfProducts::Digits room;
      EXPECT_LE(std::abs(sums::rounded_quotient<double>(lost.value(room), sums::kExactOne)), slack);
      EXPECT_LE(slack, std::ldexp(1, top - 69));
    });
  }
}

// Spec: sums.levels, sums.slack
TYPED_TEST(SumChunks, OneTermFarFromTheRestCounts) {
  Random random(3, {}, 0);
  for (int exponent = -120; exponent <= 120; exponent += 5) {
    SCOPED_TRACE(exponent);
    auto a = spread_numbers<TypeParam>(random, 0, 2, /*is_full=*/false);
    for (std::size_t i = 0; i + 3 < kCount; i += 6)
      std::transform(&a[i], &a[i] + 3, &a[i] + 3, std::negate());
    // What is left is a tie, and a term that breaks it.
    std::fill(a.end() - 3, a.end(), 1);
    a[0] = a[3] = std::numeric_limits<TypeParam>::epsilon() / 4;
    const auto at = 6 * static_cast<std::size_t>(random.integer(1, 500));
    a[at] = static_cast<TypeParam>(random.signed_magnitude(exponent, exponent)), a[at + 3] = 0;
    expect_exact_sums(a), expect_exact_products(a, a);
  }
}

// Spec: sums.special-values
TYPED_TEST(SumChunks, SpecialValuesStayOnTheirAxis) {
  using Limits = std::numeric_limits<TypeParam>;
  constexpr TypeParam kInfinity = Limits::infinity();
  Random random(4, {}, 0);
  for (const TypeParam first :
       {TypeParam{0}, -TypeParam{0}, TypeParam{1}, kInfinity, Limits::quiet_NaN()}) {
    for (const TypeParam second : {-TypeParam{0}, TypeParam{-1}, -kInfinity}) {
      for (const int binades : {-1, 5, 200}) {
        auto a = binades < 0 ? std::vector(kCount, -TypeParam{0})
                             : spread_numbers<TypeParam>(random, 60, binades, false);
        a[301] = first, a[random.pick({304U, 1501U})] = second;
        expect_exact_sums(a), expect_exact_products(a, std::vector<TypeParam>(kCount, 3));
        expect_exact_products(a, std::vector<TypeParam>(kCount, 0));
      }
    }
  }
}

// Spec: sums.accumulator
TYPED_TEST(SumChunks, ArraysMayBeStridedOrOneNumber) {
  Random random(5, {}, 0);
  const auto a = spread_numbers<TypeParam>(random, 0, 20, /*is_full=*/false);
  std::vector<std::byte> bytes(sizeof(TypeParam) * kCount + 1);
  std::memcpy(&bytes[1], a.data(), bytes.size() - 1);
  const Strided<const TypeParam> thirds(&bytes[1], kCount / 3, 3 * sizeof(TypeParam));
  Accumulator found, expected, negated;
  for (std::size_t i = 0; i < kCount; i += 3) {
    for (const TypeParam factor : {TypeParam{1}, a[i], TypeParam{5}, TypeParam{7}})
      expected.add_product(a[i], factor), negated.add_product(-a[i], factor);
  }
  EXPECT_EQ(found.add_each(thirds), Status::ok);
  EXPECT_EQ(found.add_products(thirds, thirds), Status::ok);
  EXPECT_EQ(found.add_products(thirds, TypeParam{5}), Status::ok);
  EXPECT_EQ(found.add_products(TypeParam{7}, thirds), Status::ok);
  EXPECT_EQ(found.add_each(std::vector<TypeParam>()), Status::ok);
  EXPECT_EQ(found.add_products(thirds, a), Status::different_lengths);
  expect_same_sum(found, expected, negated);
}

// Spec: sums.forms
TYPED_TEST(SumChunks, AStrideMayBeAnyNumberOfBytes) {
  constexpr std::size_t kSize = sizeof(TypeParam), kNumbers = 100;
  for (std::size_t stride = kSize; stride <= 4 * kSize; ++stride) {
    std::vector<std::byte> bytes(kNumbers * stride);
    for (std::size_t i = 0; i < kNumbers; ++i) {
      const auto number = static_cast<TypeParam>(i + 1);
      std::memcpy(&bytes[i * stride], &number, kSize);
    }
    TypeParam total = 0;
    EXPECT_EQ(sum(Strided<const TypeParam>(bytes.data(), kNumbers, stride), total), Status::ok);
    EXPECT_EQ(total, 5050) << stride;
  }
}

// A tie or not, in each place of a digit, from the subnormals to overflow.
TYPED_TEST(SumChunks, ATotalRoundsAsTheOracleDoes) {
  using Limits = std::numeric_limits<TypeParam>;
  Random random(6, {}, 0);
  for (int i = 0; i < 3000; ++i) {
    const int exponent =
        random.pick({Limits::min_exponent, 0, Limits::max_exponent - 20}) + random.integer(-20, 19);
    const auto first = static_cast<TypeParam>(random.signed_magnitude(exponent, exponent));
    const int half = std::max(exponent, Limits::min_exponent - 1) - Limits::digits;
    const std::array a{double{first}, std::ldexp(1, half + 1), std::ldexp(1, half + 1)};
    const std::array b{1.0, 0.5, random.pick({-1, 0, 1}) * std::ldexp(1, -2 - i % 70)};
    Accumulator total;
    EXPECT_EQ(total.add_products(a, b), Status::ok);
    ASSERT_EQ(total.rounded<TypeParam>(), oracle::f64::sum_of_products(a, b).rounded<TypeParam>())
        << i;
  }
}

// Spec: contract.pure
TEST(SumOverflow, LeavesErrnoAlone) {
  const std::array terms{3e38f, 3e38f};
  float total = 0;
  errno = 0;
  ASSERT_EQ(sum(terms, total), Status::ok);
  EXPECT_EQ(total, std::numeric_limits<float>::infinity());
  EXPECT_EQ(errno, 0);
}

}  // namespace
}  // namespace truevec::sum_chunks
