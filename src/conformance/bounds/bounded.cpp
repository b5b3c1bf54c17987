#include "conformance/bounds/bounded.hpp"

#include <algorithm>
#include <cmath>

namespace truevec::conformance {
namespace {

template <class Binary, class Number>
bool is_normal_or_zero(const Number& value) {
  using std::abs;
  return value == 0 || (abs(value) >= Binary::kLeastNormal && abs(value) <= Binary::kLargest);
}

// One rounding, of a number that is within `carried` of `value`.
template <class Binary, class Number>
Bounded<Binary> rounded(const Number& value, const Number& carried, bool operands_in_domain) {
  using std::abs;
  const Number reach = abs(value) + carried;
  Number error = carried + Binary::kUnitRoundoff * reach;
  // After cancellation, the computed number may underflow although the exact one does not.
  if (reach > 0 && abs(value) - carried < Binary::kLeastNormal)
    error = error + Binary::kLeastNormal;
  return {value, error,
          operands_in_domain && is_normal_or_zero<Binary>(value) && reach <= Binary::kLargest};
}

}  // namespace

template <class Binary>
Bounded<Binary> Bounded<Binary>::input(Number number) {
  return {.value = number, .in_domain = is_normal_or_zero<Binary>(number)};
}

template <class Binary>
Bounded<Binary> Bounded<Binary>::worst_of(std::initializer_list<Bounded> formulas) {
  using std::max;
  Bounded worst = *formulas.begin();
  for (const Bounded& formula : formulas) {
    worst.error = max(worst.error, formula.error);
    worst.in_domain = worst.in_domain && formula.in_domain;
  }
  return worst;
}

template <class Binary>
Bounded<Binary> Bounded<Binary>::operator-() const {
  return {-value, error, in_domain};
}

template <class Binary>
Bounded<Binary> Bounded<Binary>::operator+(const Bounded& b) const {
  return rounded<Binary>(value + b.value, error + b.error, in_domain && b.in_domain);
}

template <class Binary>
Bounded<Binary> Bounded<Binary>::operator-(const Bounded& b) const {
  return *this + -b;
}

template <class Binary>
Bounded<Binary> Bounded<Binary>::operator*(const Bounded& b) const {
  using std::abs;
  const Number carried = abs(value) * b.error + abs(b.value) * error + error * b.error;
  return rounded<Binary>(value * b.value, carried, in_domain && b.in_domain);
}

template <class Binary>
Bounded<Binary> Bounded<Binary>::operator/(const Bounded& b) const {
  using std::abs;
  const Number least_divisor = abs(b.value) - b.error;
  if (!(least_divisor > 0)) return {.in_domain = false};
  const Number quotient = value / b.value;
  return rounded<Binary>(quotient, (error + abs(quotient) * b.error) / least_divisor,
                         in_domain && b.in_domain);
}

template <class Binary>
Bounded<Binary> Bounded<Binary>::size() const {
  using std::abs;
  return {abs(value), error, in_domain};
}

template <class Binary>
Bounded<Binary> Bounded<Binary>::root() const {
  using std::max;
  using std::sqrt;
  const Number exact = sqrt(value);
  const Number carried =
      max(exact - sqrt(max(value - error, Number(0))), sqrt(value + error) - exact);
  return rounded<Binary>(exact, carried, in_domain);
}

template struct Bounded<Binary32>;
template struct Bounded<Binary64>;

}  // namespace truevec::conformance
