#include <truevec/accumulator.hpp>

#include <new>

#include <truevec/any_array.hpp>

#include "sums/chunks.hpp"
#include "sums/quotient.hpp"

namespace truevec {
namespace {

using sums::SumOfProducts;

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

template <class Float>
Status add_numbers(SumOfProducts& total, const detail::AnyArray& numbers) {
  const detail::Region& all = numbers.front();
  sums::add_terms<Float>({.elements = {all.first, all.stride}, .count = all.count}, &total);
  return Status::ok;
}

template <class Float>
Status add_pairs(SumOfProducts& total, const detail::AnyArray& a, const detail::AnyArray& b) {
  const std::size_t count = (a.is_repeated() ? b : a).front().count;
  if (!b.is_repeated() && b.front().count != count) return Status::different_lengths;
  const auto column = [](const detail::AnyArray& in) {
    return sums::Column{in.front().first, in.is_repeated() ? 0 : in.front().stride};
  };
  sums::add_terms<Float>({.elements = column(a), .factors = column(b), .count = count}, &total);
  return Status::ok;
}

}  // namespace

void Accumulator::add(DoubleArgument number) noexcept { sum_in(state_).add(number.value); }

void Accumulator::add_product(DoubleArgument a, DoubleArgument b) noexcept {
  sum_in(state_).add_product(a.value, b.value);
}

Status Accumulator::add_each(NumberInput<float> numbers) noexcept {
  return add_numbers<float>(sum_in(state_), numbers);
}

Status Accumulator::add_each(NumberInput<double> numbers) noexcept {
  return add_numbers<double>(sum_in(state_), numbers);
}

Status Accumulator::add_products(NumberInput<float> a, NumberInput<float> b) noexcept {
  return add_pairs<float>(sum_in(state_), a, b);
}

Status Accumulator::add_products(NumberInput<double> a, NumberInput<double> b) noexcept {
  return add_pairs<double>(sum_in(state_), a, b);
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
