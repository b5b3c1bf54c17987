// The block loop of the conversions against the oracle, at the bounds of each of its kernels.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

#include <gtest/gtest.h>
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "conformance/generate/random.hpp"
#include "support/float_modes.hpp"
#include "support/targets.hpp"

namespace truevec::conversion_arrays {
namespace {

using conformance::Random;

// Whole boxes and triangles, more than one run and one chunk, and no whole number of blocks.
constexpr std::size_t kVectors = 246;

struct Case {
  const char* from;
  double numerator, denominator;  // Of k, without factors of two. 1 and 1 if they are too long.
};

constexpr std::array<Case, 10> kCases{{{"+x-z+y", 1, 1},
                                       {"-y+x-z:0x1p130/0x1p10", 1, 1},
                                       {"-z-y-x:0.01", 25, 1},
                                       {"+y+z-x:100", 1, 25},
                                       {"+z-x+y:50/127", 127, 25},
                                       {"-x+y+z:3/0x1p100", 1, 3},
                                       {"+x+z+y:67108863/67108861", 67108861, 67108863},
                                       {"+x+y-z:3/5", 5, 3},
                                       {"+y-x+z:1/134217729", 134217729, 1},
                                       {"-z+x+y:1.2345678901234567", 1, 1}}};

// Most are at or next to a number whose product is an Out, or a tie between two.
template <class Out, class In>
In hard_number(Random& random, const Case& with, double k) {
  using Limits = std::numeric_limits<In>;
  using Floats = std::numeric_limits<float>;
  if (random.one_in(8))
    return random.pick<In>({0, Limits::infinity(), -Limits::quiet_NaN(), Limits::signaling_NaN()});
  const double span = std::ldexp(1, std::numeric_limits<Out>::digits + 1) / with.numerator;
  const double odd = 2 * std::floor(random.uniform(0.25, 0.5) * span) + 1;
  const auto limit = random.pick<double>(
      {Floats::max(), 0x1.ffffffp127, Floats::min(), 0x1p-149, 0x1p-150, 0x3p-150, 1});
  const double smooth = random.magnitude(-3, 3), tie = odd * with.denominator * 0x1p-20;
  const double size =
      random.pick({smooth, tie, tie, std::ceil(smooth) * with.denominator, limit / k});
  const auto x = static_cast<In>(std::clamp(size, 0x1p-199, 0x1p199));
  return random.one_in(3) ? std::nextafter(x, random.pick<In>({0, Limits::infinity()})) : x;
}

// Two in three of their boxes are not empty. The last run has the ends of the format too.
template <class Out, class In>
std::vector<Vec3<In>> hard_vectors(Random& random, const Case& with, double k) {
  using Limits = std::numeric_limits<In>;
  std::vector<In> numbers(3 * kVectors);
  for (In& x : numbers) {
    x = hard_number<Out, In>(random, with, k);
    if (random.one_in(2)) x = -x;
  }
  numbers[3 * kVectors - 100] = random.pick<In>({Limits::max(), 1 / Limits::max()});
  numbers[3 * kVectors - 1] = 75 * Limits::denorm_min();
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (i % 6 < 3 && i % 18 >= 6 && numbers[i] > numbers[i + 3])
      std::swap(numbers[i], numbers[i + 3]);
  }
  std::vector<Vec3<In>> vectors(kVectors);
  std::memcpy(vectors.data(), numbers.data(), sizeof(In) * numbers.size());
  return vectors;
}

template <class Out>
Box<Out> nearest(const Box<oracle::Real>& box) {
  return {oracle::rounded<Out>(box.min), oracle::rounded<Out>(box.max)};
}
template <class Out>
Triangle<Out> nearest(const Triangle<oracle::Real>& t) {
  return {oracle::rounded<Out>(t.a), oracle::rounded<Out>(t.b), oracle::rounded<Out>(t.c)};
}

// Packed and then strided, as bytes, so that the signs of zeros and the bits of NaN count.
template <template <class> class Shape, class Out, class In>
void expect_exact(const std::vector<Vec3<In>>& vectors, auto convert, auto exactly) {
  const std::size_t count = sizeof(Vec3<In>) * kVectors / sizeof(Shape<In>);
  std::vector<Shape<In>> in(count);
  std::memcpy(in.data(), vectors.data(), sizeof(Shape<In>) * count);
  std::vector<Shape<Out>> expected(count);
  std::ranges::transform(in, expected.begin(), exactly);
  test::for_each_target([&] {
    for (const std::size_t step : {1U, 2U}) {
      std::vector<Shape<Out>> out(count);
      const test::ScopedFloatMode mode(step == 1 ? FE_TONEAREST : FE_UPWARD,
                                       test::kFlushBits[step - 1]);
      ASSERT_EQ(convert(Strided<const Shape<In>>(in.data(), count / step, step * sizeof(Shape<In>)),
                        Strided<Shape<Out>>(out.data(), count / step, step * sizeof(Shape<Out>))),
                Status::ok);
      using Bytes = std::array<unsigned char, sizeof(Shape<Out>)>;
      for (std::size_t i = 0; i + step <= count; i += step)
        ASSERT_EQ(std::bit_cast<Bytes>(out[i]), std::bit_cast<Bytes>(expected[i])) << i;
    }
  });
}

template <class Out, class In>
void expect_all_exact() {
  Random random(1, {}, 0);
  for (const Case& with : kCases) {
    SCOPED_TRACE(with.from);
    const Frame from(with.from), to("+x+y+z");
    const Conversion c(from, to);
    const auto vectors = hard_vectors<Out, In>(random, with, convert_distance(c, 1.0));
    expect_exact<Vec3, Out>(
        vectors, [&](auto in, auto out) { return convert_position(c, in, out); },
        [&](auto v) { return oracle::rounded<Out>(oracle::convert_position(from, to, v)); });
    expect_exact<Vec3, Out>(
        vectors, [&](auto in, auto out) { return convert_direction(c, in, out); },
        [&](auto v) { return oracle::rounded<Out>(oracle::convert_direction(from, to, v)); });
    expect_exact<Box, Out>(
        vectors, [&](auto in, auto out) { return convert_box(c, in, out); },
        [&](auto box) { return nearest<Out>(oracle::convert_box(from, to, box)); });
    expect_exact<Box, Out>(
        vectors, [&](auto in, auto out) { return convert_box_outward(c, in, out); },
        [&](auto box) { return oracle::rounded_outward<Out>(oracle::convert_box(from, to, box)); });
    expect_exact<Triangle, Out>(
        vectors, [&](auto in, auto out) { return convert_triangle(c, in, out); },
        [&](auto t) { return nearest<Out>(oracle::convert_triangle(from, to, t)); });
  }
}

// Spec: arrays.same-bits, frame.blocks
TEST(ConversionArrays, FloatsToFloats) { expect_all_exact<float, float>(); }
TEST(ConversionArrays, FloatsToDoubles) { expect_all_exact<double, float>(); }
TEST(ConversionArrays, DoublesToFloats) { expect_all_exact<float, double>(); }
TEST(ConversionArrays, DoublesToDoubles) { expect_all_exact<double, double>(); }

}  // namespace
}  // namespace truevec::conversion_arrays
