// The arithmetic of conversions: the oracle against MPFR, and whether the families are hard enough.
#include "conformance/catalogue/frames.hpp"
#include "conformance/judge/verdict.hpp"
#include "support/generators.hpp"
#include "support/mpfr_number.hpp"

namespace truevec::test {
namespace {

using conformance::Format;
using conformance::Value;

bool scales_one_number(const Operation& operation) {
  return operation.stem() == "convert_distance" || operation.stem() == "convert_area";
}

class Scaling : public ForEachOperation {
 protected:
  static bool is_area() { return operation().stem() == "convert_area"; }

  template <class Num>
  static Num units(const oracle::PlainFrame& frame) {
    const auto whole = [](std::uint64_t n) {
      return Num(Num(static_cast<std::uint32_t>(n >> 32)) * Num(0x1p32) +
                 Num(static_cast<std::uint32_t>(n)));
    };
    return whole(frame.numerator) / whole(frame.denominator) * Num(std::ldexp(1.0, frame.exponent));
  }

  template <class Num>
  static Num plain_result(const Request& request) {
    const Num k =
        units<Num>(request.frames->for_oracle()[1]) / units<Num>(request.frames->for_oracle()[0]);
    return Num(request.arguments[0].to_double()) * (is_area() ? k * k : k);
  }

  static Value in_result_format(double number) {
    return operation().result_format == Format::kBinary32 ? Value(static_cast<float>(number))
                                                          : Value(number);
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Scaling, testing::ValuesIn(operations_where(scales_one_number)),
                         name_of_test);

TEST_P(Scaling, TheOracleEqualsMpfrInEveryDirection) {
  using enum oracle::Rounding;
  for (const Request& request : sample(operation(), 200)) {
    const Mpfr second_opinion = settled(plain_result<Mpfr>(request));
    const oracle::Digits exact = operation().oracle(request)[0].exact;
    for (const auto& [ours, theirs] :
         {std::pair(nearest, MPFR_RNDN), {down, MPFR_RNDD}, {up, MPFR_RNDU}}) {
      ASSERT_TRUE(is_same_or_both_nan(Value(exact.rounded<float>(ours)),
                                      Value(second_opinion.to_float(theirs))) &&
                  is_same_or_both_nan(Value(exact.rounded<double>(ours)),
                                      Value(second_opinion.to_double(theirs))))
          << replay_command(request);
    }
  }
}

// Spec: family.tie, profile.conversions
TEST_P(Scaling, ARoundedFactorIsCaughtByTiesAndPassesTextbook) {
  const auto fails = [](conformance::Profile profile, const Request& request) {
    const Values result{in_result_format(plain_result<double>(request))};
    return judge(profile, request, {.result = result}).kind == conformance::Verdict::Kind::kFailed;
  };
  int caught = 0;
  for (const Request& request : sample(operation(), Family::kTie, 1000))
    caught += fails(conformance::Profile::kExact, request) ? 1 : 0;
  EXPECT_GE(caught, 50);
  for (const Request& request : sample(operation(), 300)) {
    ASSERT_FALSE(fails(conformance::Profile::kTextbook, request)) << replay_command(request);
  }
}

}  // namespace
}  // namespace truevec::test
