// Which stage settles which input. Random floats almost never get past the first, so these tests
// show that the families do.
#include "support/stages.hpp"

#include "single/stages.hpp"
#include "support/generators.hpp"

namespace truevec::test {
namespace {

// The rest need no stages. A new operation fails here until it has a probe.
bool has_stages(const Operation& operation) {
  const auto without = {"add", "subtract", "negate", "scale", "is_valid"};
  return std::count(without.begin(), without.end(), operation.name) == 0 &&
         operation.frame_count == 0;
}

class Stages : public ForEachOperation {
 protected:
  static const Probe& kernel() { return probes().at(operation().name); }

  static std::ptrdiff_t count_ending_at(Stage stage, const std::vector<Request>& all) {
    return std::count_if(all.begin(), all.end(), [&](const Request& request) {
      return has_finite_arguments(request) && kernel().last_stage(request) == stage;
    });
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Stages, testing::ValuesIn(operations_where(has_stages)),
                         name_of_test);

// Spec: method.exact-path
TEST_P(Stages, TheTieFamilyReachesTheExactPath) {
  EXPECT_GE(count_ending_at(Stage::kExact, sample(operation(), Family::kTie, 1000)), 200);
}

// Spec: method.exact-path
TEST_P(Stages, TheExactPathAloneIsRightOnEveryFamily) {
  for (const Request& request : sample(operation(), 1000)) {
    ASSERT_EQ(bits(kernel().exact_path_alone(request)), bits(oracle_result(request)))
        << replay_command(request);
  }
}

// Spec: method.recheck
TEST_P(Stages, TheFamiliesReachTheRecheck) {
  EXPECT_EQ(count_ending_at(Stage::kRecheck, sample(operation(), 1000)) > 0, kernel().has_recheck);
}

// Spec: method.estimate
TEST_P(Stages, SmoothDataDoesNotNeedTheExactPath) {
  const std::vector<Request> smooth = sample(operation(), Family::kUnit, 5000);
  EXPECT_EQ(count_ending_at(Stage::kExact, smooth), 0);
  EXPECT_LE(count_ending_at(Stage::kRecheck, smooth), 5);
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
    const Request request = request_from(line);
    EXPECT_NE(probes().at(request.operation->name).last_stage(request), Stage::kExact) << line;
  }
}

// Spec: method.rounding-test
TEST(RoundingTest, RefusesWhatIsUndecided) {
  const auto is_certain = [](double one, double other) {
    return scalar::round_if_certain(scalar::Enclosure<double>{one, other}).has_value();
  };
  EXPECT_TRUE(is_certain(1, 1 + 0x1p-24));
  EXPECT_FALSE(is_certain(1, 1 + 0x1p-24 + 0x1p-52));
  EXPECT_TRUE(is_certain(-0x1p-200, -0.0));
  EXPECT_FALSE(is_certain(-0x1p-200, 0x1p-200));
  EXPECT_FALSE(is_certain(std::nan(""), std::nan("")));
}

}  // namespace
}  // namespace truevec::test
