#include "sums/quotient.hpp"

#include <optional>

#include "base/float_state.hpp"
#include "exact/rounding.hpp"
#include "sums/long_sum.hpp"

namespace truevec::sums {
namespace {

exact::View size_of(const exact::View& a) { return a.negative ? a.negated() : a; }

// The leading 63 bits, with the last set if any after it is, round as the whole number does. But a
// subnormal would be rounded twice.
template <class Float>
std::optional<Float> nearest_if_normal(const exact::View& a) {
  const auto digit = [&](int i) { return std::uint64_t{i <= a.count ? a.digits[a.count - i] : 0}; };
  const int zeros = std::countl_zero(a.digits[a.count - 1]);
  const int exponent = exact::kDigitBits * (a.lowest + a.count) - zeros;
  using Limits = std::numeric_limits<Float>;
  if (exponent < Limits::min_exponent || exponent > Limits::max_exponent) return std::nullopt;
  const std::uint64_t third = digit(3) << zeros;
  const std::uint64_t leading = (digit(1) << 32 | digit(2)) << zeros | third >> 32;
  const bool has_more = leading % 2 != 0 || third << 32 != 0 || a.count > 3;
  const auto odd = static_cast<std::int64_t>(leading / 2 | (has_more ? 1 : 0));
  const auto rounded = static_cast<Float>(a.negative ? -odd : odd);
  return static_cast<Float>(rounded * 0x1p-62 * power_of_two(exponent - 1));
}

bool is_one(const exact::View& a) {
  return a.count == 1 && a.lowest == 0 && a.digits[0] == 1 && !a.negative;
}

template <class Float>
Float nearest_quotient(const exact::View* top, const exact::View* bottom) {
  if (top->count != 0 && is_one(*bottom)) {
    if (const auto result = nearest_if_normal<Float>(*top)) return *result;
  }
  const exact::Rough a = roughly(*top), b = roughly(*bottom);
  if (top->count == 0 || bottom->count == 0)  // A zero, an infinity or NaN.
    return canonical(static_cast<Float>(a.fraction / b.fraction));

  const auto size = exact::search_nearest<Float>(size_of_ratio(a, b), [&](const auto& midpoint) {
    std::array<exact::Digit, std::tuple_size_v<LongSum<4>::Digits> +
                                 std::decay_t<decltype(midpoint)>::kMostDigits>
        room;
    return compare(size_of(*top), {multiply(midpoint.view(), size_of(*bottom), room), room.data()});
  });
  return top->negative != bottom->negative ? -size : size;
}

}  // namespace

template <class Float>
Float rounded_quotient(const exact::View& top, const exact::View& bottom) {
  return call_in_default_state(nearest_quotient<Float>, &top, &bottom);
}

template float rounded_quotient(const exact::View&, const exact::View&);
template double rounded_quotient(const exact::View&, const exact::View&);

}  // namespace truevec::sums
