#include <truevec/accumulator.hpp>

#include <new>

#include "sums/long_sum.hpp"
#include "sums/quotient.hpp"

namespace truevec {
namespace {

using SumOfProducts = sums::LongSum<2>;

static_assert(sizeof(SumOfProducts) <= sizeof(Accumulator) &&
              alignof(SumOfProducts) <= alignof(Accumulator) &&
              std::is_trivially_copyable_v<SumOfProducts>);

SumOfProducts& sum_in(std::span<std::byte> state) {
  return *std::launder(reinterpret_cast<SumOfProducts*>(state.data()));
}
const SumOfProducts& constant_sum_in(std::span<const std::byte> state) {
  return *std::launder(reinterpret_cast<const SumOfProducts*>(state.data()));
}

template <class Float>
Float rounded_over(const SumOfProducts& total, const SumOfProducts* divisor) {
  SumOfProducts::Digits top, bottom;
  return sums::rounded_quotient<Float>(total.value(top),
                                       divisor ? divisor->value(bottom) : sums::kExactOne);
}

}  // namespace

void Accumulator::add(DoubleArgument number) noexcept { sum_in(state_).add(number.value); }

void Accumulator::add_product(DoubleArgument a, DoubleArgument b) noexcept {
  sum_in(state_).add_product(a.value, b.value);
}

void Accumulator::merge(const Accumulator& other) noexcept {
  sum_in(state_).merge(constant_sum_in(other.state_));
}

void Accumulator::round(const Accumulator* divisor, float& result) const noexcept {
  result = rounded_over<float>(constant_sum_in(state_),
                               divisor ? &constant_sum_in(divisor->state_) : nullptr);
}

void Accumulator::round(const Accumulator* divisor, double& result) const noexcept {
  result = rounded_over<double>(constant_sum_in(state_),
                                divisor ? &constant_sum_in(divisor->state_) : nullptr);
}

}  // namespace truevec
