// A hazard that names a cause has a control: the same case without that cause. If the subject gets
// the control wrong too, the cause is another one.
#pragma once

#include <optional>

#include "conformance/judge/hazards.hpp"

namespace truevec::conformance {

// Far more than rounding explains, unless terms cancel.
inline constexpr double kGrossShare = 0x1p-8;

// Whether each number is zero, or within a factor of 1 / u of 1.
bool has_everyday_sizes(const Request& request);

// Whether the usual formulas take each of its quaternions for a unit one.
bool assumes_unit_quaternions(const Operation& operation);

struct Rescaled {
  Request request;
  bool was_large = false;
};

// With its vectors and matrices scaled together, so that the largest number is about 1.
Rescaled scaled_to_one(const Request& request, int suite);

Request with_unit_quaternions(const Request& request);

// The largest error of a result over its largest number. Infinite if the answer is not finite.
double relative_error(const Values& actual, const Expectation& expectation);

// Empty for a hazard that names no cause.
std::optional<Request> control_for(Hazard hazard, const Request& request);
bool confirms(Hazard hazard, const Request& control, const Answer& answer);

}  // namespace truevec::conformance
