// Which stage settles which input, and that each is right alone. Random numbers almost never get
// past the first, so these tests show that the families do.
#include "support/stages.hpp"

#include "conformance/generate/random.hpp"
#include "stages/scalar.hpp"
#include "support/generators.hpp"

namespace truevec::test {
namespace {

bool has_stages(const Operation& operation) {
  return probes().contains(operation.name) && !probes().at(operation.name).is_one_instruction &&
         operation.stem() != "is_valid";
}

Stage last_stage(const Request& request) {
  return probes().at(request.operation->name).last_stage(request.arguments);
}

class Stages : public ForEachOperation {
 protected:
  static bool in_doubles() { return operation().argument_format == conformance::Format::kBinary64; }

  static std::ptrdiff_t count_beyond(Stage stage, const std::vector<Request>& all) {
    return std::ranges::count_if(all, [&](const Request& request) {
      return has_finite_arguments(request) && last_stage(request) > stage;
    });
  }

  // Returns on how many it was certain of everything.
  static std::size_t expect_right_where_certain(Stage stage, const std::vector<Request>& all) {
    std::size_t settled = 0;
    for (const Request& request : all) {
      const Certain certain = probes().at(operation().name).alone(stage, request.arguments);
      const Values expected = oracle_result(request);
      const bool is_whole = std::count(certain.begin(), certain.end(), std::nullopt) == 0;
      settled += is_whole ? 1 : 0;
      if (operation().result_format == conformance::Format::kTruth) {
        const bool fails = std::ranges::count(certain, conformance::Value(false)) > 0;
        if (!is_whole && !fails) continue;
        EXPECT_EQ(conformance::Value(!fails), expected[0]) << replay_command(request);
      } else {
        for (std::size_t i = 0; i < certain.size(); ++i)
          EXPECT_EQ(certain[i].value_or(expected[i]), expected[i]) << replay_command(request);
      }
      if (HasFailure()) break;
    }
    return settled;
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Stages, testing::ValuesIn(operations_where(has_stages)),
                         name_of_test);

// Spec: method.estimate, method.recheck, method.pairs, method.specials, method.exact-path
TEST_P(Stages, EachIsRightAloneOnEveryFamily) {
  const std::vector<Request> all = sample(operation(), 1000);
  const bool is_float_angle = operation().name == "angle";
  EXPECT_GT(expect_right_where_certain(Stage::kEstimate, all), all.size() / 10);
  EXPECT_EQ(expect_right_where_certain(Stage::kRecheck, all) > all.size() / 10,
            !in_doubles() && !is_float_angle);
  EXPECT_EQ(expect_right_where_certain(Stage::kPairs, all) > all.size() / 10, !is_float_angle);
  EXPECT_GT(expect_right_where_certain(Stage::kSpecials, all), 0);
  EXPECT_EQ(expect_right_where_certain(Stage::kExpansions, all) > all.size() / 10,
            operation().stem() != "angle");
  EXPECT_EQ(expect_right_where_certain(Stage::kExact, all), all.size());
}

// Spec: method.pairs
TEST_P(Stages, TheTieFamilyGetsPastTheQuickStages) {
  const std::vector<Request> ties = sample(operation(), Family::kTie, 1000);
  EXPECT_GE(count_beyond(Stage::kRecheck, ties), in_doubles() ? 1 : 200);
}

// Spec: method.estimate
TEST_P(Stages, SmoothDataDoesNotNeedTheExactPath) {
  const std::vector<Request> smooth = sample(operation(), Family::kUnit, 5000);
  EXPECT_EQ(count_beyond(Stage::kPairs, smooth), 0);
  EXPECT_LE(count_beyond(Stage::kEstimate, smooth), 5);
}

// Spec: method.recheck, method.pairs, method.specials
TEST_P(Stages, SmallIntegersAndZeroVectorsDoNotNeedTheExactPath) {
  conformance::Random random(1, {operation().name}, 0);
  for (int i = 0; i < 20000; ++i) {
    Request request{.operation = &operation(), .arguments = {}};
    for (const conformance::Parameter& parameter : operation().parameters) {
      const double reach = std::array{0, 1, 3, 9}[random.bits() % 4];
      for (std::size_t j = 0; j < parameter.count; ++j) {
        const double whole = std::round(random.uniform(-reach, reach));
        request.arguments.push_back(in_doubles() ? conformance::Value(whole)
                                                 : conformance::Value(static_cast<float>(whole)));
      }
    }
    ASSERT_NE(last_stage(request), Stage::kExact) << replay_command(request);
  }
}

// Spec: method.recheck
TEST(Recheck, SettlesEverydayZerosAndTies) {
  for (const char* line : {
           "lerp 1 0 0  0x1.000002p0 0 0  0.5",
           "dot 1 1 0  0.3 -0.3 0",
           "cross 0 4097 0  0 0 4099",
           "triple 1 2 3  4 5 6  7 8 9",
           "distance 1 0 0  -0x1.000002p0 0 0",
           "reflect 1 0 0  0.5 0.5 1",
           "project 1 1 0  0.3 -0.3 0",
           "triangle_normal 0.1 0.7 0.2  0.3 0.7 0.2  0.1 0.7 0.5",
           "triangle_normal 0 0 0  1 1 1  2 2 2",
           "is_normalized 0 1 0  0",
       }) {
    EXPECT_LE(last_stage(request_from(line)), Stage::kRecheck) << line;
  }
}

// Spec: method.pairs
TEST(Pairs, SettleEverydayZerosAndTies) {
  for (const char* line : {
           "lerp:f64 1 0 0  0x1.0000000000001p0 0 0  0.5",
           "dot:f64 0.1 0.1 0  0.3 -0.3 0",
           "cross:f64 0.1 0.2 0.3  0.1 0.2 0.3",
           "triple 0.1 0.2 0.3  0.1 0.2 0.3  0.7 0.9 1.3",
           "angle:f64 0.1 0.2 0.3  0.1 0.2 0.3",
           "angle:f64 0.1 0.2 0.3  0.1 0.2 0.3000001",
           "within_cone 3 0 0  3 0 0  1",
       }) {
    EXPECT_EQ(last_stage(request_from(line)), Stage::kPairs) << line;
  }
}

// Spec: method.specials
TEST(Specials, SettleGapsInData) {
  for (const char* line : {"dot nan nan nan  1 2 3", "dot:f64 inf 1 2  -1 2 3",
                           "project 1 2 3  0 0 0", "cos_angle:f64 0 0 0  1 2 3",
                           "angle 0 0 0  1 2 3", "triangle_normal inf inf inf  1 2 3  4 5 7",
                           "normalize:f64 inf 1 -2", "nearly_equal inf 0 0  0 inf -inf  inf"}) {
    EXPECT_EQ(last_stage(request_from(line)), Stage::kSpecials) << line;
  }
}

// Spec: method.expansions
TEST(Expansions, SettleWhatCancelsBeyondAPair) {
  for (const char* line : {"triple:f64 0.1 0.2 0.3  0.1 0.2 0.3  0.7 0.9 1.3",
                           "triple:f64 0.1 0.2 0.3  0.7 0.9 1.3  0.1 0.2 0.30000000000000004",
                           "triangle_normal:f64 0.1 0.2 0.3  1e-5 700.1 0.9  1e-5 700.1 0.9"}) {
    EXPECT_EQ(last_stage(request_from(line)), Stage::kExpansions) << line;
  }
}

// Spec: method.rounding-test
TEST(RoundingTest, RefusesWhatIsUndecided) {
  const auto is_certain = [](double one, double other) {
    return scalar::round_if_certain<float>(scalar::Enclosure<double>{one, other}).has_value();
  };
  EXPECT_TRUE(is_certain(1, 1 + 0x1p-24));
  EXPECT_FALSE(is_certain(1, 1 + 0x1p-24 + 0x1p-52));
  EXPECT_TRUE(is_certain(-0x1p-200, -0.0));
  EXPECT_FALSE(is_certain(-0x1p-200, 0x1p-200));
  EXPECT_FALSE(is_certain(std::nan(""), std::nan("")));
}

}  // namespace
}  // namespace truevec::test
