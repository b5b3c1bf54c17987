#include "conformance/diagnosis/adapter_mistakes.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "conformance/generate/request.hpp"

namespace truevec::conformance {
namespace {

template <class Change>
Values changed(Values values, Change change) {
  for (Value& value : values) value = change(value);
  return values;
}

// The largest difference over the largest expected number. NaN if they cannot be compared.
double relative_gap(const Values& actual, const Values& expected) {
  double gap = 0, size = 0;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    gap = std::max(gap, std::abs(actual[i].to_double() - expected[i].to_double()));
    size = std::max(size, std::abs(expected[i].to_double()));
  }
  return all_finite(actual) && all_finite(expected) ? gap / size
                                                    : std::numeric_limits<double>::quiet_NaN();
}

bool is_near(const Values& actual, const Values& expected) {
  return relative_gap(actual, expected) < 0x1p-16;
}

bool is_near_in_each(const Values& actual, const Values& expected) {
  return std::equal(actual.begin(), actual.end(), expected.begin(),
                    [](const Value& a, const Value& b) { return a == b || is_near({a}, {b}); });
}

// As C's printf prints it by default.
Values to_six_digits(const Values& values, bool after_the_point) {
  return changed(values, [&](const Value& value) {
    return parse_value(after_the_point ? fmt::format("{:f}", value.to_double())
                                       : fmt::format("{:g}", value.to_double()),
                       value.format);
  });
}

Value as_integer(const Value& value) {
  return nearest_value(static_cast<double>(value.bits), value.format);
}

Value with_bytes_reversed(Value value) {
  std::uint64_t reversed = 0;
  for (int byte = value.format == Format::kBinary32 ? 4 : 8; byte > 0; --byte, value.bits /= 256)
    reversed = reversed * 256 + value.bits % 256;
  return {value.format, reversed};
}

}  // namespace

std::optional<std::string_view> adapter_mistake(const Request& request, const Answer& answer) {
  if (answer.kind != Answer::Kind::kResult || request.operation->is_discrete()) return std::nullopt;
  const Values& actual = answer.result;
  const Values expected = oracle_result(request);
  const auto result_if_read_as = [&](auto misread) {
    Request other = request;
    other.arguments = changed(request.arguments, misread);
    return oracle_result(other);
  };
  if (!is_near(actual, expected)) {
    if (is_near_in_each(actual, result_if_read_as(as_integer)))
      return "it seems to read each argument as an integer; 0x3f800000 is the bits of the float 1";
    if (is_near_in_each(actual, changed(expected, as_integer)))
      return "it seems to print bits as a decimal integer; print 0x and the hex digits, or the "
             "number itself";
    const Values reversed = result_if_read_as(with_bytes_reversed);
    if (is_near_in_each(actual, reversed) ||
        is_near_in_each(changed(actual, with_bytes_reversed), expected) ||
        is_near_in_each(changed(actual, with_bytes_reversed), reversed)) {
      return "it seems to reverse the bytes; the hex digits start with the sign and the exponent";
    }
  }
  if (actual != expected &&
      (actual == to_six_digits(expected, false) || actual == to_six_digits(expected, true))) {
    return "it seems to print only six digits; print bits, or 9 digits of a float and 17 of a "
           "double";
  }
  return std::nullopt;
}

}  // namespace truevec::conformance
