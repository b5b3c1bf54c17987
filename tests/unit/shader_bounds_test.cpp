// The ends of what `wgsl` and `opencl` accept, each worked from spec/shaders.md.
#include "conformance/judge/verdict.hpp"

#include "support/generators.hpp"

namespace truevec::test::shader_bounds {
namespace {

using conformance::Acceptance;
using conformance::Profile;
using conformance::Value;
using conformance::Verdict;

// The gaps above and below 1, and the least subnormal.
constexpr float kU = 0x1p-23F, kH = 0x1p-24F, kTiny = 0x1p-149F;
constexpr float kMost = std::numeric_limits<float>::max(), kInfinity = HUGE_VALF;

struct Ends {
  const char* request;
  float low, high;
  std::size_t index = 0;
};

void expect_ends(Profile profile, std::initializer_list<Ends> table) {
  for (const auto& [line, low, high, index] : table) {
    const Request request = request_from(line);
    const auto passes = [&, at = index](float number) {
      Values result = rounded_values(Acceptance(profile, request).expectation);
      result.at(at) = Value(number);
      return judge(profile, request, {.result = result}).kind == Verdict::Kind::kPassed;
    };
    EXPECT_TRUE(passes(low) && passes(high)) << line;
    EXPECT_FALSE(low > -kInfinity && passes(std::nextafter(low, -kInfinity))) << line;
    EXPECT_FALSE(high < kInfinity && passes(std::nextafter(high, kInfinity))) << line;
    EXPECT_FALSE(passes(std::numeric_limits<float>::quiet_NaN())) << line;
  }
}

void expect_unjudged(Profile profile, std::initializer_list<const char*> lines) {
  for (const char* line : lines)
    EXPECT_FALSE(Acceptance(profile, request_from(line)).is_judged) << line;
}

Verdict verdict_on(Profile profile, std::string_view line, std::string_view answer) {
  const Request request = request_from(line);
  return judge(profile, request, parse_answer(answer, *request.operation));
}

void expect_answers(Profile profile, std::initializer_list<std::array<const char*, 3>> table) {
  for (const auto& [line, right, wrong] : table) {
    EXPECT_EQ(verdict_on(profile, line, right).kind, Verdict::Kind::kPassed) << line;
    EXPECT_EQ(verdict_on(profile, line, wrong).kind, Verdict::Kind::kFailed) << line;
  }
}

// Spec: shaders.coverage
TEST(ShaderProfiles, CoverWhatTheStandardsGiveAnAccuracyFor) {
  const auto covered_by = [](Profile profile) {
    std::string names;
    for (const Operation* operation : all_operations()) {
      if (profile.covers(*operation)) names += operation->name + ' ';
    }
    return names;
  };
  const std::string shared =
      "add subtract negate scale add_scaled lerp dot cross length_squared length distance "
      "normalize ";
  EXPECT_EQ(covered_by(Profile::kOpencl), shared + "divide quaternion_normalize ");
  EXPECT_EQ(covered_by(Profile::kWgsl),
            shared + "reflect divide quaternion_normalize transform_vector ");
  for (const char* name : {"wgsl", "opencl"}) {
    const Profile profile = conformance::profile_named(name);
    EXPECT_EQ(name_of(profile), name);
    EXPECT_EQ(profile.first_suite(), 2);
    EXPECT_EQ(verdict_on(profile, "dot:f64 1 0 0  1 0 0", "1").kind, Verdict::Kind::kOutsideDomain);
  }
}

// Spec: shaders.share
TEST(ShaderProfiles, MeasureAnErrorUpToMidwayPastTheEnd) {
  // The exact sum is 1 + u / 4, and the floats that pass end at 1 + u in WGSL and 1 in OpenCL.
  const char* const sum = "add 1 0 0  0x1p-25 0 0";
  EXPECT_DOUBLE_EQ(verdict_on(Profile::kWgsl, sum, "0x1.000002p0 0 0").share, 0.75 / 1.25);
  EXPECT_DOUBLE_EQ(verdict_on(Profile::kWgsl, sum, "1 0 0").share, 0.25 / 0.5);
  EXPECT_DOUBLE_EQ(verdict_on(Profile::kOpencl, sum, "0x1.000002p0 0 0").share, 0.75 / 0.25);
  EXPECT_DOUBLE_EQ(verdict_on(Profile::kOpencl, sum, "1 0 0").share, 0.25 / 0.5);
  EXPECT_EQ(verdict_on(Profile::kOpencl, "length nan 0 0", "1").share, kInfinity);
}

// Spec: shaders.share
TEST(ShaderProfiles, MeasurePastTheLargestFloatAsIfAnotherFollowed) {
  // Each exact sum is a quarter of an ulp inside the largest float of its sign.
  for (const auto& [sum, answer] :
       {std::pair("add 0x1.fffffep127 0 0  -0x1p102 0 0", "0x1.fffffep127 0 0"),
        std::pair("add -0x1.fffffep127 0 0  0x1p102 0 0", "-0x1.fffffep127 0 0")})
    EXPECT_DOUBLE_EQ(verdict_on(Profile::kWgsl, sum, answer).share, 0.25 / 0.75) << sum;
}

// Spec: wgsl.steps, shaders.ulp
TEST(Wgsl, AStepGivesEitherNeighbourAndAQuotientMore) {
  expect_ends(Profile::kWgsl,
              {
                  {"add 1 0 0  1 0 0", 2, 2},
                  {"add 1 0 0  1e-30 0 0", 1, 1 + kU},
                  {"subtract 0 1 0  0 1e-30 0", 1 - kH, 1, 1},
                  {"negate 0 0 3", -3, -3, 2},
                  {"scale 0x1.000002p0 0 0  -0x1.000002p0", -1 - 3 * kU, -1 - 2 * kU},
                  {"divide 3 0 0  2", 1.5F - 2 * kU, 1.5F + 2 * kU},
                  {"divide 1 0 0  1", 1 - 2 * kH, 1 + kU},
                  {"divide 1 0 0  -1", -1 - kU, -1 + 2 * kH},
                  {"divide 0 0 0  1", -2 * kTiny, 2 * kTiny},
                  // 1 / 3 is a third of an ulp below its nearest float, so 2.5 ulps reach two down
                  // and two up.
                  {"divide 1 0 0  3", 0x1.555552p-2F, 0x1.55555ap-2F},
                  // 5 / 9 is four ninths below its own, which leaves just room for two up.
                  {"divide 5 0 0  9", 0x1.1c71c4p-1F, 0x1.1c71ccp-1F},
              });
  expect_answers(Profile::kWgsl, {{"negate 0 0 0", "0 -0 0", "0 1e-45 0"}});
}

// Spec: wgsl.steps
TEST(Wgsl, AQuotientAcrossAPowerOfTwoReachesAsFarWithEitherSign) {
  const auto first_interval = [](float x) {
    Request request = request_from("quaternion_normalize 1 1 1 1");
    request.arguments[0] = Value(x);
    return Acceptance(Profile::kWgsl, request).intervals.value().front();
  };
  // The least exact quotient moves up through 1/2.
  for (int step = 0; step < 16; ++step) {
    const float x = 1 + static_cast<float>(step) * kU;
    EXPECT_EQ(first_interval(-x).low, -first_interval(x).high) << step;
    EXPECT_EQ(first_interval(-x).high, -first_interval(x).low) << step;
  }
}

// Spec: wgsl.flushing
TEST(Wgsl, ASubnormalMayBecomeZeroAtAnyStep) {
  expect_ends(Profile::kWgsl,
              {
                  {"scale 0x1p-127 0 0  0x1p27", 0, 0x1p-100F},
                  {"scale 0x1p-126 0 0  0x1p26", 0x1p-100F, 0x1p-100F},
                  {"scale -0x1p-100 0 0  0x1p-30", -0x1p-130F, 0},
                  {"dot 0x1p-63 0x1p-64 0  0x1p-63 0x1p-63 0", 0x1p-126F, 0x1.8p-126F},
              });
}

// Spec: wgsl.formulas
TEST(Wgsl, AFunctionInheritsFromItsFormulas) {
  expect_ends(Profile::kWgsl,
              {
                  // (1 + u)^2 lies between 1 + 2u and 1 + 3u.
                  {"add_scaled -1 0 0  0x1.000002p0 0 0  0x1.000002p0", 2 * kU, 3 * kU},
                  {"cross 0x1.000002p0 1 0  1 0x1.000002p0 0", 2 * kU, 3 * kU, 2},
                  {"length_squared 0 0x1.000002p0 0", 1 + 2 * kU, 1 + 3 * kU},
                  {"reflect 1 0 0  0x1.000002p0 0 0", -1 - 6 * kU, -1 - 4 * kU},
                  // Only 2 ((v . n) n) has a subnormal on the way.
                  {"reflect 0x1p-126 0 0  1 0.5 0", -0x1p-126F, 0, 1},
                  // 1 + 2^24 is the only inexact sum, wherever its terms stand.
                  {"dot 1 0x1p24 -0x1p24  1 1 1", 0, 2},
                  {"dot 1 -0x1p24 0x1p24  1 1 1", 0, 2},
                  {"dot -0x1p24 1 0x1p24  1 1 1", 0, 2},
                  {"transform_vector 0 1 0  0 0x1p24 0  0 -0x1p24 0  1 1 1", 0, 2, 1},
                  // Each formula is exact on one of these.
                  {"lerp 1 0 0  1 0 0  0x1p-30", 1 - kH, 1 + kU},
                  {"lerp 1 0 0  0x1p-30 0 0  1", 0, kH},
                  // The spec works these through.
                  {"length 2 0 0", 2 - 4 * kU, 2 + 6 * kU},
                  {"distance 0 3 0  0 1 0", 2 - 4 * kU, 2 + 6 * kU},
                  {"normalize 2 0 0", 1 - 8 * kH, 1 + 4 * kU},
                  {"quaternion_normalize 1 1 1 1", (1 - 8 * kH) / 2, (1 + 4 * kU) / 2, 3},
                  // The quotient runs from 2 to 2 + 4u, and just above 2 its ulp is 2u.
                  {"length 0x1.000002p1 0 0", 2 - 4 * kU, 2 + 8 * kU},
              });
}

// Spec: wgsl.domain
TEST(Wgsl, JudgesNothingThatMayOverflowOrDivideByZero) {
  expect_unjudged(Profile::kWgsl,
                  {"negate inf 0 0", "add 0 0 nan  1 1 1", "add 0x1.fffffep127 0 0  1 0 0",
                   "dot 3e38 -3e38 3e38  1 1 1", "divide 1 1 1  0x1.000002p126",
                   "divide 0 0 0  0x1.fffffcp-127", "divide 0 0 0  -0x1.fffffcp-127",
                   "divide 0x1.fffffap127 0 0  1", "length 0 0 0", "length 0x1.fffffep-64 0 0",
                   "length 0x1p64 0 0", "normalize 0 0 0", "lerp -3e38 0 0  3e38 0 0  0.5",
                   "reflect 0 0 0  3e38 0 0"});
  for (const char* line : {"add 0x1.fffffep127 0 0  -1 0 0", "divide 1 1 1  -0x1p126",
                           "divide 0 0 0  0x1p-126", "divide 0x1.fffff8p127 0 0  1",
                           "length 0x1p-63 0 0", "length 0x1.fffffep63 0 0", "scale 1 1 1  1e30"})
    EXPECT_EQ(verdict_on(Profile::kWgsl, line, "rejected").kind, Verdict::Kind::kFailed) << line;
}

// Spec: wgsl.doubles
TEST(Wgsl, AReciprocalRootInDoublesIsOnTheRightSideOfEveryFloat) {
  int close = 0;
  for (std::uint32_t word = 0x3f800001; word < 0x40800000; ++word) {  // Between 1 and 4.
    const double x = std::bit_cast<float>(word), root = 1 / std::sqrt(x);
    const double nearest = static_cast<float>(root);
    if (std::abs(root - nearest) > 0x1p-50) continue;
    ++close;
    EXPECT_GT((root - nearest) * std::fma(nearest * nearest, -x, 1), 0) << x;
  }
  EXPECT_GT(close, 0);
}

// Spec: opencl.bounds, shaders.ulp
TEST(Opencl, AllowsItsTableAndNoMore) {
  expect_ends(
      Profile::kOpencl,
      {
          {"add 1 0 0  0x1p-24 0 0", 1, 1},
          {"subtract 0 1 0  0 1e-30 0", 1, 1, 1},
          {"negate 0 0 3", -3, -3, 2},
          {"scale 0x1.000002p0 0 0  0x1.000002p0", 1 + 2 * kU, 1 + 2 * kU},
          {"divide 3 0 0  2", 1.5F - 2 * kU, 1.5F + 2 * kU},
          {"divide 5 0 0  9", 0x1.1c71c4p-1F, 0x1.1c71ccp-1F},
          {"length 3 4 0", 5 - 16 * kU, 5 + 16 * kU},
          {"length 2 0 0", 2 - 4 * kU, 2 + 4 * kU},
          {"length 2 0x1p-60 0", 2 - 8 * kU, 2 + 8 * kU},
          // The root of 2 is 0.2 ulps above 0x1.6a09e6, and that of 3 is 0.26 above 0x1.bb67ae.
          {"length 1 1 0", 0x1.6a09dep0F, 0x1.6a09eep0F},
          {"length 1 1 1", 0x1.bb67a8p0F, 0x1.bb67b6p0F},
          {"distance 4 5 1  1 1 1", 5 - 32 * kU, 5 + 32 * kU},
          {"distance 1 1 1  0 0 0", 0x1.bb679ep0F, 0x1.bb67bep0F},
          {"normalize 0 -7 0", -1 - 4 * kH, -1 + 5 * kH, 1},
          {"normalize 0 -7 0", -5 * kTiny, 5 * kTiny},
          {"quaternion_normalize 1 1 1 1", (1 - 6 * kH) / 2, (1 + 6 * kH) / 2},
          {"dot 2 0 0  0 1 0", -20 * kU, 20 * kU},
          {"length_squared 1 0 0", 1 - 5 * kU, 1 + 5 * kU},
          {"cross 1 0 0  0 0 -2", -12 * kU, 12 * kU, 2},
          {"cross 1 0 0  0 0 -2", 2 - 12 * kU, 2 + 12 * kU, 1},
          // In two steps this is 2u, and fused it is 2u + u^2.
          {"add_scaled -1 0 0  0x1.000002p0 0 0  0x1.000002p0", 2 * kU, 2 * kU},
          {"add_scaled -1 0 0  0x1.001p0 0 0  0x1.001p0", 0x1p-11F, 0x1p-11F + kH},
      });
}

// Spec: opencl.mix
TEST(Opencl, ABlendIsWithinAThousandthOrFollowsTheFormula) {
  expect_ends(
      Profile::kOpencl,
      {
          {"lerp 1 0 0  2 0 0  0.5", 1.5F - 8388 * kU, 1.5F + 8388 * kU},  // 0.001 is 8388.6 u.
          {"lerp 0x1p30 0 0  1 0 0  1", 0, 1 + 8388 * kU},                 // b - a rounds to -2^30.
          {"lerp 0x1p30 0 0  1 0 0  0", 0x1p30F, 0x1p30F},
      });
  expect_unjudged(Profile::kOpencl, {"lerp 0 0 0  1 1 1  0x1.000002p0", "lerp 0 0 0  1 1 1  -1e-45",
                                     "lerp 0 0 0  1 1 1  nan", "lerp -3e38 0 0  3e38 0 0  0.5"});
}

// Spec: opencl.range
TEST(Opencl, OnlyLengthsMustSurviveTheEndsOfTheRange) {
  expect_ends(Profile::kOpencl,
              {
                  {"length 0x3p100 0x4p100 0", (5 - 16 * kU) * 0x1p100F, (5 + 16 * kU) * 0x1p100F},
                  {"distance 0x3p-100 0 0  0 0x4p-100 0", (5 - 32 * kU) * 0x1p-100F,
                   (5 + 32 * kU) * 0x1p-100F},
                  {"normalize 0x1p-120 0 0", 1 - 5 * kH, 1 + 4 * kH},
                  // These are four and five ulps below 2^128.
                  {"length 0x1.fffff8p127 0 0", 0x1.fffffp127F, kInfinity},
                  {"length 0x1.fffff6p127 0 0", 0x1.ffffeep127F, kMost},
                  {"divide -0x1p127 0 0  0.5", -kInfinity, -0x1.fffffcp127F},
                  {"length 3e38 3e38 0", kInfinity, kInfinity},
                  {"dot 0x1p-100 0 0  0 0 0", -0x5p-126F, 0x5p-126F},
                  {"dot 0 0 0  0 0 0", 0, 0},
              });
  expect_unjudged(Profile::kOpencl, {"dot 2e19 2e19 0  2e19 -2e19 0", "length_squared 2e19 0 0",
                                     "cross 1e30 0 0  0 1e-30 0", "dot inf 0 0  1 1 1"});
}

// Spec: opencl.range
TEST(Opencl, OnlyAProductOfTheFormulaCanOverflow) {
  // Two of the numbers are 2^64, and the others zero.
  const auto is_judged = [](std::string_view zeros, std::size_t first, std::size_t second) {
    Request request = request_from(zeros);
    request.arguments.at(first) = request.arguments.at(second) = Value(0x1p64F);
    return Acceptance(Profile::kOpencl, request).is_judged;
  };
  for (std::size_t i = 0; i < 3; ++i) {
    EXPECT_FALSE(is_judged("length_squared 0 0 0", i, i)) << i;
    for (std::size_t j = 0; j < 3; ++j) {
      EXPECT_EQ(is_judged("dot 0 0 0  0 0 0", i, 3 + j), i != j) << i << ", " << j;
      EXPECT_EQ(is_judged("cross 0 0 0  0 0 0", i, 3 + j), i == j) << i << ", " << j;
    }
  }
}

// Spec: opencl.range
TEST(Opencl, TheRaisedSumOfProductsMayReachTheLargestFloat) {
  // Raised by 2u, this sum is 2^-60 of itself below that float, and the next is 2^-52 above.
  const Request last = request_from("dot 0x1.fffff6p63 1310704 0  0x1p64 0x1p64 0");
  EXPECT_TRUE(Acceptance(Profile::kOpencl, last).is_judged);
  expect_unjudged(Profile::kOpencl, {"dot 0x1.fffff6p63 1314816 0  0x1p64 0x1p64 0"});
}

// Spec: opencl.flushing
TEST(Opencl, ADeviceMayFlushOperandsAndResults) {
  expect_ends(
      Profile::kOpencl,
      {
          {"scale 0x1p-127 0 0  0x1p27", 0, 0x1p-100F},
          {"scale -0x1p-100 0 0  0x1p-30", -0x1p-130F, 0},
          {"scale 0x1p-126 0 0  0x1.fffffep-1", 0, 0x1p-126F},  // Subnormal only before rounding.
          {"add 0x1p-126 0 0  0x1p-127 0 0", 0x1p-126F, 0x1.8p-126F},
          {"add_scaled 0x1p-126 0 0  0x1p-100 0 0  0x1p-27", 0x1p-126F, 0x1.8p-126F},
          {"normalize 0x3p-140 0x4p-140 0", -5 * kTiny, 1 + 4 * kH},  // Either or both may go.
          {"distance 0x1p-125 0x1.8p-126 0  0 0x1p-126 0", 0x1p-125F - 8 * kTiny,
           0x1.07e0f6p-125F + 16 * kTiny},
          // The difference in y may go, or its subnormal operand, which leaves the root of 5 / 4.
          {"distance 0x1p-125 -0x1p-126 0  0 -0x1p-127 0", 0x1p-125F - 8 * kTiny, 0x1.1e378ap-125F},
      });
  expect_answers(Profile::kOpencl,
                 {{"scale 1e-30 1 1  -1e-30", "0 -1e-30 -1e-30", "1e-45 -1e-30 -1e-30"},
                  {"scale 1e-45 1 1  0", "-0 0 0", "1e-45 0 0"}});
  expect_unjudged(Profile::kOpencl, {"divide 1 1 1  1e-45", "scale 1e-45 1 1  inf"});
}

// Spec: opencl.special
TEST(Opencl, PrescribesSpecialValues) {
  expect_answers(Profile::kOpencl,
                 {
                     {"add -0 0 1  -0 -0 -1", "-0 0 0", "0 0 0"},
                     {"add_scaled -0 1 1  -0 0 0  1", "-0 1 1", "0 1 1"},
                     {"scale 0 1 -1  inf", "nan inf -inf", "0 inf -inf"},
                     {"divide 0 1 -1  0", "nan inf -inf", "nan 3.4028235e38 -inf"},
                     {"length inf 0 0", "inf", "nan"},
                     {"distance 0 nan 0  0 0 0", "nan", "0"},
                     {"normalize 0 -0 0", "0 -0 0", "0 0 0"},
                     {"normalize 1 nan 0", "nan nan nan", "nan nan 0"},
                     {"normalize inf nan 0", "nan nan nan", "1 nan 0"},
                     {"normalize -inf 5 0", "-1 0 0", "nan 0 0"},
                     {"normalize inf 5 -inf", "0.70710677 0 -0.70710677", "1 0 -1"},
                     {"quaternion_normalize 1 2 3 inf", "0 0 0 1", "0 0 0 -1"},
                 });
}

}  // namespace
}  // namespace truevec::test::shader_bounds
