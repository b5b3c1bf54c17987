// What the oracle returns, as the catalogue holds it.
#pragma once

#include "conformance/catalogue/binding.hpp"

namespace truevec::conformance {

// Each is rounded as the operation rounds it.
Expectation expectation_of_reals(std::span<const oracle::Real> reals, const Operation& operation);

Expectation expectation_of(bool truth, const Operation& operation);
Expectation expectation_of(Sign sign, const Operation& operation);

// A Real, or a struct of nothing but Reals.
template <class Exact>
Expectation expectation_of(const Exact& exact, const Operation& operation) {
  return expectation_of_reals(flatten<oracle::Real>(exact), operation);
}

}  // namespace truevec::conformance
