// Random formulas of a user's, against the oracle.
#include "support/random_formulas.hpp"

#include <limits>

#include "conformance/generate/random.hpp"
#include "support/generators.hpp"
#include "support/targets.hpp"

namespace truevec::test::random_formulas_test {
namespace {

using conformance::Random;

// A row keeps to one theme, so that its numbers tie and cancel.
template <class Float>
std::vector<Float> draw_row(Random& random) {
  using Limits = std::numeric_limits<Float>;
  const int theme = random.integer(0, 7);
  const double size = random.power_of_two(Limits::min_exponent - 20, Limits::max_exponent - 4);
  std::vector<Float> row(RandomFormula::kInputs);
  for (Float& number : row) {
    double drawn = theme < 4 ? random.integer(-4, 4) : random.signed_magnitude(-2, 2);
    if (theme == 1) drawn *= 1 + random.integer(-2, 2) * double{Limits::epsilon()};
    if (theme == 2 || theme == 5) drawn *= size;
    if (theme == 6)
      drawn *= random.power_of_two(Limits::min_exponent - 20, Limits::max_exponent - 4);
    if (theme == 3 && random.one_in(2)) {
      drawn = random.pick<Float>(
          {0, Limits::denorm_min(), Limits::max(), Limits::infinity(), Limits::quiet_NaN()});
      drawn *= random.sign();
    }
    number = static_cast<Float>(drawn);
  }
  return row;
}

template <class Float>
void expect_the_oracles_bits(std::uint64_t seed) {
  Random random(seed, {}, 0);
  std::vector<std::uint8_t> bytes(RandomFormula::kBytesPerStep * (2 + random.bits() % 23));
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.bits());
  std::vector<std::vector<Float>> rows(13);
  for (std::vector<Float>& row : rows) row = draw_row<Float>(random);
  const auto error =
      RandomFormula(bytes).first_error(rows, [](const auto& body) { for_each_target(body); });
  RC_ASSERT(error.value_or("").empty());
}

// Spec: formula.value, formula.first-stage, formula.later-stages
RC_GTEST_PROP(RandomFormulas, GiveTheOraclesFloats, ()) {
  expect_the_oracles_bits<float>(
      *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
}

// Spec: formula.value, formula.first-stage, formula.later-stages
RC_GTEST_PROP(RandomFormulas, GiveTheOraclesDoubles, ()) {
  expect_the_oracles_bits<double>(
      *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
}

}  // namespace
}  // namespace truevec::test::random_formulas_test
