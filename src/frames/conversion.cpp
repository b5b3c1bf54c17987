#include <truevec/conversion.hpp>

#include <cmath>
#include <numeric>

#include "base/float_state.hpp"
#include "frames/axes.hpp"
#include "frames/exact.hpp"
#include "frames/mapping_codes.hpp"
#include "stages/scalar.hpp"

namespace truevec {
namespace {

constexpr double kSmallLimit = 0x1p26;

detail::Factor make_factor(const Scale& from, const Scale& to, bool squared) {
  detail::Factor k{.from = from, .to = to, .squared = squared};
  // These products may round, but not if they are small.
  const std::uint64_t tops = std::gcd(to.odd_numerator(), from.odd_numerator());
  const std::uint64_t bottoms = std::gcd(to.odd_denominator(), from.odd_denominator());
  const auto product = [squared](std::uint64_t a, std::uint64_t b) {
    const double once = static_cast<double>(a) * static_cast<double>(b);
    return squared ? once * once : once;
  };
  const double numerator = product(to.odd_numerator() / tops, from.odd_denominator() / bottoms);
  const double denominator = product(from.odd_numerator() / tops, to.odd_denominator() / bottoms);
  if (numerator < kSmallLimit && denominator < kSmallLimit) {
    k.small_numerator =
        std::ldexp(numerator, (to.exponent() - from.exponent()) * (squared ? 2 : 1));
    k.small_denominator = denominator;
    // The remainder of a rounded quotient is a double, so this finds it exactly.
    k.high = k.small_numerator / denominator;
    const double back = k.high * denominator;
    k.low = ((k.small_numerator - back) - scalar::product_residual(k.high, denominator, back)) /
            denominator;
  } else {
    k.high = exact::rescale<double>(1, 0, 0, k);
    k.low = exact::rescale<double>(1, 0, -k.high, k);
  }
  return k;
}

detail::Mapping make_mapping(const Frame& from, const Frame& to) {
  detail::Mapping mapping;
  for (std::size_t role = 0; role < 3; ++role) {
    const Axis source = axes_of(from)[role], target = axes_of(to)[role];
    mapping.sources[index_of(target)] = {.index = index_of(source),
                                         .negated = is_negative(source) != is_negative(target)};
  }
  mapping.code = frames::code_of(mapping.sources);
  mapping.mirrors = from.is_right_handed() != to.is_right_handed();
  mapping.distance = make_factor(from.units_per_metre(), to.units_per_metre(), /*squared=*/false);
  mapping.area = make_factor(from.units_per_metre(), to.units_per_metre(), /*squared=*/true);
  return mapping;
}

}  // namespace

Conversion::Conversion(const Frame& from, const Frame& to) noexcept
    : from_(from), to_(to), mapping_(in_default_state([&] { return make_mapping(from, to); })) {}

}  // namespace truevec
