#include "conformance/catalogue/expectation.hpp"

#include "oracle/to_real.hpp"

namespace truevec::conformance {

Expectation expectation_of_reals(std::span<const oracle::Real> reals, const Operation& operation) {
  Expectation expectation;
  for (const oracle::Real& exact : reals) {
    auto rounding = oracle::Rounding::nearest;
    if (operation.rounds_outward)
      rounding = expectation.size() < 3 ? oracle::Rounding::down : oracle::Rounding::up;
    expectation.push_back({operation.result_format == Format::kBinary32
                               ? Value(exact.rounded<float>(rounding))
                               : Value(exact.rounded<double>(rounding)),
                           exact});
  }
  return expectation;
}

Expectation expectation_of(bool truth, const Operation& /*operation*/) {
  return {Expected{Value(truth), {}}};
}

Expectation expectation_of(Sign sign, const Operation& operation) {
  return expectation_of(oracle::to_real(to_values<double>(sign).front().as<double>()), operation);
}

}  // namespace truevec::conformance
