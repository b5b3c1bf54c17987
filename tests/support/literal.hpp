// The spec's formulas word for word, on any number type. With float this is a textbook library,
// with double it is "compute in double, then cast", and with MPFR it is a second oracle.
#pragma once

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "conformance/catalogue/operation.hpp"

namespace truevec::test::literal {

using std::abs;
using std::acos;
using std::isfinite;
using std::sqrt;

// Where a type drops its guard bits. The built-in ones have none.
inline double settled(double value) { return value; }
inline float settled(float value) { return value; }

template <class Num>
struct Vector {
  Num x, y, z;

  friend Vector operator+(const Vector& a, const Vector& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
  }
  friend Vector operator-(const Vector& a, const Vector& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
  }
  friend Vector operator*(const Vector& v, const Num& s) { return {v.x * s, v.y * s, v.z * s}; }
  friend Num dot(const Vector& a, const Vector& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
  friend Vector cross(const Vector& a, const Vector& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  }
  friend Num length(const Vector& v) { return sqrt(dot(v, v)); }
  friend Vector normalize(const Vector& v) {
    const Num size = length(v);
    return size <= Num(0) ? v : Vector{v.x / size, v.y / size, v.z / size};
  }
  friend Vector reflect(const Vector& v, const Vector& n) { return v - n * (Num(2) * dot(v, n)); }
  friend Num cosine(const Vector& a, const Vector& b) {
    return settled(dot(a, b) / (length(a) * length(b)));
  }
};

template <class Num>
conformance::Values results(const Num& number) {
  return {conformance::Value(static_cast<float>(settled(number)))};
}

template <class Num>
conformance::Values results(const Vector<Num>& v) {
  return {results(v.x)[0], results(v.y)[0], results(v.z)[0]};
}

inline conformance::Values results(bool truth) { return {conformance::Value(truth)}; }

template <class Num>
Num clamped(const Num& cosine) {
  return Num(1) <= cosine ? Num(1) : cosine <= Num(-1) ? Num(-1) : cosine;
}

template <class Num>
// NOLINTNEXTLINE(readability-function-cognitive-complexity): it is a flat table.
conformance::Values evaluate(const conformance::Request& request) {
  const auto number = [&](std::size_t i) {
    return Num(request.arguments[std::min(i, request.arguments.size() - 1)].as<float>());
  };
  const auto vector = [&](std::size_t i) {
    return Vector<Num>{number(i), number(i + 1), number(i + 2)};
  };
  const Vector<Num> a = vector(0), b = vector(3), c = vector(6);
  const Num s = number(request.arguments.size() - 1);
  const std::string& name = request.operation->name;

  if (name == "add") return results(a + b);
  if (name == "subtract") return results(a - b);
  if (name == "negate") return results(a * Num(-1));
  if (name == "scale") return results(a * s);
  if (name == "add_scaled") return results(a + b * s);
  if (name == "lerp") return results(a + (b - a) * s);
  if (name == "dot") return results(dot(a, b));
  if (name == "cross") return results(cross(a, b));
  if (name == "triple") return results(dot(a, cross(b, c)));
  if (name == "length_squared") return results(dot(a, a));
  if (name == "length") return results(length(a));
  if (name == "distance_squared") return results(dot(a - b, a - b));
  if (name == "distance") return results(length(a - b));
  if (name == "normalize") return results(normalize(a));
  if (name == "reflect") return results(reflect(a, b));
  if (name == "reflect_scaled") return results(reflect(a, b) * s);
  if (name == "project") return results(b * (dot(a, b) / dot(b, b)));
  if (name == "projection_length") return results(dot(a, b) / length(b));
  if (name == "cos_angle") return results(cosine(a, b));
  if (name == "angle") return results(acos(clamped(cosine(a, b))));
  if (name == "triangle_normal") return results(normalize(cross(b - a, c - a)));
  if (name == "is_valid") return results(isfinite(a.x) && isfinite(a.y) && isfinite(a.z));
  if (name == "is_normalized") return results(abs(length(a) - Num(1)) <= s);
  if (name == "nearly_equal")
    return results(abs(a.x - b.x) <= s && abs(a.y - b.y) <= s && abs(a.z - b.z) <= s);
  if (name == "within_cone") return results(s <= cosine(a, b));
  throw std::invalid_argument("no literal formula for " + name);
}

}  // namespace truevec::test::literal
