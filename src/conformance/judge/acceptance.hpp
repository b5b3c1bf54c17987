// What a profile accepts as the answer to one request.
#pragma once

#include "conformance/catalogue/suites.hpp"
#include "conformance/judge/interval.hpp"
#include "conformance/judge/profile.hpp"

namespace truevec::conformance {

struct Acceptance {
  Acceptance(Profile its_profile, const Request& request, int suite = kLatestSuite);

  // A quaternion's negative is the same rotation. This gives the one that is to be judged.
  [[nodiscard]] Values aligned(Values result) const;

  // Of one number of the result.
  [[nodiscard]] bool accepts(std::size_t index, const Value& actual) const;
  // Its error over the error that is allowed. That is above 1 just if it is not accepted.
  [[nodiscard]] double share(std::size_t index, const Value& actual) const;

  Profile profile;
  Expectation expectation;
  Allowances allowances;  // Empty under `exact` and `faithful`, and outside the domain.
  Intervals intervals;  // Under `wgsl` and `opencl` these decide, and the allowances only measure.
  bool is_judged = true;
  bool is_discrete = false, takes_either_sign = false;
};

// The right answer, which a standard may define in its own way.
Values expected_under(Profile profile, const Request& request);

// In units in the last place of the exact value. Infinite for a wrong NaN or infinity.
double error_in_ulps(const Value& actual, const Expected& expected);

// That unit.
double ulp_of(const Expected& expected);

}  // namespace truevec::conformance
