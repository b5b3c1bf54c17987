// Which stage settles which input. Random floats almost never get past the first, so these tests
// show that the families do.
#include "single/stages.hpp"

#include <map>

#include "conformance/catalogue/binding.hpp"
#include "support/generators.hpp"

namespace truevec::test {
namespace {

enum class Stage { kEstimate, kRecheck, kExact };

struct Probe {
  Stage (*last_stage)(const Request&);
  Values (*exact_path_alone)(const Request&);
  bool has_recheck;
};

double unknown(double /*value*/) { return std::numeric_limits<double>::quiet_NaN(); }
Vec3d unknown(Vec3d v) { return {unknown(v.x), unknown(v.y), unknown(v.z)}; }

// A kernel that notes how far it gets. A blind one's first two stages are never certain.
template <class Kernel, bool Blind>
struct Spy : Kernel {
  static inline Stage reached;

  static auto estimate(const auto&... args) {
    return Kernel::estimate((Blind ? unknown(args) : args)...);
  }
  static auto recheck(const auto&... args) {
    reached = std::max(reached, Stage::kRecheck);
    return scalar::SecondLook<Kernel>::estimate((Blind ? unknown(args) : args)...);
  }
  static auto settle(const auto&... args) {
    reached = Stage::kExact;
    return Kernel::settle(args...);
  }
};

template <class Kernel, class... Args>
Values run(const Request& request) {
  const auto result = std::apply(scalar::evaluate<Kernel, Args...>,
                                 conformance::unpack<float, Args...>(request.arguments));
  return conformance::to_values<std::conditional_t<OfKind<Kernel, Predicate>, bool, float>>(result);
}

template <class Kernel, class... Args>
Probe probe(bool has_recheck = true) {
  using Watched = Spy<Kernel, false>;
  const auto last_stage = [](const Request& request) {
    Watched::reached = Stage::kEstimate;
    run<Watched, Args...>(request);
    return Watched::reached;
  };
  return {last_stage, run<Spy<Kernel, true>, Args...>, has_recheck};
}

const std::map<std::string, Probe>& probes() {
  static const std::map<std::string, Probe> kProbes{
      {"add_scaled", probe<scalar::AddScaled, Vec3f, Vec3f, float>()},
      {"lerp", probe<scalar::Lerp, Vec3f, Vec3f, float>()},
      {"dot", probe<scalar::Dot, Vec3f, Vec3f>()},
      {"cross", probe<scalar::Cross, Vec3f, Vec3f>()},
      {"triple", probe<scalar::Triple, Vec3f, Vec3f, Vec3f>()},
      {"length_squared", probe<scalar::LengthSquared, Vec3f>()},
      {"length", probe<scalar::Length, Vec3f>()},
      {"distance_squared", probe<scalar::DistanceSquared, Vec3f, Vec3f>()},
      {"distance", probe<scalar::Distance, Vec3f, Vec3f>()},
      {"normalize", probe<scalar::Normalize, Vec3f>(/*has_recheck=*/false)},
      {"reflect", probe<scalar::Reflect, Vec3f, Vec3f>()},
      {"reflect_scaled", probe<scalar::ReflectScaled, Vec3f, Vec3f, float>()},
      {"project", probe<scalar::Project, Vec3f, Vec3f>()},
      {"projection_length", probe<scalar::ProjectionLength, Vec3f, Vec3f>()},
      {"cos_angle", probe<scalar::CosAngle, Vec3f, Vec3f>()},
      {"angle", probe<scalar::Angle, Vec3f, Vec3f>(/*has_recheck=*/false)},
      {"triangle_normal", probe<scalar::TriangleNormal, Vec3f, Vec3f, Vec3f>()},
      {"is_normalized", probe<scalar::IsNormalized, Vec3f, float>()},
      {"nearly_equal", probe<scalar::NearlyEqual, Vec3f, Vec3f, float>()},
      {"within_cone", probe<scalar::WithinCone, Vec3f, Vec3f, float>()},
  };
  return kProbes;
}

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
  EXPECT_FALSE(is_certain(unknown(0), unknown(0)));
}

}  // namespace
}  // namespace truevec::test
