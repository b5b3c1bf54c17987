#include "sums/quotient.hpp"

#include "base/float_state.hpp"
#include "exact/rounding.hpp"
#include "sums/long_sum.hpp"

namespace truevec::sums {
namespace {

exact::View size_of(const exact::View& a) { return a.negative ? a.negated() : a; }

template <class Float>
Float nearest_quotient(const exact::View* top, const exact::View* bottom) {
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
