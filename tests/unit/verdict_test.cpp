// What each profile passes.
#include "conformance/judge/verdict.hpp"

#include "support/generators.hpp"

namespace truevec::test {
namespace {

using conformance::Profile;
using conformance::Verdict;
using enum Verdict::Kind;

Verdict judged(Profile profile, std::string_view request_line, std::string_view answer) {
  const Request request = request_from(request_line);
  return judge(profile, request, parse_answer(answer, *request.operation));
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
  EXPECT_EQ(textbook("angle:f64 1 0 0  0 1 0", "0x1.921fb54442d19p0"), kPassed);
  EXPECT_EQ(textbook("angle:f64 1 0 0  0 1 0", "0x1.921fb54442d1ap0"), kFailed);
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
