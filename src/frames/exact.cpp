#include "frames/exact.hpp"

#include "exact/rounding.hpp"
#include "frames/exact_scale.hpp"

namespace truevec::exact {
namespace {

// Calls use(n, d), where k = n / d.
template <class Use>
auto with_fraction(const detail::Factor& k, Use use) {
  const auto n = numerator_of(k.to) * denominator_of(k.from);
  const auto d = numerator_of(k.from) * denominator_of(k.to);
  return k.squared ? use(n * n, d * d) : use(n, d);
}

// p / divisor for a positive divisor. Dividing changes neither a zero, an infinity nor a NaN.
template <class Float, class Compare>
Float round_divided(const View& p, const View& divisor, Compare compare_with) {
  if (p.count == 0) return static_cast<Float>(roughly(p).fraction);
  const auto size =
      search_nearest<Float>(size_of_ratio(roughly(p), roughly(divisor)), compare_with);
  return p.negative ? -size : size;
}

template <class Float, class P, class Q>
Float round_fraction(const P& p, const Q& q) {
  const P size = p.magnitude();
  return round_divided<Float>(p.view(), q.view(),
                              [&](const auto& m) { return compare(size, m * q); });
}

}  // namespace

template <class Float>
Float rescale(double x, double before, double after, const detail::Factor& k) {
  return with_fraction(k, [&](const auto& n, const auto& d) {
    return round_fraction<Float>((Binary64(x) - Binary64(before)) * n + Binary64(after) * d, d);
  });
}

std::partial_ordering compare_rescaled(double x, const detail::Factor& k, double other) {
  return with_fraction(k, [&](const auto& n, const auto& d) {
    return compare(Binary64(x) * n, Binary64(other) * d);
  });
}

template <class Float>
Float sum_over_root(const std::array<double, 4>& terms, int n) {
  const auto sum =
      (Binary64(terms[0]) + Binary64(terms[1])) + (Binary64(terms[2]) + Binary64(terms[3]));
  const auto square = sum * sum;
  const Binary64 rough_root(std::sqrt(n));
  return round_divided<Float>(sum.view(), rough_root.view(), [&](const auto& m) {
    return compare(square, m * m * Fixed<0, 3>(n));
  });
}

template float rescale<float>(double, double, double, const detail::Factor&);
template double rescale<double>(double, double, double, const detail::Factor&);
template float sum_over_root<float>(const std::array<double, 4>&, int);
template double sum_over_root<double>(const std::array<double, 4>&, int);

}  // namespace truevec::exact
