// The sums over whole arrays against the oracle, and the oracle against other definitions.
#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include <gtest/gtest.h>
#include <truevec/accumulator.hpp>
#include <truevec/oracle.hpp>
#include <truevec/sums.hpp>

#include "sums/area_estimate.hpp"
#include "support/float_modes.hpp"

namespace truevec::whole_arrays {
namespace {

using oracle::Real;
using Chance = std::mt19937_64;
using Bits = std::vector<std::uint64_t>;
template <class Float>
using Points = std::vector<Vec3<Float>>;

enum class Style {
  kOrdinary,
  kFarFromOrigin,
  kFewBits,     // Sums tie and cancel.
  kAroundGrid,  // Exponents about as far apart as the grid allows, with full significands.
  kAnySize,
  kTiny,
  kHuge,
  kZeros,
  kSpecial,
  kCount
};

int between(Chance& chance, int least, int most) {
  return least + static_cast<int>(chance() % static_cast<unsigned>(most - least + 1));
}

// `centre` is an exponent that the numbers of one array share.
template <class Float>
Float size_in(Style style, int centre, Chance& chance) {
  using Limits = std::numeric_limits<Float>;
  const auto any = [&] {
    return 1 +
           std::ldexp(static_cast<Float>(chance() >> (65 - Limits::digits)), 1 - Limits::digits);
  };
  const auto scaled = [&](Float x, int least, int most) {
    return std::ldexp(x, between(chance, least, most));
  };
  constexpr int kLeast = sums::kLeastExponent<Float>, kMost = Limits::max_exponent - 1;
  switch (style) {
    case Style::kOrdinary:
      return scaled(any(), -4, 4);
    case Style::kFarFromOrigin:
      return 6000 + any();
    case Style::kFewBits:
      return std::ldexp(static_cast<Float>(between(chance, 0, 3)),
                        Limits::digits / 2 * between(chance, 0, 2));
    case Style::kAroundGrid:
      return std::ldexp(chance() % 2 == 0 ? any() : 2 - Limits::epsilon(),
                        centre - (chance() % 3 == 0 ? between(chance, 22, 25) : 0));
    case Style::kAnySize:
      return scaled(any(), kLeast, kMost);
    case Style::kTiny:  // A term of some degree is about subnormal.
      return std::ldexp(any(), kLeast / (1 + std::abs(centre) % 3) + between(chance, -1, 8));
    case Style::kHuge:
      return std::ldexp(any(), kMost / (1 + std::abs(centre) % 3) - between(chance, 0, 1));
    case Style::kZeros:
      return chance() % 3 == 0 ? 1 : 0;
    default:
      if (chance() % 12 != 0) return static_cast<Float>(between(chance, 0, 3));
      return chance() % 4 == 0 ? Limits::quiet_NaN() : Limits::infinity();
  }
}

template <class Float>
Points<Float> some_corners(int trial, int triangles) {
  Chance chance(static_cast<unsigned>(trial));
  const auto style = static_cast<Style>(trial % static_cast<int>(Style::kCount));
  const int centre = between(chance, -30, 30);
  const auto number = [&] {
    const auto size = size_in<Float>(style, centre, chance);
    return style != Style::kFarFromOrigin && chance() % 2 == 0 ? -size : size;
  };
  Points<Float> corners(static_cast<std::size_t>(3 * triangles));
  for (Vec3<Float>& corner : corners) corner = {number(), number(), number()};
  return corners;
}

template <class Float>
std::vector<Float> all_of(const Points<Float>& points, Float Vec3<Float>::*axis) {
  std::vector<Float> numbers;
  for (const Vec3<Float>& point : points) numbers.push_back(point.*axis);
  return numbers;
}

// In order: sum, mean, centroid, area, volume, then the sum and mean of x, and the sum of x y.
template <class Float>
Bits from_library(const Points<Float>& corners) {
  const std::vector<Float> xs = all_of(corners, &Vec3<Float>::x);
  std::array<Vec3<Float>, 3> vectors{};
  std::array<Float, 4> numbers{};
  for (const Status status :
       {sum(corners, vectors[0]), mean(corners, vectors[1]), mesh_centroid(corners, vectors[2]),
        mesh_area(corners, numbers[0]), mesh_volume(corners, numbers[1]), sum(xs, numbers[2]),
        mean(xs, numbers[3])})
    EXPECT_EQ(status, Status::ok);
  Accumulator products;
  for (const Vec3<Float>& corner : corners) products.add_product(corner.x, corner.y);
  Bits bits;
  for (const auto& [x, y, z] : vectors)
    bits.insert(bits.end(), {bits_of(x), bits_of(y), bits_of(z)});
  for (const Float number : numbers) bits.push_back(bits_of(number));
  bits.insert(bits.end(),
              {bits_of(products.rounded<float>()), bits_of(products.rounded<double>())});
  return bits;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name.
#define IN_ORACLE(name, ...)               \
  [](const auto&... arrays) {              \
    if constexpr (sizeof(Float) == 4) {    \
      return oracle::name(arrays...);      \
    } else {                               \
      return oracle::f64::name(arrays...); \
    }                                      \
  }(__VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

template <class Float>
Bits from_oracle(const Points<Float>& corners) {
  const std::vector<Float> xs = all_of(corners, &Vec3<Float>::x),
                           ys = all_of(corners, &Vec3<Float>::y);
  Bits bits;
  const auto append = [&](const Real& exact) { bits.push_back(bits_of(exact.rounded<Float>())); };
  for (const auto& [x, y, z] :
       {IN_ORACLE(sum, corners), IN_ORACLE(mean, corners), IN_ORACLE(mesh_centroid, corners)})
    for (const Real& exact : {x, y, z}) append(exact);
  for (const Real& exact : {IN_ORACLE(mesh_area, corners), IN_ORACLE(mesh_volume, corners),
                            IN_ORACLE(sum, xs), IN_ORACLE(mean, xs)})
    append(exact);
  const Real products = IN_ORACLE(sum_of_products, xs, ys);
  bits.insert(bits.end(),
              {bits_of(products.rounded<float>()), bits_of(products.rounded<double>())});
  return bits;
}

// Adds `factor` times the 128 bits that a Real holds.
void add_real(sums::LongSum<4>& total, const Real& real, int factor) {
  const oracle::Digits x = real.digits();
  int exponent = x.exponent - 64;
  for (const std::uint64_t part : {x.trailing, x.trailing >> 32, x.leading, x.leading >> 32}) {
    total.add(static_cast<std::int64_t>(part & 0xffffffff) * (x.negative ? -factor : factor),
              exponent);
    exponent += 32;
  }
}

// |total| / 2^exponent
double size_in_units(const sums::LongSum<4>& total, int exponent) {
  sums::LongSum<4>::Digits room;
  const exact::Rough size = roughly(total.value(room));
  return std::ldexp(std::abs(size.fraction), size.exponent - exponent);
}

// Its area is x y / 2.
template <class Float>
void append_right_triangle(Points<Float>& corners, Float x, Float y) {
  corners.insert(corners.end(), {{0, 0, 0}, {x, 0, 0}, {0, y, 0}});
}

template <class Float>
void append_power_of_two(Points<Float>& corners, int exponent) {
  append_right_triangle(corners, std::ldexp(Float{1}, exponent / 2),
                        std::ldexp(Float{2}, exponent - exponent / 2));
}

template <class Float>
Float checked_area(const Points<Float>& corners) {
  Float area = -1;
  EXPECT_EQ(mesh_area(corners, area), Status::ok);
  EXPECT_EQ(area, IN_ORACLE(mesh_area, corners).template rounded<Float>());
  return area;
}

template <class Float>
struct Checks {
  using Limits = std::numeric_limits<Float>;

  static void agreement() {
    for (int trial = 0; trial < 1800; ++trial) {
      const Points<Float> corners = some_corners<Float>(trial, trial % 5);
      ASSERT_EQ(from_library(corners), from_oracle(corners)) << "trial " << trial;
    }
  }

  // Long enough to carry. Each face but the last has a reversed twin, so only that one has volume.
  static void cancellation_and_order() {
    for (int trial = 0; trial < static_cast<int>(Style::kCount); ++trial) {
      Points<Float> corners = some_corners<Float>(trial, 200);
      const Points<Float> twins(corners.rbegin() + 3, corners.rend());
      corners.insert(corners.end(), twins.begin(), twins.end());
      const Bits expected = from_oracle(corners);
      Chance chance(1);
      for (int order = 0; order < 3; ++order) {
        ASSERT_EQ(from_library(corners), expected) << "trial " << trial << ", order " << order;
        for (int face = static_cast<int>(corners.size()) / 3 - 1; face > 0; --face)
          std::swap_ranges(corners.end() - 3 * (face + 1L), corners.end() - 3L * face,
                           corners.end() - 3L * between(chance, 1, face));
      }
    }
  }

  static void any_mode() {
    for (int trial = 0; trial < 90; ++trial) {
      const Points<Float> corners = some_corners<Float>(trial, 1 + trial % 4);
      const Bits expected = from_library(corners);
      for (const int rounding : {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
        for (const std::uint64_t flush : test::kFlushBits) {
          const test::ScopedFloatMode mode(rounding, flush);
          const std::uint64_t before = test::control_register();
          ASSERT_EQ(from_library(corners), expected) << "trial " << trial;
          ASSERT_EQ(test::control_register(), before);
        }
      }
    }
  }

  // The spec derives 4 u for floats and 100 u^2 for doubles, well within kAreaError.
  static void estimate() {
    const double derived = sizeof(Float) == 4 ? 4 * 0x1p-53 : 100 * 0x1p-106;
    ASSERT_LE(derived, sums::kAreaError<Float>);
    for (int trial = 0; trial < 2700; ++trial) {
      const Points<Float> corners = some_corners<Float>(trial, 1);
      const Real area = IN_ORACLE(mesh_area, corners);
      const oracle::Digits digits = area.digits();
      if (digits.leading == 0) continue;
      sums::Mesh<Float> mesh{.axes{}, .corners{3}};
      const auto* const first = reinterpret_cast<const std::byte*>(corners.data());
      for (std::size_t i = 0; i < 3; ++i)
        mesh.axes[i] = {first + i * sizeof(Float), sizeof(Vec3<Float>)};
      sums::LongSum<4> error = estimate_doubled_area(mesh);
      add_real(error, area, -2);
      ASSERT_LE(size_in_units(error, digits.exponent + 1) / static_cast<double>(digits.leading),
                derived)
          << "trial " << trial;
    }
  }

  static void rational_area_ties() {
    // The normal is (2, 4, 4), so the area is 3, and the next midpoint is epsilon above it.
    Points<Float> corners{{0, 0, 0}, {2, -1, 0}, {0, 2, -2}};
    append_power_of_two(corners, 1 - Limits::digits);
    EXPECT_EQ(checked_area(corners), 3);
    Points<Float> next = corners;
    append_power_of_two(next, 2 - Limits::digits);
    EXPECT_EQ(checked_area(next), 3 + 4 * Limits::epsilon());
    append_right_triangle(corners, Limits::denorm_min(), Limits::denorm_min());
    EXPECT_EQ(checked_area(corners), 3 + 2 * Limits::epsilon());

    const auto of_legs = [](Float x, Float y) {
      return checked_area<Float>({{0, 0, 0}, {x, 0, 0}, {0, y, 0}});
    };
    EXPECT_EQ(of_legs(Limits::denorm_min(), 1), 0);
    EXPECT_EQ(of_legs(Limits::denorm_min(), 3), 2 * Limits::denorm_min());
    Points<Float> largest;
    append_right_triangle<Float>(largest, Limits::max(), 2);
    EXPECT_EQ(checked_area(largest), Limits::max());
    append_power_of_two(largest, Limits::max_exponent - Limits::digits - 1);
    EXPECT_EQ(checked_area(largest), Limits::infinity());
  }

  // One area is sqrt(1 + t^2), which is 1 + t^2 / 2 - t^4 / 8 and so on. The others add up to half
  // an ulp less t^2 / 2, so the total is just t^4 / 8 short of a midpoint.
  static void irrational_area_near_ties() {
    for (const int depth : {30, 45, 70, 130}) {
      const Float t = std::ldexp(Float{1}, -depth);
      Points<Float> corners{{0, 0, 0}, {2, 0, 0}, {0, 1, t}};
      append_power_of_two(corners, 1 - Limits::digits);  // So that a tie would go up.
      for (int bit = Limits::digits + 1; bit <= 2 * depth + 1; ++bit)
        append_power_of_two(corners, -bit);
      EXPECT_EQ(checked_area(corners), 1 + Limits::epsilon()) << depth;
      append_power_of_two(corners, std::max(-4 * depth - 3, 2 * sums::kLeastExponent<Float>));
      EXPECT_EQ(checked_area(corners), 1 + 2 * Limits::epsilon()) << depth;
    }
  }

  // Right triangles are added until the area of a random mesh is within 2^-100 of a midpoint.
  static void steered_area_near_ties() {
    for (int trial = 0; trial < 40; ++trial) {
      Points<Float> corners = some_corners<Float>(static_cast<int>(Style::kCount) * trial, 4);
      const auto start =
          IN_ORACLE(mesh_area, corners).template rounded<Float>(oracle::Rounding::up);
      const Float next = std::nextafter(start, Limits::infinity());
      const Real midpoint = IN_ORACLE(mean, std::vector{start, next});
      const auto gap = [&] {
        return midpoint.digits().excess_over(IN_ORACLE(mesh_area, corners).digits(), 0);
      };
      while (gap() > 0x1p-100 * start)
        append_right_triangle<Float>(corners, static_cast<Float>(gap() * (1 - 0x1p-16)), 2);
      EXPECT_EQ(checked_area(corners), start);
      append_right_triangle<Float>(corners, static_cast<Float>(gap()), 4);
      EXPECT_EQ(checked_area(corners), next);
    }
  }
};

// Spec: op.sum, op.mean, op.mesh_area, op.mesh_volume, op.mesh_centroid, sums.special-values
TEST(WholeArrays, AgreeWithTheOracle) {
  Checks<float>::agreement();
  Checks<double>::agreement();
}

// Spec: sums.order
TEST(WholeArrays, LongMeshesCancelExactlyInAnyOrder) {
  Checks<float>::cancellation_and_order();
  Checks<double>::cancellation_and_order();
}

// Spec: contract.float-state
TEST(WholeArrays, NoModeChangesABit) {
  Checks<float>::any_mode();
  Checks<double>::any_mode();
}

// Spec: sums.area-estimate
TEST(WholeArrays, TheEstimateOfAnAreaIsWithinItsBound) {
  Checks<float>::estimate();
  Checks<double>::estimate();
}

// Spec: sums.area-ends
TEST(WholeArrays, ARationalAreaTiesToEven) {
  Checks<float>::rational_area_ties();
  Checks<double>::rational_area_ties();
}

// Spec: sums.area-ends
TEST(WholeArrays, AnIrrationalAreaFallsOnItsSideOfAMidpoint) {
  Checks<float>::irrational_area_near_ties();
  Checks<double>::irrational_area_near_ties();
  Checks<float>::steered_area_near_ties();
  Checks<double>::steered_area_near_ties();
}

// Spec: sums.order, sums.accumulator
TEST(WholeArrays, AnySplitMergesToTheSameBits) {
  for (int trial = 0; trial < 180; ++trial) {
    const Points<double> points = some_corners<double>(trial, trial % 10 == 0 ? 300 : 2);
    Chance chance(static_cast<unsigned>(trial));
    std::vector<Accumulator> parts(1 + chance() % 8);
    std::vector<double> a, b;
    for (const auto& [x, y, z] : points) {
      parts[chance() % parts.size()].add_product(x, y);
      parts[chance() % parts.size()].add(z);
      a.insert(a.end(), {x, z});
      b.insert(b.end(), {y, 1});
    }
    for (; parts.size() > 1; parts.pop_back())
      parts[chance() % (parts.size() - 1)].merge(parts.back());
    const Real exact = oracle::f64::sum_of_products(a, b);
    ASSERT_EQ(bits_of(parts[0].rounded<double>()), bits_of(exact.rounded<double>())) << trial;
    ASSERT_EQ(bits_of(parts[0].rounded<float>()), bits_of(exact.rounded<float>())) << trial;
  }
}

// The rest define the oracle's values in other ways. Coordinates are integers, so moves are exact.

auto all_bits(const Real& real) {
  const oracle::Digits x = real.digits();
  return std::tuple(x.kind, x.negative && x.leading != 0, x.leading, x.trailing, x.exponent,
                    x.has_more);
}
auto all_bits(const Vec3<Real>& v) {
  return std::array{all_bits(v.x), all_bits(v.y), all_bits(v.z)};
}

Points<float> whole_points(Chance& chance, std::size_t count) {
  const auto number = [&] { return static_cast<float>(2 * between(chance, -99999, 99999)); };
  Points<float> points(count);
  for (Vec3f& point : points) point = {number(), number(), number()};
  return points;
}

// Two cones on one ring, which may well cross themselves. The tips are the last two points.
Points<float> closed_mesh(const Points<float>& points) {
  const std::size_t ring = points.size() - 2;
  Points<float> corners;
  for (std::size_t i = 0; i < ring; ++i) {
    const Vec3f a = points[i], b = points[(i + 1) % ring];
    corners.insert(corners.end(), {a, b, points[ring], b, a, points[ring + 1]});
  }
  return corners;
}

// Spec: sums.closed
TEST(MeshDefinitions, ATranslationMovesOnlyTheCentroidOfAClosedMesh) {
  Chance chance(1);
  for (std::size_t trial = 0; trial < 100; ++trial) {
    const Points<float> before = closed_mesh(whole_points(chance, 5 + trial % 5));
    const Vec3f move = whole_points(chance, 1)[0];
    Points<float> after = before;
    for (Vec3f& p : after) p = {p.x + move.x, p.y + move.y, p.z + move.z};
    EXPECT_EQ(all_bits(oracle::mesh_volume(after)), all_bits(oracle::mesh_volume(before)));
    EXPECT_EQ(all_bits(oracle::mesh_area(after)), all_bits(oracle::mesh_area(before)));

    const auto expect_moved = [](const Real& from, const Real& to, float by) {
      sums::LongSum<4> error;
      add_real(error, from, 1);
      add_real(error, to, -1);
      error.add(by);
      EXPECT_LT(size_in_units(error, std::max(from.digits().exponent, to.digits().exponent) - 64),
                2);  // Of bit 128.
    };
    const Vec3<Real> from = oracle::mesh_centroid(before), to = oracle::mesh_centroid(after);
    expect_moved(from.x, to.x, move.x);
    expect_moved(from.y, to.y, move.y);
    expect_moved(from.z, to.z, move.z);
  }
}

// Spec: sums.closed
TEST(MeshDefinitions, ATetrahedronHasItsVolumeAndTheMeanOfItsCorners) {
  Chance chance(2);
  for (int trial = 0; trial < 100; ++trial) {
    const Points<float> p = whole_points(chance, 4);
    const Points<float> faces{p[0], p[2], p[1], p[0], p[1], p[3],
                              p[1], p[2], p[3], p[2], p[0], p[3]};
    EXPECT_EQ(all_bits(oracle::mesh_volume(faces)),
              all_bits(oracle::tetrahedron_volume(p[0], p[1], p[2], p[3])));
    EXPECT_EQ(all_bits(oracle::mesh_centroid(faces)), all_bits(oracle::mean(p)));
    EXPECT_EQ(all_bits(oracle::mean(faces)), all_bits(oracle::mean(p)));  // Each is there thrice.
    EXPECT_EQ(all_bits(oracle::sum(std::span(p).first(2))), all_bits(oracle::add(p[0], p[1])));
  }
}

// Spec: op.mesh_area
TEST(MeshDefinitions, TheQuartersOfATriangleHaveItsArea) {
  Chance chance(3);
  const auto middle = [](Vec3f a, Vec3f b) {
    return Vec3f{(a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2};
  };
  for (int trial = 0; trial < 100; ++trial) {
    const Points<float> p = whole_points(chance, 3);
    const Vec3f a = p[0], b = p[1], c = p[2], d = middle(a, b), e = middle(b, c), f = middle(c, a);
    const Points<float> quarters{a, d, f, d, b, e, f, e, c, d, e, f};
    EXPECT_EQ(all_bits(oracle::mesh_area(quarters)), all_bits(oracle::triangle_area(a, b, c)));
    EXPECT_EQ(all_bits(oracle::mesh_centroid(quarters)),
              all_bits(oracle::mean(Points<float>{{}, a, b, c})));
  }
}

#undef IN_ORACLE

}  // namespace
}  // namespace truevec::whole_arrays
