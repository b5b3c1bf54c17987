#include "conformance/judge/diagnosis.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "conformance/generate/request.hpp"
#include "conformance/judge/hazards.hpp"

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

Values negated(const Values& values) {
  return changed(
      values, [](const Value& value) { return nearest_value(-value.to_double(), value.format); });
}

bool has_min_above_max(const Values& box) {
  return box[0].to_double() > box[3].to_double() || box[1].to_double() > box[4].to_double() ||
         box[2].to_double() > box[5].to_double();
}

std::optional<std::string_view> geometric_fault(const Request& request, const Values& actual,
                                                const Values& expected) {
  const std::string_view stem = request.operation->stem();
  if (stem.starts_with("convert_box") && has_min_above_max(actual) && !has_min_above_max(expected))
    return "a box with min above max";
  if (is_near(actual, expected)) return std::nullopt;
  if (stem == "convert_triangle") {
    Values rewound = expected;
    std::swap_ranges(rewound.begin() + 3, rewound.begin() + 6, rewound.begin() + 6);
    if (is_near(actual, rewound)) return "wrong handedness: the winding is reversed";
  }
  if (is_near(actual, negated(expected))) {
    const bool has_a_hand =
        stem == "cross" || stem == "triple" || stem == "triangle_normal" || stem == "convert_axial";
    return has_a_hand ? "wrong handedness: the result is the opposite one"
                      : "the result has the opposite sign";
  }
  return std::nullopt;
}

std::string_view fault_by_size(const Request& request, const Values& actual,
                               const Values& expected) {
  const auto equal = [](const Value& a, const Value& b) {
    return a.to_double() == b.to_double() || is_same_or_both_nan(a, b);
  };
  if (std::equal(actual.begin(), actual.end(), expected.begin(), equal))
    return "the sign of a zero";
  if (!all_finite(request.arguments))
    return "an infinity or NaN among the inputs is handled in another way";
  const bool is_zero = std::all_of(actual.begin(), actual.end(),
                                   [](const Value& value) { return value.to_double() == 0; });
  if (request.operation->stem() == "normalize" && (is_zero || actual == request.arguments))
    return "a length cut-off: the vector is left as it is, or taken for zero";
  const double gap = relative_gap(actual, expected);
  const int precision = std::min(precision_of(request.operation->argument_format),
                                 precision_of(request.operation->result_format));
  if (gap < std::ldexp(16.0, -precision)) return "rounding in the last bits";
  if (gap < 0x1p-20) return "too few correct bits for a double, as from a step in floats";
  if (gap < 0x1p-8) return "too few correct bits, as from an unrefined reciprocal or root estimate";
  return "a wrong value";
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

std::string_view diagnose(const Request& request, const Answer& answer) {
  if (answer.kind == Answer::Kind::kRejected) return "it rejects an input that the profile covers";
  if (request.operation->result_format == Format::kTruth) return "the wrong side of the threshold";
  if (request.operation->returns_sign) return "the wrong sign";
  const Expectation expectation = request.operation->oracle(request);
  const Values expected = rounded_values(expectation);
  const std::vector<Hazard> hazards = hazards_in(request, answer.result, expectation);
  // An identity's name would hide how large the error is.
  const auto cause = std::min_element(hazards.begin(), hazards.end());
  if (cause != hazards.end() && *cause <= Hazard::kSmallAngle) return meaning_of(*cause);
  return geometric_fault(request, answer.result, expected)
      .value_or(fault_by_size(request, answer.result, expected));
}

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
