// What each profile passes.
#include "conformance/judge/verdict.hpp"

#include "conformance/error.hpp"
#include "support/generators.hpp"

namespace truevec::test {
namespace {

using conformance::Profile;
using conformance::Verdict;
using enum Verdict::Kind;

Verdict judged(Profile profile, std::string_view request_line, std::string_view answer,
               int suite = 2) {
  const Request request = request_from(request_line);
  return judge(profile, request, parse_answer(answer, *request.operation), suite);
}

Verdict::Kind exact(std::string_view request, std::string_view answer) {
  return judged(Profile::kExact, request, answer).kind;
}
Verdict::Kind faithful(std::string_view request, std::string_view answer) {
  return judged(Profile::kFaithful, request, answer).kind;
}
Verdict::Kind textbook(std::string_view request, std::string_view answer) {
  return judged(Profile::kTextbook, request, answer).kind;
}

// Spec: profile.exact
TEST(Exact, WantsTheSameBitsButAnyNan) {
  EXPECT_EQ(exact("length 1 1 0", "0x3fb504f3"), kPassed);
  EXPECT_EQ(exact("length 1 1 0", "0x3fb504f4"), kFailed);
  EXPECT_EQ(exact("length 0 0 0", "-0"), kFailed);
  EXPECT_EQ(exact("length nan 0 0", "0xffc00001"), kPassed);
  EXPECT_EQ(exact("length nan 0 0", "rejected"), kFailed);
}

// Spec: profile.faithful
TEST(Faithful, WantsANeighbourOfTheExactValue) {
  EXPECT_EQ(faithful("length 1 1 0", "0x3fb504f2"), kFailed);
  EXPECT_EQ(faithful("length 1 1 0", "0x3fb504f4"), kPassed);
  EXPECT_EQ(faithful("length 1 1 0", "0x3fb504f5"), kFailed);
  EXPECT_EQ(faithful("length 3 4 0", "0x40a00001"), kFailed);
  EXPECT_EQ(faithful("length 3e38 3e38 0", "0x7f7fffff"), kPassed);
  EXPECT_EQ(faithful("is_normalized 1 1e-20 0  0", "true"), kFailed);
}

// Spec: profile.textbook, profile.bounds
TEST(Textbook, AllowsTheBoundAndNoMore) {
  // In the worst order: u for each of two products, then 2u for each of two sums.
  EXPECT_EQ(textbook("dot 1 1 0  1 1 0", "0x1.fffffap0"), kPassed);
  EXPECT_EQ(textbook("dot 1 1 0  1 1 0", "0x1.fffff8p0"), kFailed);
  EXPECT_EQ(textbook("dot 1 1e8 -1e8  1 1 1", "0"), kPassed);
  EXPECT_EQ(textbook("cross 1 0 0  0 1 0", "-0 0 1"), kPassed);
  EXPECT_EQ(textbook("cross 1 0 0  0 1 0", "0 0 -1"), kFailed);
  EXPECT_EQ(textbook("cross 1 0 0  0 1 0", "1e-45 0 1"), kFailed);
  EXPECT_EQ(textbook("normalize 0 1 0", "0 0.99987793 0"), kFailed);
  EXPECT_EQ(textbook("normalize 3e-6 4e-6 0", "0 0 0"), kFailed);
  EXPECT_EQ(textbook("normalize 3 4 0", "rejected"), kFailed);
}

// Spec: profile.doubles
TEST(Textbook, JudgesDoublesAsItDoesFloats) {
  EXPECT_EQ(textbook("dot:f64 1 1 0  1 1 0", "0x1.ffffffffffffdp0"), kPassed);
  EXPECT_EQ(textbook("dot:f64 1 1 0  1 1 0", "0x1.ffffffffffffcp0"), kFailed);
  EXPECT_EQ(textbook("dot:f64 1 1e17 -1e17  1 1 1", "0"), kPassed);
  EXPECT_EQ(textbook("dot:f64 1 1e14 -1e14  1 1 1", "0"), kFailed);
  EXPECT_EQ(textbook("angle:f64 1 0 0  1 1e-8 0", "0"), kPassed);
  EXPECT_EQ(textbook("angle:f64 1 0 0  1 1e-7 0", "0"), kFailed);
  EXPECT_EQ(textbook("angle:f64 1 0 0  0 1 0", "0x1.921fb54442d1cp0"), kPassed);
  EXPECT_EQ(textbook("angle:f64 1 0 0  0 1 0", "0x1.921fb54442d38p0"), kFailed);
  // The domain is that of doubles, although the squares are beyond it.
  EXPECT_EQ(textbook("length:f64 0x1p511 0x1p-511 0", "rejected"), kFailed);
  for (const char* request :
       {"length:f64 0x1p512 0 0", "length:f64 1 0x1p-512 0", "length:f64 1 1e-300 0",
        "length:f64 inf 0 0", "add:f64 0 0 nan  1 1 1"})
    EXPECT_EQ(textbook(request, "rejected"), kOutsideDomain) << request;
}

// Spec: profile.angle
TEST(Textbook, JudgesAnAngleByItsCosine) {
  EXPECT_EQ(textbook("angle 1 0 0  1 0.0001 0", "0"), kPassed);
  EXPECT_EQ(textbook("angle 1 0 0  1 0.01 0", "0"), kFailed);
  EXPECT_EQ(textbook("angle 1 0 0  1 0 0", "-1e-6"), kFailed);
  EXPECT_EQ(textbook("angle 1 1 1  1 1 1", "nan"), kFailed);
  EXPECT_EQ(textbook("angle 1 0 0  0 1 0", "1.57079"), kFailed);
}

// Spec: profile.angle
TEST(Textbook, LetsASmallAngleBeFurtherAboveThanBelow) {
  // The cosine may be 2 u too low, whose arccosine is 4.9e-4, but it is clamped at 1.
  for (const int suite : {1, 2}) {
    EXPECT_EQ(judged(Profile::kTextbook, "angle 1 0 0  1 1e-4 0", "4.9e-4", suite).kind, kPassed);
    EXPECT_EQ(judged(Profile::kTextbook, "angle 1 0 0  1 1e-4 0", "-1e-4", suite).kind, kFailed);
  }
}

// Spec: profile.predicates
TEST(Textbook, LetsAPredicateGoEitherWayInsideTheBound) {
  EXPECT_EQ(textbook("within_cone 1 0 0  1 1e-5 0  1", "true"), kPassed);
  EXPECT_EQ(textbook("within_cone 1 0 0  1 1e-5 0  1", "false"), kPassed);
  EXPECT_EQ(textbook("within_cone 1 0 0  1 0.01 0  1", "true"), kFailed);
  EXPECT_EQ(textbook("nearly_equal 1 0 5  0 0 0  1", "true"), kFailed);
  EXPECT_EQ(textbook("is_valid nan 0 0", "true"), kFailed);
}

// Spec: profile.domain
TEST(Textbook, JudgesOnlyWhereTheFormulasWork) {
  for (const char* request :
       {"length 1e20 0 0", "length 1 1e-20 0", "length inf 0 0", "reflect 1 0 0  0 0 3e38",
        "length nan 0 0", "cos_angle 0 0 0  1 0 0"}) {
    EXPECT_EQ(textbook(request, "rejected"), kOutsideDomain) << request;
  }
  EXPECT_EQ(textbook("length 1e19 1e-18 0", "rejected"), kFailed);
  EXPECT_EQ(textbook("length 0 0 0", "1e-30"), kFailed);
}

// Spec: profile.rotations
TEST(Textbook, TakesEitherSignOfARotationAndOnlyUnitQuaternions) {
  const std::string_view half_turn = "matrix_to_quaternion -1 0 0  0 -1 0  0 0 1";
  EXPECT_EQ(textbook(half_turn, "0 0 -1 0"), kPassed);
  EXPECT_EQ(exact(half_turn, "-0 -0 -1 -0"), kFailed);
  EXPECT_EQ(textbook(half_turn, "0 1 0 0"), kFailed);
  EXPECT_EQ(textbook("matrix_to_quaternion 2 0 0  0 1 0  0 0 1", "rejected"), kOutsideDomain);
  EXPECT_EQ(textbook("quaternion_angle 0x3f13cd3a 0x3f13cd3a 0x3f13cd3b 0x3072e839  "
                     "0x3f13cd39 0x3f13cd39 0x3f13cd3a 0x3072e838",
                     "0"),
            kPassed);
  EXPECT_EQ(textbook("quaternion_normalize 0 0 2 0", "0 0 -1 0"), kFailed);
  EXPECT_EQ(textbook("rotate 0 0 0x1.000004p0 0  1 0 0", "-1.000001 0 0"), kPassed);
  EXPECT_EQ(textbook("rotate 0 0 0x1.000004p0 0  1 0 0", "-1.00001 0 0"), kFailed);
  EXPECT_EQ(textbook("rotate 0 0 0x1.000008p0 0  1 0 0", "rejected"), kOutsideDomain);
}

// Spec: profile.predicates
TEST(Textbook, TakesAnySignOnlyWhereTheBoundReachesZero) {
  const std::string_view flat = "orientation 0 0 0  1 2 3  2 4 6.0000005  1 1 2";
  for (const char* sign : {"-1", "0", "1"}) EXPECT_EQ(textbook(flat, sign), kPassed);
  for (const char* other : {"2", "nan"}) EXPECT_EQ(textbook(flat, other), kFailed);
  EXPECT_EQ(textbook("orientation 0 0 0  1 2 3  2 4 6.001  1 1 2", "0"), kFailed);
}

// Spec: profile.ulps
TEST(DeclaredTolerance, WidensTheTextbookBound) {
  const auto within = [](std::string_view request, std::string_view answer) {
    return judged(conformance::profile_named("4096ulp"), request, answer);
  };
  EXPECT_EQ(within("length 1 0 0", "0x3f801000").kind, kPassed);
  EXPECT_EQ(within("length 1 0 0", "0x3f801001").kind, kFailed);
  EXPECT_EQ(within("length 1 0 0", "0x3f800400").share, 0.25);
  EXPECT_EQ(within("dot 1 1e8 -1e8  1 1 1", "0").kind, kPassed);
  EXPECT_EQ(within("length 1e30 0 0", "inf").kind, kOutsideDomain);
  EXPECT_EQ(within("nearly_equal 1 0 5  0 0 0  1", "true").kind, kFailed);
  for (const char* name : {"0ulp", "-1ulp", "4096", "4096 ulp", "1e999ulp", "ulp", "4ulpx"})
    EXPECT_THROW(conformance::profile_named(name), conformance::Error) << name;
}

// Spec: gate.suite
TEST(Profiles, OnlyTheFirstThreeAreInSuiteOne) {
  for (const char* name : {"exact", "faithful", "textbook"})
    EXPECT_EQ(conformance::profile_named(name).first_suite(), 1) << name;
  for (const char* name : {"wgsl", "opencl", "4096ulp"})
    EXPECT_EQ(conformance::profile_named(name).first_suite(), 2) << name;
}

// Spec: profile.exact, profile.faithful, profile.predicates
TEST(ShareOfBound, IsZeroForARightAnswerUnlessTheProfileCountsUlps) {
  const std::string_view sum = "add 1 0 0  0x1p-25 0 0";  // A quarter of an ulp above 1.
  EXPECT_EQ(judged(Profile::kExact, sum, "1 0 0").share, 0);
  EXPECT_EQ(judged(Profile::kFaithful, sum, "1 0 0").share, 0.25);
  EXPECT_EQ(judged(Profile::kFaithful, sum, "0x1.000002p0 0 0").share, 0.75);
  for (const Profile profile : {Profile::kExact, Profile::kFaithful, Profile::kTextbook}) {
    EXPECT_EQ(judged(profile, "is_normalized 1 0 0  0.5", "true").share, 0);
    EXPECT_EQ(judged(profile, "orientation 0 0 0  1 0 0  0 1 0  0 0 1", "1").share, 0);
  }
}

// Spec: profile.faithful
TEST(Faithful, TakesTheLargestFloatHoweverFarTheSumOverflows) {
  for (const char* request :
       {"add 0x1.fffffep127 0 0  0x1.8p104 0 0", "add 0x1.fffffep127 0 0  0x1.8p105 0 0",
        "add 0x1.fffffep127 0 0  0x1p127 0 0"})
    EXPECT_EQ(faithful(request, "0x1.fffffep127 0 0"), kPassed) << request;
}

// Spec: gate.loss
TEST(Loss, LeavesOutAQuaternionsDriftAlsoWhereAZeroHasTooManyUlps) {
  // A quarter turn, so x is exactly zero. The quaternion is (0, 0, h, h).
  const std::string_view turn =
      "rotate:f64 0 0 0x1.6a09e667f3bcdp-1 0x1.6a09e667f3bcdp-1  1024 0 0";
  const double h = 0x1.6a09e667f3bcdp-1, drift = 2 * std::fma(h, h, -0.5);
  const Request request = request_from(turn);
  const double bound = request.operation->textbook(request, 2).value().front().above;
  Values answer = oracle_result(request);
  answer[0] = conformance::Value(bound / 2);
  EXPECT_NEAR(judge(Profile::kTextbook, request, {.result = answer}).loss.share,
              0.5 - drift / (12 * 0x1p-53), 0x1p-9);
}

// Spec: gate.loss
TEST(Loss, IsTheErrorBeyondHalfAnUlpOverTheBound) {
  // The bound of this sum is 2 u, which is half an ulp, raised by 2^-20.
  EXPECT_NEAR(judged(Profile::kExact, "add 1 0 0  1 0 0", "0x40000003 0 0").loss.share, 5, 0x1p-17);
  EXPECT_EQ(judged(Profile::kTextbook, "add 1 0 0  0x1p-24 0 0", "0x3f800001 0 0").loss.share, 0);
  EXPECT_EQ(judged(Profile::kTextbook, "negate 1 0 0", "0xbf800002 0 0").loss.share, 3);
  EXPECT_EQ(judged(Profile::kExact, "length 1e30 0 0", "inf").loss.share, 0);
}

// Spec: profile.error
TEST(Error, IsInUnitsOfTheExactValuesLastPlace) {
  const auto error = [](std::string_view request, std::string_view answer) {
    return judged(Profile::kExact, request, answer).error;
  };
  EXPECT_EQ(error("add 1 1 1  0 0x1p-25 0", "1 1 1"), 0.25);
  EXPECT_EQ(error("length 1 0 0", "0x1.fffffep-1"), 0.5);
  EXPECT_EQ(error("length 0 0 0", "0x00000003"), 3);
  EXPECT_EQ(error("length 3e38 3e38 0", "inf"), 0);
  EXPECT_EQ(error("length 3e38 0 0", "inf"), std::numeric_limits<double>::infinity());
  EXPECT_EQ(error("length 1 0 0", "nan"), std::numeric_limits<double>::infinity());
}

}  // namespace
}  // namespace truevec::test
