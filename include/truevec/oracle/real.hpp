// The oracle's number: exact under arithmetic and square roots, and rounded only on request.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <ratio>
#include <stdexcept>
#include <utility>

#include <truevec/oracle/digits.hpp>
#include <truevec/oracle/each_number.hpp>
#include <truevec/shapes.hpp>
#include <truevec/vec3.hpp>

namespace truevec::oracle {

/// Thrown in place of a guess, if two numbers agree to thousands of bits and cannot be proved
/// equal. That takes angles, or very many roots.
struct Undecided : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Node;

namespace overloads {
struct Lookup {};  // Leads argument-dependent lookup from a Real to overloads.hpp.
}  // namespace overloads

/// The exact value of a formula: a real number, a signed zero, an infinity or NaN. Arithmetic
/// follows IEEE 754 with no limit on precision. Copies are cheap, and threads may share one.
class Real : overloads::Lookup {
 public:
  /// +0
  constexpr Real() = default;

  /// Exactly that number, in any floating-point mode.
  Real(float value);
  Real(double value);
  template <std::integral Whole>
  requires(sizeof(Whole) <= sizeof(std::uint64_t)) Real(Whole value)
      : Real(of_integer(value != 0 && !(value > 0), static_cast<std::uint64_t>(value))) {}
  Real(long double) = delete;  // Would be rounded: pass a double.

  /// An exact ratio, spelled as for a Symbol.
  template <std::intmax_t Top, std::intmax_t Bottom>
  Real(std::ratio<Top, Bottom> /*ratio*/) : Real(ratio(Top, Bottom)) {}
  [[nodiscard]] static Real ratio(std::integral auto top, std::integral auto bottom) {
    return Real(top) / bottom;
  }

  /// -1, +0 or 1, and NaN if it is undefined.
  explicit Real(Sign side);

  constexpr Real(const Real& other) noexcept : digits_(other.digits_), node_(other.node_) {
    if (node_) retain(node_);
  }
  constexpr Real(Real&& other) noexcept
      : digits_(other.digits_), node_(std::exchange(other.node_, nullptr)) {}
  constexpr Real& operator=(Real other) noexcept {
    digits_ = other.digits_;
    std::swap(node_, other.node_);
    return *this;
  }
  constexpr ~Real() {
    if (node_ != nullptr) release(node_);
  }

  /// To float or double, in any floating-point mode. A NaN is the canonical one.
  template <class Float>
  [[nodiscard]] Float rounded(Rounding rounding = Rounding::nearest) const;

  /// How far a float or double is from this, in units in the last place of that format at this
  /// number. The correctly rounded value gives at most 0.5, and 0 if it is an infinity or NaN.
  /// Otherwise an infinity or NaN on either side gives infinity.
  template <class Float>
  [[nodiscard]] double error_in_ulps(Float value) const;

  [[nodiscard]] bool is_nan() const { return digits_.kind == Kind::kNan; }
  [[nodiscard]] bool is_infinite() const { return digits_.kind == Kind::kInfinite; }
  [[nodiscard]] bool is_finite() const { return digits_.kind == Kind::kFinite; }
  [[nodiscard]] bool is_zero() const {
    return is_finite() && node_ == nullptr && digits_.leading == 0;
  }
  /// True for -0 too. It means nothing for NaN.
  [[nodiscard]] bool has_sign_bit() const { return digits_.negative; }

  friend Real operator+(Real a) { return a; }
  friend Real operator-(Real a) {
    a.digits_.negative = !a.digits_.negative;
    return a;
  }
  friend Real operator+(const Real& a, const Real& b) { return a.plus(b); }
  friend Real operator-(const Real& a, const Real& b) { return a.plus(-b); }
  friend Real operator*(const Real& a, const Real& b) { return a.times(b); }
  friend Real operator/(const Real& a, const Real& b) { return a.over(b); }
  Real& operator+=(const Real& b) { return *this = *this + b; }
  Real& operator-=(const Real& b) { return *this = *this - b; }
  Real& operator*=(const Real& b) { return *this = *this * b; }
  Real& operator/=(const Real& b) { return *this = *this / b; }

  /// -0 equals +0. With a NaN, only != is true.
  friend std::partial_ordering operator<=>(const Real& a, const Real& b) { return a.order(b); }
  friend bool operator==(const Real& a, const Real& b) { return std::is_eq(a.order(b)); }

  // The rest is not part of the interface: it may change in any release.

  // It takes over one count of the node's owners.
  constexpr explicit Real(const Digits& digits, const Node* node = nullptr)
      : digits_(digits), node_(node) {}

  [[nodiscard]] Digits digits() const;
  [[nodiscard]] const Node* node() const { return node_; }

 private:
  static Real of_integer(bool negative, std::uint64_t twos_complement);
  static void retain(const Node* node) noexcept;
  static void release(const Node* node) noexcept;

  [[nodiscard]] Real plus(const Real& b) const;
  [[nodiscard]] Real times(const Real& b) const;
  [[nodiscard]] Real over(const Real& b) const;
  [[nodiscard]] std::partial_ordering order(const Real& b) const;

  // Without a node, the digits are the whole number. A node is the size of a finite number that is
  // not zero, and then the digits have at least its sign.
  Digits digits_;
  const Node* node_ = nullptr;
};

/// NaN below zero, but -0 for -0.
[[nodiscard]] Real sqrt(const Real& a);
[[nodiscard]] Real abs(const Real& a);
/// NaN if either is, and -0 is below +0.
[[nodiscard]] Real(min)(const Real& a, const Real& b);
[[nodiscard]] Real(max)(const Real& a, const Real& b);
/// -1, +0 or 1, and NaN for NaN.
[[nodiscard]] Real sign(const Real& a);
[[nodiscard]] inline Real select(bool condition, const Real& if_true, const Real& if_false) {
  return condition ? if_true : if_false;
}

/// The same number, or the same shape with Real numbers.
[[nodiscard]] inline Real exactly(Real number) { return number; }
template <template <class> class Shape, std::convertible_to<Real> T>
[[nodiscard]] Shape<Real> exactly(const Shape<T>& shape) {
  return each_number(shape, [](const T& number) { return Real(number); });
}

/// Each component, rounded.
template <class Float>
[[nodiscard]] Vec3<Float> rounded(const Vec3<Real>& exact, Rounding rounding = Rounding::nearest) {
  return {exact.x.rounded<Float>(rounding), exact.y.rounded<Float>(rounding),
          exact.z.rounded<Float>(rounding)};
}

template <class Float>
[[nodiscard]] Quaternion<Float> rounded(const Quaternion<Real>& exact,
                                        Rounding rounding = Rounding::nearest) {
  return {exact.x.rounded<Float>(rounding), exact.y.rounded<Float>(rounding),
          exact.z.rounded<Float>(rounding), exact.w.rounded<Float>(rounding)};
}

template <class Float>
[[nodiscard]] Matrix3<Float> rounded(const Matrix3<Real>& exact,
                                     Rounding rounding = Rounding::nearest) {
  return {rounded<Float>(exact.x, rounding), rounded<Float>(exact.y, rounding),
          rounded<Float>(exact.z, rounding)};
}

template <class Float>
[[nodiscard]] Transform<Float> rounded(const Transform<Real>& exact,
                                       Rounding rounding = Rounding::nearest) {
  return {rounded<Float>(exact.matrix, rounding), rounded<Float>(exact.translation, rounding)};
}

template <class Float>
[[nodiscard]] Matrix4<Float> rounded(const Matrix4<Real>& exact,
                                     Rounding rounding = Rounding::nearest) {
  const auto column = [rounding](const Matrix4<Real>::Column& c) {
    return
        typename Matrix4<Float>::Column{c.x.rounded<Float>(rounding), c.y.rounded<Float>(rounding),
                                        c.z.rounded<Float>(rounding), c.w.rounded<Float>(rounding)};
  };
  return {column(exact.x), column(exact.y), column(exact.z), column(exact.w)};
}

/// Its min rounded down, and its max up.
template <class Float>
[[nodiscard]] Box<Float> rounded_outward(const Box<Real>& exact) {
  return {rounded<Float>(exact.min, Rounding::down), rounded<Float>(exact.max, Rounding::up)};
}

}  // namespace truevec::oracle
