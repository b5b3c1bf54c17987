// The formulas of suite 1's operations, in a built-in type. In the case's own format this is a
// textbook library, and in a wider one it is "compute in double, then cast". The stored baseline
// holds its bits.
#pragma once

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "conformance/generate/recipes.hpp"

namespace truevec::test::plain {

using std::abs;
using std::acos;
using std::isfinite;
using std::sqrt;

inline bool has_formula(const conformance::Operation& operation) {
  return conformance::habits_in_suite_1(operation.stem()).has_value();
}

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
    return dot(a, b) / (length(a) * length(b));
  }
};

template <class Num>
struct Results {
  conformance::Values operator()(Num number) const {
    if (format == conformance::Format::kBinary32)
      return {conformance::Value(static_cast<float>(number))};
    return {conformance::Value(static_cast<double>(number))};
  }
  conformance::Values operator()(const Vector<Num>& v) const {
    return {(*this)(v.x)[0], (*this)(v.y)[0], (*this)(v.z)[0]};
  }
  conformance::Values operator()(bool truth) const {
    conformance::Values values;  // A braced list of one draws a false warning from GCC 12.
    values.emplace_back(truth);
    return values;
  }

  conformance::Format format;
};

template <class Num>
Num clamped(const Num& cosine) {
  return Num(1) <= cosine ? Num(1) : cosine <= Num(-1) ? Num(-1) : cosine;
}

template <class Num>
// NOLINTNEXTLINE(readability-function-cognitive-complexity): it is a flat table.
conformance::Values evaluate(const conformance::Request& request) {
  const auto number = [&](std::size_t i) {
    return static_cast<Num>(
        request.arguments[std::min(i, request.arguments.size() - 1)].to_double());
  };
  const auto vector = [&](std::size_t i) {
    return Vector<Num>{number(i), number(i + 1), number(i + 2)};
  };
  const Vector<Num> a = vector(0), b = vector(3), c = vector(6);
  const Num s = number(request.arguments.size() - 1);
  const std::string name(request.operation->stem());
  const Results<Num> results{request.operation->result_format};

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
  throw std::invalid_argument("no plain formula for " + name);
}

inline conformance::Values in_own_format(const conformance::Request& request) {
  return request.operation->argument_format == conformance::Format::kBinary32
             ? evaluate<float>(request)
             : evaluate<double>(request);
}

}  // namespace truevec::test::plain
