// What a family draws, and the plain binary64 arithmetic that it draws with. Inputs need not be
// accurate, and must not depend on the library under test.
#pragma once

#include <cmath>
#include <vector>

#include <truevec/vec3.hpp>

#include "conformance/catalogue/operation.hpp"
#include "conformance/generate/random.hpp"

namespace truevec::conformance {

// An operation takes as many of the vectors as it needs, and the scalar if it has one. They are
// rounded to its format when the request is made.
struct Inputs {
  Vec3d a{}, b{}, c{};
  double s = 0;
  std::vector<Vec3d> more{};  // For an operation whose arguments take more than three vectors.
};

// A conversion in doubles keeps the inputs that suite 1 gave it, which are made for floats.
inline bool is_drawn_for_doubles(const Operation& operation) {
  return operation.frame_count == 0 && operation.argument_format == Format::kBinary64;
}

inline Vec3d operator+(Vec3d a, Vec3d b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec3d operator-(Vec3d a, Vec3d b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec3d operator*(Vec3d v, double s) { return {v.x * s, v.y * s, v.z * s}; }

inline double plain_dot(Vec3d a, Vec3d b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

inline Vec3d plain_cross(Vec3d a, Vec3d b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Vec3d plain_unit(Vec3d v) {
  const double size = std::sqrt(plain_dot(v, v));
  return size == 0 ? v : Vec3d{v.x / size, v.y / size, v.z / size};
}

// The nearest float, kept as a double.
inline double single(double value) {
  // Volatile, because GCC 12's vectoriser drops a conversion to float and back.
  const volatile auto narrowed = static_cast<float>(value);
  return narrowed;
}
inline Vec3d single(Vec3d v) { return {single(v.x), single(v.y), single(v.z)}; }

// The spacing of floats at a finite value.
inline double float_ulp(double value) {
  return std::abs(value) < 0x1p-126 ? 0x1p-149 : std::ldexp(1.0, std::ilogb(value) - 23);
}

// The rounding boundary between the two floats around a value, or just beyond one that it is.
inline double midpoint_near(double value) {
  const double ulp = float_ulp(value);
  return std::copysign((std::floor(std::abs(value) / ulp) + 0.5) * ulp, value);
}

template <class Draw>
Vec3d three_of(Draw draw) {
  return {draw(), draw(), draw()};
}

template <class Draw>
Inputs three_vectors(Draw draw) {
  return {.a = draw(), .b = draw(), .c = draw()};
}

// Three vectors, and as many more as the operation's arguments take.
template <class Draw>
Inputs vectors_for(const Operation& operation, Draw draw) {
  Inputs inputs = three_vectors(draw);
  if (operation.frame_count > 0) return inputs;
  std::size_t needed = 0;
  for (const Parameter& parameter : operation.parameters)
    needed += parameter.shared ? 0 : (parameter.count + 2) / 3;
  while (3 + inputs.more.size() < needed) inputs.more.push_back(draw());
  return inputs;
}

// In the cube [-1, 1]^3.
inline Vec3d random_point(Random& random) {
  return three_of([&] { return random.uniform(-1, 1); });
}

inline Vec3d random_direction(Random& random) {
  for (;;) {
    const Vec3d point = random_point(random);
    if (plain_dot(point, point) <= 1) return plain_unit(point);
  }
}

}  // namespace truevec::conformance
