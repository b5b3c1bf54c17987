#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <truevec/export.hpp>
#include <truevec/number_views.hpp>
#include <truevec/status.hpp>
#include <truevec/vec3.hpp>

namespace truevec {

/// The exact sum of up to 2^64 numbers and products, which starts at +0. It depends neither on
/// their order nor on how they are split among accumulators. Floats, doubles and integers may be
/// mixed, but an integer past 2^53 is first rounded to a double. It is a plain value of about 1 KB:
/// give each thread its own, and merge them.
class TRUEVEC_API Accumulator {
 public:
  void add(DoubleArgument number) noexcept;

  /// The product is not rounded, and neither overflows nor underflows.
  void add_product(DoubleArgument a, DoubleArgument b) noexcept;

  /// `add` for each element of an array, and many times faster. The status is always `ok`.
  Status add_each(NumberInput<float> numbers) noexcept;
  Status add_each(NumberInput<double> numbers) noexcept;

  /// `add_product` for each pair of elements: a dot product. A lone number multiplies every element
  /// of the other array. If the lengths differ, nothing is added.
  Status add_products(NumberInput<float> a, NumberInput<float> b) noexcept;
  Status add_products(NumberInput<double> a, NumberInput<double> b) noexcept;

  /// Adds all that `other` holds. It may be this accumulator.
  void merge(const Accumulator& other) noexcept;

  /// The sum, rounded once to float or double. More can be added afterwards.
  template <class Float>
  [[nodiscard]] Float rounded() const noexcept {
    Float result{};
    round(nullptr, result);
    return result;
  }

  /// The quotient of the two sums, rounded once: a mean, or a weighted one.
  template <class Float>
  [[nodiscard]] Float divided_by(const Accumulator& divisor) const noexcept {
    Float result{};
    round(&divisor, result);
    return result;
  }

 private:
  void round(const Accumulator* divisor, float& result) const noexcept;
  void round(const Accumulator* divisor, double& result) const noexcept;

  alignas(std::int64_t) std::array<std::byte, 1088> state_{};
};

}  // namespace truevec
