// Tools for stating identities: calls that a failure replays, and the error calculus of
// spec/identities.md in exact arithmetic.
#pragma once

#include "conformance/catalogue/binding.hpp"
#include "oracle/vector.hpp"
#include "support/generators.hpp"

namespace truevec::test {

using oracle::Number;
using oracle::Vector;

// Finite inputs from any family.
struct Drawn {
  Vec3f a, b, c;
  float k;
};

inline Drawn draw() {
  const auto finite = [](const char* name) {
    return (*rc::gen::suchThat(requests(conformance::operation_named(name)), has_finite_arguments))
        .arguments;
  };
  const auto [a, b, c] = conformance::unpack<float, Vec3f, Vec3f, Vec3f>(finite("triple"));
  return {a, b, c, finite("scale").back().as<float>()};
}

// Calls the library, and logs a line that replays the call.
template <class Result, class... Args>
Result call(const char* name, const Args&... args) {
  Request request{.operation = &conformance::operation_named(name), .arguments = {}};
  for (const Values& values : {conformance::to_values<float>(args)...}) {
    request.arguments.insert(request.arguments.end(), values.begin(), values.end());
  }
  RC_LOG(replay_command(request));
  return std::get<0>(conformance::unpack<float, Result>(request.operation->single_form(request)));
}

template <class T>
std::string shown_bits(const T& value) {
  return bits(conformance::to_values<float>(value));
}

inline Vector abs(const Vector& v) { return {abs(v.x), abs(v.y), abs(v.z)}; }

// The most that rounding can have moved a number that became `value`. An overflow discards the
// case.
inline Number rounding_error(float value) {
  RC_PRE(std::isfinite(value));
  return abs(Number(value)) * 0x1p-24 + 0x1p-150;
}

inline Vector rounding_error(Vec3f v) {
  return {rounding_error(v.x), rounding_error(v.y), rounding_error(v.z)};
}

// What the library computed, and how far that can be from the same formula in real numbers.
struct Scalar {
  float value;
  Number radius = 0;
};

struct Ball {
  Vec3f value;
  Vector radius{0, 0, 0};
};

inline Scalar rounded(float value, const Number& carried = 0) {
  return {value, carried + rounding_error(value)};
}
inline Ball rounded(Vec3f value, const Vector& carried) {
  return {value, carried + rounding_error(value)};
}

inline Number size_of(const Scalar& s) { return abs(Number(s.value)); }
inline Vector size_of(const Ball& v) { return abs(Vector(v.value)); }

// For a product that is linear in each factor: |a| r(b) + r(a) (|b| + r(b)).
template <class A, class B, class Product>
auto carried_through(const A& a, const B& b, Product product) {
  return product(size_of(a), b.radius) + product(a.radius, size_of(b) + b.radius);
}

inline Ball operator+(const Ball& a, const Ball& b) {
  return rounded(call<Vec3f>("add", a.value, b.value), a.radius + b.radius);
}

inline Ball operator-(const Ball& a, const Ball& b) {
  return rounded(call<Vec3f>("subtract", a.value, b.value), a.radius + b.radius);
}

inline Ball operator*(const Ball& v, const Scalar& s) {
  return rounded(call<Vec3f>("scale", v.value, s.value),
                 carried_through(v, s, std::multiplies<>()));
}

inline Scalar operator+(const Scalar& a, const Scalar& b) {
  return rounded(a.value + b.value, a.radius + b.radius);
}

inline Scalar operator*(const Scalar& a, const Scalar& b) {
  return rounded(a.value * b.value, carried_through(a, b, std::multiplies<>()));
}

inline Scalar dot(const Ball& a, const Ball& b) {
  const auto product = [](const Vector& p, const Vector& q) { return oracle::dot(p, q); };
  return rounded(call<float>("dot", a.value, b.value), carried_through(a, b, product));
}

inline Ball cross(const Ball& a, const Ball& b) {
  const auto product = [](const Vector& p, const Vector& q) {
    return Vector{p.y * q.z + p.z * q.y, p.z * q.x + p.x * q.z, p.x * q.y + p.y * q.x};
  };
  return rounded(call<Vec3f>("cross", a.value, b.value), carried_through(a, b, product));
}

inline Scalar length(const Ball& v) {
  return rounded(call<float>("length", v.value), v.radius.x + v.radius.y + v.radius.z);
}

// What "a <= b" and "a = b" in real numbers imply for the floats.
inline bool may_be_at_most(const Scalar& a, const Scalar& b) {
  return Number(a.value) - b.value <= a.radius + b.radius;
}

inline bool agree(const Scalar& a, const Scalar& b) {
  return may_be_at_most(a, b) && may_be_at_most(b, a);
}

inline bool agree(const Ball& a, const Ball& b) {
  const Vector gap = abs(Vector(a.value) - Vector(b.value)), allowed = a.radius + b.radius;
  return gap.x <= allowed.x && gap.y <= allowed.y && gap.z <= allowed.z;
}

}  // namespace truevec::test
