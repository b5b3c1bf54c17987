// What the oracle returns, as the catalogue holds it.
#pragma once

#include "conformance/catalogue/binding.hpp"

namespace truevec::conformance {

// Each is rounded as the operation rounds it.
Expectation expectation_of_reals(std::span<const oracle::Digits> reals, const Operation& operation);

Expectation expectation_of(const oracle::Real& exact, const Operation& operation);
Expectation expectation_of(bool truth, const Operation& operation);
Expectation expectation_of(Sign sign, const Operation& operation);

template <template <class> class Whole>
Expectation expectation_of(const Whole<oracle::Real>& exact, const Operation& operation) {
  const auto digits = oracle::each_number(exact, [](const oracle::Real& x) { return x.digits(); });
  return expectation_of_reals(flatten<oracle::Digits>(digits), operation);
}

}  // namespace truevec::conformance
