#include "exact/whole_sign.hpp"

namespace truevec::exact {
namespace {

// Lowest first. Each has its own sign, and may outgrow its 23 bits until the next carry.
using SignedDigits = std::span<std::int64_t>;

// Leaves the sign to the top digit.
void carry_through(SignedDigits digits) {
  std::int64_t carry = 0;
  for (std::int64_t& digit : digits.first(digits.size() - 1)) {
    carry += digit;
    digit = carry & ((1 << kWholeDigitBits) - 1);
    carry >>= kWholeDigitBits;
  }
  digits.back() += carry;
}

// For a number below 2^23, whose whole part is the top digit.
void split_into(SignedDigits digits, double number) {
  for (std::size_t i = digits.size(); i-- > 0;) {
    digits[i] = static_cast<std::int64_t>(number);
    number = (number - static_cast<double>(digits[i])) * (1 << kWholeDigitBits);
  }
}

// Column by column. The top one holds only what is carried.
void multiply_into(SignedDigits product, SignedDigits a, SignedDigits b) {
  std::int64_t column = 0;
  for (std::size_t k = 0; k + 1 < product.size(); ++k) {
    for (std::size_t i = k < b.size() ? 0 : k + 1 - b.size(); i <= k && i < a.size(); ++i)
      column += a[i] * b[k - i];
    product[k] = column & ((1 << kWholeDigitBits) - 1);
    column >>= kWholeDigitBits;
  }
  product.back() = column;
}

// The terms have one degree, and so one length, unless b is the zero of a slack, which has no
// digits.
void add_into(SignedDigits sum, SignedDigits a, SignedDigits b, std::int64_t sign) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = a[i] + (i < b.size() ? sign * b[i] : 0);
}

}  // namespace

std::optional<int> whole_sign(const formula::Tape& tape, const double* inputs, int grid) {
  using formula::Op;
  int top = grid + 1;
  for (const double input : std::span(inputs, tape.input_count))
    top = std::max(top, exponent_above(input));
  const int length = (top - grid - 1) / kWholeDigitBits + 1;
  if (length > kMostDigitsOfInput || grid < -formula::kWidestExponent) return std::nullopt;

  // Step i has the digits from starts[i] up to starts[i + 1].
  std::array<std::int64_t, 2048> room;
  std::array<std::size_t, formula::kMostSteps + 1> starts;
  const auto at = [&](std::size_t i) {
    return SignedDigits(room.data() + starts[i], room.data() + starts[i + 1]);
  };
  starts[0] = 0;
  for (std::size_t i = 0; i < tape.size; ++i) {
    const auto [op, a, b, number] = tape.steps[i];
    starts[i + 1] = starts[i] + (op == Op::kInput      ? static_cast<std::size_t>(length)
                                 : op == Op::kConstant ? 0
                                 : op == Op::kMultiply ? at(a).size() + at(b).size()
                                                       : at(a).size());
    if (starts[i + 1] > room.size()) return std::nullopt;
    if (op == Op::kInput) {
      split_into(at(i), inputs[i] * power_of_two(kWholeDigitBits - top));
    } else if (op == Op::kMultiply) {
      multiply_into(at(i), at(a), at(b));
    } else if (op != Op::kConstant) {
      add_into(at(i), at(a), at(b), op == Op::kAdd ? 1 : -1);
    }
  }
  const SignedDigits slack = at(tape.outputs[0]);
  carry_through(slack);
  if (slack.back() < 0) return -1;
  return std::ranges::any_of(slack, [](std::int64_t digit) { return digit != 0; }) ? 1 : 0;
}

}  // namespace truevec::exact
