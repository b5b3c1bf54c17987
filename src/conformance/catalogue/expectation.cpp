#include "conformance/catalogue/expectation.hpp"

namespace truevec::conformance {

Expectation expectation_of_reals(std::span<const oracle::Digits> reals,
                                 const Operation& operation) {
  Expectation expectation;
  for (const oracle::Digits& exact : reals) {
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

Expectation expectation_of(const oracle::Real& exact, const Operation& operation) {
  return expectation_of_reals(std::array{exact.digits()}, operation);
}

Expectation expectation_of(bool truth, const Operation& /*operation*/) {
  return {Expected{Value(truth), {}}};
}

Expectation expectation_of(Sign sign, const Operation& operation) {
  return expectation_of(oracle::Real(to_values<double>(sign).front().as<double>()), operation);
}

}  // namespace truevec::conformance
