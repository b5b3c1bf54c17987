// One number of a conversion, through the stages of spec/method.md. Everything here assumes the
// default floating-point state.
#pragma once

#include <type_traits>

#include <truevec/conversion.hpp>

#include "frames/exact.hpp"
#include "stages/scalar.hpp"

namespace truevec::scalar {

#include "frames/kernels.inl"

}  // namespace truevec::scalar

namespace truevec::frames {

using detail::Factor;

// The only rounding is a double's to a float.
template <class Out, class In>
Out moved(In x) {
  return canonical(static_cast<Out>(x));
}

// What the kernels require of an input.
inline constexpr int kModerateExponent = 200;
inline constexpr double kLeastModerate = power_of_two(-kModerateExponent),
                        kMostModerate = power_of_two(kModerateExponent);

inline bool is_moderate(double x) {
  return x == 0 || (std::abs(x) >= kLeastModerate && std::abs(x) <= kMostModerate);
}

// (x - before) k + after
template <class Out>
TRUEVEC_OUT_OF_LINE Out rescaled_between(double x, double before, double after, const Factor& k) {
  using Kernel = std::conditional_t<std::is_same_v<Out, float>, scalar::RescaleToFloat,
                                    scalar::RescaleToDouble>;
  if (is_moderate(x) && is_moderate(before) && is_moderate(after)) {
    if (const auto result =
            scalar::round_if_certain<Out>(Kernel::estimate(x, before, after, k.high, k.low)))
      return *result;
    if (const auto result =
            scalar::round_if_certain<Out>(Kernel::recheck(x, before, after, k.high, k.low)))
      return *result;
  }
  return moved<Out>(exact::rescale<Out>(x, before, after, k));
}

// Adding it changes nothing, not even the sign of a zero.
inline constexpr double kNoOffset = -0.0;

template <class Out, class In>
bool has_small_ratio(const Factor& k) {
  return std::is_same_v<In, float> && std::is_same_v<Out, float> && k.small_denominator != 0;
}

// x k
template <class Out, class In>
Out rescaled(In x, const Factor& k) {
  if (has_small_ratio<Out, In>(k))
    return moved<Out>(scalar::times_small_ratio<double>(x, k.small_numerator, k.small_denominator));
  if (std::is_same_v<Out, double> && k.low == 0) return moved<Out>(x * k.high);
  if (is_moderate(x)) {
    const double size = std::abs(x);  // TimesFactor would lose the sign of a zero.
    const auto ends =
        std::is_same_v<Out, float>
            ? scalar::RescaleToFloat::estimate<double>(size, 0, kNoOffset, k.high, k.low)
            : scalar::TimesFactor::estimate(size, k.high, k.low);
    if (const auto result = scalar::round_if_certain<Out>(ends))
      return has_sign(x) ? -*result : *result;
  }
  return is_finite(x) ? rescaled_between<Out>(x, 0, kNoOffset, k) : moved<Out>(x);
}

enum class Rounding { kNearest, kDown, kUp };

template <class Out, class In>
Out rescaled(In x, const Factor& k, Rounding rounding) {
  const Out nearest = rescaled<Out>(x, k);
  if (rounding == Rounding::kNearest || !is_finite(x)) return nearest;
  const std::partial_ordering order =
      k.small_denominator != 0 && is_moderate(x)
          ? scalar::compare_products<double>(x, k.small_numerator, nearest, k.small_denominator) <=>
                0
          : exact::compare_rescaled(x, k, nearest);
  const bool up = rounding == Rounding::kUp;
  if (!(up ? std::is_gt(order) : std::is_lt(order))) return nearest;
  const auto bits = bits_of(nearest);
  return std::bit_cast<Out>(up != has_sign(nearest) ? bits + 1 : bits - 1);
}

}  // namespace truevec::frames
