// Looks for the hazards of spec/hazards.md in one answer.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "conformance/generate/request.hpp"
#include "conformance/judge/controls.hpp"
#include "conformance/judge/identities.hpp"

namespace truevec::conformance {
namespace {

// No value on the way is smaller than the result, so only flushing can lose a subnormal one.
bool has_one_step(const Operation& operation) {
  constexpr auto kStems = std::to_array<std::string_view>(
      {"add", "subtract", "negate", "scale", "divide", "convert_direction", "convert_axial"});
  return std::find(kStems.begin(), kStems.end(), operation.stem()) != kStems.end();
}

bool is_zero_value(const Value& value) { return value.to_double() == 0; }

class Inspection {
 public:
  Inspection(const Request& request, const Values& actual, const Expectation& expectation,
             int suite)
      : request_(request),
        operation_(*request.operation),
        actual_(actual),
        expectation_(expectation),
        suite_(suite) {}

  std::vector<Hazard> hazards() && {
    const bool is_finite = all_finite(request_.arguments);
    if (operation_.is_discrete()) {
      if (suite_ > 1) note(is_finite ? fault_of_sign() : truth_of_nan());
    } else if (is_finite) {
      if (all_finite(rounded_values(expectation_))) inspect_numbers();
      if (suite_ > 1 && is_wild()) note(Hazard::kWildAnswer);
    }
    return std::move(found_);
  }

 private:
  void note(std::optional<Hazard> hazard) {
    if (hazard && std::ranges::count(found_, *hazard) == 0) found_.push_back(*hazard);
  }

  const Allowances& bounds() {
    if (!bounds_) bounds_ = operation_.textbook(request_, suite_);
    return *bounds_;
  }

  [[nodiscard]] double actual(std::size_t i) const { return actual_[i].to_double(); }
  [[nodiscard]] double expected(std::size_t i) const { return expectation_[i].rounded.to_double(); }

  [[nodiscard]] double least_normal() const {
    return operation_.result_format == Format::kBinary32 ? 0x1p-126 : 0x1p-1022;
  }

  // Beyond the bound it is a failure, which needs no other name.
  bool is_within_bound(std::size_t i) {
    const Allowance& allowance = bounds().value()[i];
    return std::abs(actual(i) - expected(i)) <= std::max(allowance.below, allowance.above);
  }

  void inspect_numbers() {
    for (std::size_t i = 0; i < actual_.size(); ++i) {
      if (std::abs(actual(i) - expected(i)) <= std::abs(expected(i)) * kGrossShare) continue;
      if (std::isnan(actual(i))) note(Hazard::kNanFromFinite);
      note(cause_of_gross_error(i));
    }
    note(broken_identity(request_, actual_, expectation_, suite_));
    if (suite_ > 1 && found_.empty()) note(fault_of_whole_result());
  }

  std::optional<Hazard> cause_of_gross_error(std::size_t i) {
    const double size = std::abs(expected(i));
    if (size < least_normal()) {
      const bool flushed = actual(i) == 0 && has_one_step(operation_);
      return flushed ? std::optional(Hazard::kFlushedSubnormal) : std::nullopt;
    }
    // Any rounding can tip the largest results over.
    if (size > 2 / least_normal()) return std::nullopt;
    if (!bounds()) return is_lost(i) ? range_hazard(i) : std::nullopt;
    if (std::abs(actual(i) - expected(i)) < size / 2 || !is_within_bound(i)) return std::nullopt;
    if (operation_.returns_angle()) return Hazard::kSmallAngle;
    return cancelled(i);
  }

  [[nodiscard]] Hazard cancelled(std::size_t i) const {
    return actual(i) != 0 && (actual(i) < 0) != (expected(i) < 0) ? Hazard::kWrongSign
                                                                  : Hazard::kCancellation;
  }

  // Other wrong numbers can have other causes. A vector that became zero is at a right angle to
  // all.
  [[nodiscard]] bool is_lost(std::size_t i) const {
    return !std::isfinite(actual(i)) ||
           std::abs(actual(i)) <= std::abs(expected(i)) * kGrossShare ||
           (operation_.stem() == "angle" &&
            actual_[i] == nearest_value(std::numbers::pi / 2, operation_.result_format));
  }

  // If the usual formulas get this number right once the vectors are scaled to about 1, then their
  // range is what went wrong.
  [[nodiscard]] std::optional<Hazard> range_hazard(std::size_t i) const {
    const auto [scaled, was_large] = scaled_to_one(request_, suite_);
    const Allowances allowances = operation_.textbook(scaled, suite_);
    if (!allowances) return std::nullopt;
    const double size = std::abs(operation_.oracle(scaled)[i].rounded.to_double());
    // Cancellation can explain a zero, but never an infinity.
    if (std::isfinite(actual(i)) && !((*allowances)[i].above < size * kGrossShare))
      return std::nullopt;
    return was_large ? Hazard::kOverflow : Hazard::kUnderflow;
  }

  // Whether the result is less accurate than the bound lets that of `control` be.
  [[nodiscard]] bool is_worse_than(const Request& control) const {
    const Allowances allowances = operation_.textbook(control, suite_);
    if (!allowances) return false;
    double bound = 0, size = 0;
    for (const Allowance& each : *allowances) bound = std::max({bound, each.below, each.above});
    for (const Value& value : oracle_result(control))
      size = std::max(size, std::abs(value.to_double()));
    return relative_error(actual_, expectation_) > bound / size;
  }

  std::optional<Hazard> fault_of_whole_result() {
    const auto is_exactly_zero = [](const Expected& each) { return each.exact.leading == 0; };
    if (std::ranges::all_of(expectation_, is_exactly_zero)) return lost_zero();
    if (operation_.rounds_outward && misses_a_corner() && bounds()) return Hazard::kBoxTooSmall;
    const double error = relative_error(actual_, expectation_);
    const auto is_normal = [&](const Expected& each) {
      return std::abs(each.rounded.to_double()) >= least_normal();
    };
    // Even the bound on a length is more than two ulps.
    if (error < std::ldexp(4.0, -precision_of(operation_.result_format)) ||
        std::ranges::none_of(expectation_, is_normal) || bounds())
      return std::nullopt;
    if (!has_everyday_sizes(request_)) {
      const auto [scaled, was_large] = scaled_to_one(request_, suite_);
      return !was_large && is_worse_than(scaled) ? std::optional(Hazard::kSubnormalStep)
                                                 : std::nullopt;
    }
    if (assumes_unit_quaternions(operation_)) {
      return is_worse_than(with_unit_quaternions(request_)) ? std::optional(Hazard::kAssumesUnit)
                                                            : std::nullopt;
    }
    // A matrix that is no rotation has no one quaternion.
    const bool is_degenerate = error >= 0.5 && operation_.stem() != "matrix_to_quaternion";
    return is_degenerate ? std::optional(Hazard::kNearSingular) : std::nullopt;
  }

  std::optional<Hazard> lost_zero() {
    if (!all_finite(actual_) || std::ranges::all_of(actual_, is_zero_value)) return std::nullopt;
    // Otherwise the range is to blame.
    if (!bounds() && !has_everyday_sizes(request_)) return std::nullopt;
    if (!bounds() && operation_.stem() == "quaternion_angle") return Hazard::kAssumesUnit;
    for (std::size_t i = 0; i < actual_.size(); ++i) {
      if (bounds() && !is_within_bound(i)) return std::nullopt;
    }
    return Hazard::kLostZero;
  }

  [[nodiscard]] bool misses_a_corner() const {
    for (std::size_t i = 0; i < 3; ++i) {
      if (actual(i) > expected(i) || actual(i + 3) < expected(i + 3)) return true;
    }
    return false;
  }

  // Libraries answer a zero vector with zero, an argument, an axis or an angle.
  [[nodiscard]] bool is_wild() const {
    if (operation_.takes_list) return false;
    bool has_zero_vector = false;
    std::span<const Value> rest(request_.arguments);
    for (const Parameter& parameter : operation_.parameters) {
      has_zero_vector |=
          parameter.count > 1 && std::ranges::all_of(rest.first(parameter.count), is_zero_value);
      rest = rest.subspan(parameter.count);
    }
    double plausible = 4;
    for (const Value& value : request_.arguments) plausible += 4 * std::abs(value.to_double());
    for (std::size_t i = 0; i < actual_.size() && has_zero_vector; ++i) {
      const bool has_no_size = std::isnan(expected(i)) || expected(i) == 0;
      if (has_no_size && std::isfinite(actual(i)) && std::abs(actual(i)) > plausible)
        return !operation_.textbook(request_, suite_) && has_everyday_sizes(request_);
    }
    return false;
  }

  std::optional<Hazard> fault_of_sign() {
    if (!operation_.returns_sign || actual(0) == expected(0)) return std::nullopt;
    if (std::isnan(actual(0))) return Hazard::kNanFromFinite;
    if (!bounds() || bounds()->front().above == 0) return std::nullopt;
    return expected(0) == 0 ? Hazard::kLostZero : cancelled(0);
  }

  [[nodiscard]] std::optional<Hazard> truth_of_nan() const {
    const bool has_nan = std::ranges::any_of(
        request_.arguments, [](const Value& value) { return std::isnan(value.to_double()); });
    return has_nan && actual_[0] == Value(true) ? std::optional(Hazard::kTrueOfNan) : std::nullopt;
  }

  const Request& request_;
  const Operation& operation_;
  const Values& actual_;
  const Expectation& expectation_;
  int suite_;
  std::optional<Allowances> bounds_;  // Computed when they are first needed.
  std::vector<Hazard> found_;
};

}  // namespace

std::vector<Hazard> hazards_in(const Request& request, const Values& actual,
                               const Expectation& expectation, int suite) {
  return Inspection(request, actual, expectation, suite).hazards();
}

}  // namespace truevec::conformance
