// The oracle's answers: enough of a real number to round it correctly in any direction.
#pragma once

#include <cstdint>

#include <truevec/shapes.hpp>
#include <truevec/vec3.hpp>

namespace truevec::oracle {

/// To nearest with ties to even, towards -infinity, or towards +infinity.
enum class Rounding { nearest, down, up };

enum class Kind { kFinite, kInfinite, kNan };  // Not part of the interface.

/// The exact value of a formula: a real number, a signed zero, an infinity or NaN.
struct Real {
  /// To float or double, in any floating-point mode. A NaN is the canonical one.
  template <class Float>
  [[nodiscard]] Float rounded(Rounding rounding = Rounding::nearest) const;

  /// How far a float or double is from this, in units in the last place of that format at this
  /// number. The correctly rounded value gives at most 0.5, and 0 if it is an infinity or NaN.
  /// Otherwise an infinity or NaN on either side gives infinity.
  template <class Float>
  [[nodiscard]] double error_in_ulps(Float value) const;

  // The rest is not part of the interface: it may change in any release.

  // The exponent of the spacing of floats or doubles at this number.
  template <class Float>
  [[nodiscard]] int ulp_exponent() const;

  // (this - value) / 2^unit_exponent, good to 2^-63 of this. For measuring errors.
  [[nodiscard]] double excess_over(double value, int unit_exponent = 0) const;

  // (this - other) / 2^unit_exponent for finite numbers, good to 2^-126 of the larger and 2^-51 of
  // itself. For steering a result to a rounding boundary of doubles.
  [[nodiscard]] double excess_over(const Real& other, int unit_exponent) const;

  // ±(leading + f) 2^exponent with 0 <= f < 1, where `leading` is zero or has its top bit set.
  Kind kind = Kind::kFinite;
  bool negative = false;
  std::uint64_t leading = 0;
  int exponent = 0;
  bool has_more = false;       // Whether f > 0.
  std::uint64_t trailing = 0;  // floor(2^64 f)
};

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
