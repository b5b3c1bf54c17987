// orientation and in_sphere against CGAL, on points that are degenerate or within rounding of it.
#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <vector>

#include <gtest/gtest.h>
#include <truevec/truevec.hpp>

#include "cgal/predicates.hpp"
#include "conformance/generate/random.hpp"

namespace truevec::test {
namespace {

using conformance::Random;
using Point = std::array<double, 3>;
using Points = std::vector<Point>;

constexpr std::size_t kCases = 4000;

// Whole numbers of up to `bits` bits.
Point lattice_point(Random& random, int bits) {
  Point point;
  for (double& x : point) x = std::round(std::ldexp(random.uniform(-1, 1), bits));
  return point;
}

// Each of these gives points that are exactly degenerate, with coordinates of up to `bits` bits.

Points on_a_plane(Random& random, int bits) {
  const int step_bits = random.integer(1, bits - 5);
  const Point origin = lattice_point(random, bits - 1);
  const Point u = lattice_point(random, step_bits), v = lattice_point(random, step_bits);
  Points points(5, origin);
  for (Point& point : points) {
    const int s = random.integer(-8, 8), t = random.integer(-8, 8);
    for (std::size_t i = 0; i < 3; ++i) point[i] += s * u[i] + t * v[i];
  }
  return points;
}

// A radius keeps its length when its coordinates change places and signs.
Points on_a_sphere(Random& random, int bits) {
  Point radius = lattice_point(random, random.integer(1, bits - 1));
  Points points(5, lattice_point(random, bits - 1));
  for (Point& point : points) {
    for (int turns = random.integer(0, 5); turns > 0; --turns)
      std::ranges::next_permutation(radius);
    for (std::size_t i = 0; i < 3; ++i) point[i] += random.sign() * radius[i];
  }
  return points;
}

// The points stay degenerate, or are rounded off their surface, or one number moves by a unit in
// the last place. They may be of any size, so that products overflow and underflow.
template <class Float>
std::array<Vec3<Float>, 5> disturbed(const Points& points, Random& random) {
  using Limits = std::numeric_limits<Float>;
  const int least = Limits::min_exponent - Limits::digits - 2,
            most = Limits::max_exponent - Limits::digits - 2;
  const double size =
      random.one_in(2) ? random.power_of_two(-Limits::digits, 0) : random.power_of_two(least, most);
  const double stretch = random.one_in(3) ? random.uniform(1, 2) : 1;
  const auto number = [&](double x) { return static_cast<Float>(x * stretch * size); };
  std::array<Vec3<Float>, 5> result;
  for (std::size_t i = 0; i < result.size(); ++i)
    result[i] = {number(points[i][0]), number(points[i][1]), number(points[i][2])};
  if (random.one_in(2)) {
    Vec3<Float>& point = result.at(random.bits() % result.size());
    Float& x = *random.pick({&point.x, &point.y, &point.z});
    x = std::nextafter(x, random.pick({Limits::lowest(), Limits::max()}));
  }
  return result;
}

template <class Float>
std::string in_hex(const std::array<Vec3<Float>, 5>& points) {
  std::ostringstream text;
  for (const Vec3<Float>& v : points)
    text << std::hexfloat << v.x << ' ' << v.y << ' ' << v.z << "  ";
  return text.str();
}

// `in_library` takes five points, or five arrays of them and one for the results.
template <class Float>
void expect_agreement(const auto& in_cgal, const auto& in_library) {
  std::array<std::vector<Vec3<Float>>, 5> arrays;
  std::vector<Sign> expected;
  for (std::size_t i = 0; i < kCases; ++i) {
    Random random(1, {"cgal"}, i);
    const auto surface = random.pick({on_a_plane, on_a_sphere});
    const auto p = disturbed<Float>(surface(random, std::numeric_limits<Float>::digits), random);
    std::array<Vec3d, 5> widened;
    for (std::size_t j = 0; j < p.size(); ++j) {
      widened[j] = {p[j].x, p[j].y, p[j].z};
      arrays[j].push_back(p[j]);
    }
    expected.push_back(static_cast<Sign>(in_cgal(widened)));
    ASSERT_EQ(in_library(p), expected.back()) << in_hex(p);
  }
  std::vector<Sign> signs(kCases, Sign::undefined);
  ASSERT_EQ(in_library(arrays, signs), Status::ok);
  EXPECT_EQ(signs, expected);
  for (const Sign sign : {Sign::negative, Sign::zero, Sign::positive})
    EXPECT_GT(std::ranges::count(expected, sign), kCases / 10) << static_cast<int>(sign);
}

// Spec: geometry.cgal
TEST(Cgal, HasTheSameOrientation) {
  const auto in_cgal = [](const auto& p) { return orientation_in_cgal({p[0], p[1], p[2], p[3]}); };
  const auto ours = [](const auto& p, auto&... out) {
    return orientation(p[0], p[1], p[2], p[3], out...);
  };
  expect_agreement<float>(in_cgal, ours);
  expect_agreement<double>(in_cgal, ours);
}

// Spec: geometry.cgal
TEST(Cgal, HasTheSameSideOfASphere) {
  const auto ours = [](const auto& p, auto&... out) {
    return in_sphere(p[0], p[1], p[2], p[3], p[4], out...);
  };
  expect_agreement<float>(in_sphere_in_cgal, ours);
  expect_agreement<double>(in_sphere_in_cgal, ours);
}

}  // namespace
}  // namespace truevec::test
