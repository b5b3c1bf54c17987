#include "sums/whole_root.hpp"

#include <cmath>

#include "exact/fixed.hpp"
#include "sums/quotient.hpp"

namespace truevec::sums {
namespace {

using exact::Growing;

Growing whole_part(exact::Rough number) {
  const exact::Binary64 head(
      std::ldexp(number.fraction, number.exponent & (exact::kDigitBits - 1)));
  exact::View shifted = head.view();
  shifted.lowest += exact::digit_of(number.exponent);
  Growing result(shifted);
  result.divide(1, 0);
  return result;
}

// square - root^2
Growing remainder_of(const exact::View& square, const Growing& root) {
  Growing result = root;
  result.multiply(root.view().negated());
  result.add(square);
  return result;
}

}  // namespace

WholeRoot whole_root(const exact::View& square) {
  // Newton's steps in doubles gain some 50 bits each, until one is less than 1.
  const exact::Rough size = roughly(square);
  Growing root = whole_part({std::sqrt(size.fraction), size.exponent / 2});
  Growing rest = remainder_of(square, root);
  const auto move_by = [&](const exact::View& step) {
    root.add(step);
    rest = remainder_of(square, root);
  };
  while (!root.view().is_zero()) {
    const exact::Rough a = roughly(rest.view()), b = roughly(root.view());
    const Growing step = whole_part({a.fraction / (2 * b.fraction), a.exponent - b.exponent});
    if (step.view().is_zero()) break;
    move_by(step.view());
  }

  // These two loops define the result, so the steps above decide only the time.
  const auto next_is_too_large = [&] {
    Growing twice = root;
    twice.add(root.view());
    twice.add(kExactOne);
    return std::is_lt(compare(rest.view(), twice.view()));
  };
  while (std::is_lt(compare(rest.view(), {}))) move_by(kExactOne.negated());
  while (!next_is_too_large()) move_by(kExactOne);
  return {root, rest.view().is_zero()};
}

}  // namespace truevec::sums
