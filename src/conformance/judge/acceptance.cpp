#include "conformance/judge/acceptance.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "conformance/generate/request.hpp"
#include "conformance/judge/opencl.hpp"
#include "conformance/judge/wgsl.hpp"

namespace truevec::conformance {
namespace {

int ulp_exponent_of(const Expected& expected) {
  return expected.rounded.format == Format::kBinary32 ? expected.exact.ulp_exponent<float>()
                                                      : expected.exact.ulp_exponent<double>();
}

bool is_faithful(const Value& actual, const Expected& expected) {
  const auto neighbour = [&](oracle::Rounding rounding) {
    return actual.format == Format::kBinary32 ? expected.exact.rounded<float>(rounding)
                                              : expected.exact.rounded<double>(rounding);
  };
  return actual.format != Format::kTruth &&
         (actual.to_double() == neighbour(oracle::Rounding::down) ||
          actual.to_double() == neighbour(oracle::Rounding::up));
}

void widen_to(double ulps, const Expectation& expectation, PerNumber<Allowance>& allowances) {
  for (std::size_t i = 0; i < allowances.size(); ++i) {
    const double declared = ulps * ulp_of(expectation[i]);
    allowances[i].below = std::max(allowances[i].below, declared);
    allowances[i].above = std::max(allowances[i].above, declared);
  }
}

Allowances allowances_of(const Intervals& intervals, const Expectation& expectation) {
  if (!intervals) return std::nullopt;
  PerNumber<Allowance> allowances;
  for (std::size_t i = 0; i < expectation.size(); ++i)
    allowances.push_back(allowance_of((*intervals)[i], expectation[i]));
  return allowances;
}

Expectation expectation_under(Profile profile, const Request& request) {
  return profile.kind == Profile::kOpencl ? opencl::expectation_for(request)
                                          : request.operation->oracle(request);
}

}  // namespace

Values expected_under(Profile profile, const Request& request) {
  return rounded_values(expectation_under(profile, request));
}

double ulp_of(const Expected& expected) { return std::ldexp(1.0, ulp_exponent_of(expected)); }

double error_in_ulps(const Value& actual, const Expected& expected) {
  constexpr double kEndless = std::numeric_limits<double>::infinity();
  if (!std::isfinite(actual.to_double()) || expected.exact.kind != oracle::Kind::kFinite)
    return is_same_or_both_nan(actual, expected.rounded) ? 0 : kEndless;
  const double error =
      std::abs(expected.exact.excess_over(actual.to_double(), ulp_exponent_of(expected)));
  return std::isnan(error) ? kEndless : error;
}

Acceptance::Acceptance(Profile its_profile, const Request& request, int suite)
    : profile(its_profile),
      expectation(expectation_under(profile, request)),
      is_discrete(request.operation->is_discrete()) {
  if (profile.kind == Profile::kExact || profile.kind == Profile::kFaithful) return;
  is_judged = profile.covers(*request.operation);
  if (!is_judged) return;
  if (profile.kind == Profile::kWgsl || profile.kind == Profile::kOpencl) {
    intervals = profile.kind == Profile::kWgsl ? wgsl::accepted(request)
                                               : opencl::accepted(request, expectation);
    allowances = allowances_of(intervals, expectation);
  } else {
    takes_either_sign = request.operation->returns_rotation;
    allowances = request.operation->textbook(request, suite);
  }
  if (allowances && profile.kind == Profile::kUlps && !is_discrete)
    widen_to(profile.ulps, expectation, *allowances);
  is_judged = allowances.has_value();
}

Values Acceptance::aligned(Values result) const {
  double along = 0;
  for (std::size_t i = 0; i < result.size() && takes_either_sign; ++i)
    along += result[i].to_double() * expectation[i].rounded.to_double();
  if (along < 0) {
    for (Value& value : result) value = nearest_value(-value.to_double(), value.format);
  }
  return result;
}

bool Acceptance::accepts(std::size_t index, const Value& actual) const {
  const Expected& expected = expectation[index];
  if (is_same_or_both_nan(actual, expected.rounded)) return true;
  if (intervals) return (*intervals)[index].holds(actual.to_double());
  if (!allowances) return profile.kind == Profile::kFaithful && is_faithful(actual, expected);
  const Allowance& allowance = (*allowances)[index];
  if (is_discrete) {
    const double size = std::abs(actual.to_double());
    return actual.to_double() == expected.rounded.to_double() ||
           (allowance.above > 0 && (size == 0 || size == 1));
  }
  const double shortfall = expected.exact.excess_over(actual.to_double());
  return shortfall <= allowance.below && -shortfall <= allowance.above;
}

double Acceptance::share(std::size_t index, const Value& actual) const {
  const Expected& expected = expectation[index];
  const bool is_right = is_same_or_both_nan(actual, expected.rounded);
  double share = std::numeric_limits<double>::infinity();
  if (allowances && is_discrete) {
    share = actual.to_double() == expected.rounded.to_double() ? 0 : (*allowances)[index].certainty;
  } else if (allowances && std::isfinite(actual.to_double()) &&
             expected.exact.kind == oracle::Kind::kFinite) {
    const double shortfall = expected.exact.excess_over(actual.to_double());
    const double allowed = shortfall > 0 ? (*allowances)[index].below : (*allowances)[index].above;
    share = shortfall == 0 ? 0 : std::abs(shortfall) / allowed;
  } else if (profile.kind == Profile::kFaithful && !is_discrete) {
    share = error_in_ulps(actual, expected);
  } else if (is_right) {
    share = 0;
  }
  // The correctly rounded number always passes, and so may one that this rounds to just above 1.
  if (accepts(index, actual)) return share < 1 ? share : 1;
  return share > 1 ? share : std::nextafter(1.0, 2.0);
}

}  // namespace truevec::conformance
