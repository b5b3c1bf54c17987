// The ends that an interval file gives decide every answer as the judge does.
#include "conformance/judge/accepted_ends.hpp"

#include "conformance/generate/request.hpp"
#include "conformance/judge/verdict.hpp"
#include "support/generators.hpp"

namespace truevec::test::interval_ends {
namespace {

using conformance::Acceptance;
using conformance::AcceptedEnds;
using conformance::Format;
using conformance::nearest_value;
using conformance::Profile;
using conformance::Value;

// The rule of spec/formats.md, as a runner would write it.
bool lies_between(const Value& value, const Value& low, const Value& high) {
  const double x = value.to_double(), lo = low.to_double(), hi = high.to_double();
  if (std::isnan(lo)) return std::isnan(x);
  const bool sign_fits = std::signbit(x) == std::signbit(lo) || std::signbit(x) == std::signbit(hi);
  return lo <= x && x <= hi && sign_fits;
}

Value step_from(const Value& value, float towards) {
  return value.format == Format::kBinary32
             ? Value(std::nextafter(value.as<float>(), towards))
             : Value(std::nextafter(value.as<double>(), double{towards}));
}

Values answers_to_try(const Operation& operation, const Value& low, const Value& high) {
  if (low.format == Format::kTruth) return {Value(false), Value(true)};
  Values answers;
  for (const double number : {-1.0, -0.0, 0.0, 1.0, std::nan(""), -HUGE_VAL, HUGE_VAL})
    answers.push_back(nearest_value(number, low.format));
  if (operation.returns_sign) return answers;
  answers.push_back(nearest_value(low.to_double() / 2 + high.to_double() / 2, low.format));
  for (const Value& end : {low, high})
    answers.insert(answers.end(), {step_from(end, -HUGE_VALF), end, step_from(end, HUGE_VALF)});
  return answers;
}

bool tells_zeros_apart(Profile profile) {
  return profile == Profile::kExact || profile == Profile::kOpencl;
}

void expect_same_verdicts(const Acceptance& acceptance, const Request& request) {
  const AcceptedEnds ends = accepted_ends(acceptance);
  for (std::size_t i = 0; i < ends.low.size(); ++i) {
    if (!tells_zeros_apart(acceptance.profile) && ends.low[i].format != Format::kTruth) {
      EXPECT_EQ(acceptance.accepts(i, nearest_value(0.0, ends.low[i].format)),
                acceptance.accepts(i, nearest_value(-0.0, ends.low[i].format)))
          << replay_command(request);
    }
    for (const Value& answer : answers_to_try(*request.operation, ends.low[i], ends.high[i])) {
      // The judge fails just the numbers whose share is above 1.
      ASSERT_EQ(lies_between(answer, ends.low[i], ends.high[i]), acceptance.share(i, answer) <= 1)
          << name_of(acceptance.profile) << ": " << replay_command(request) << ", number " << i
          << ": " << answer;
    }
  }
}

// Spec: intervals.verdict
TEST(AcceptedEnds, AgreeWithTheJudgeOnEveryOperationAndProfile) {
  for (const Operation* operation : all_operations()) {
    const std::vector<Request> cases = sample(*operation, scaled_for(*operation, 4));
    for (const char* name : {"exact", "faithful", "textbook", "wgsl", "opencl", "4096ulp"}) {
      const Profile profile = conformance::profile_named(name);
      if (!profile.covers(*operation)) continue;
      for (const Request& request : cases) {
        const Acceptance acceptance(profile, request);
        if (acceptance.is_judged) expect_same_verdicts(acceptance, request);
      }
    }
  }
}

std::string ends_of(Profile profile, std::string_view line) {
  const AcceptedEnds ends = accepted_ends(Acceptance(profile, request_from(line)));
  return format_values(ends.low, conformance::Notation::kDecimal) + " to " +
         format_values(ends.high, conformance::Notation::kDecimal);
}

// Spec: intervals.verdict
TEST(AcceptedEnds, TellZerosApartAndReachTheInfinities) {
  EXPECT_EQ(ends_of(Profile::kExact, "negate 0 -0 nan"), "-0 0 nan to -0 0 nan");
  EXPECT_EQ(ends_of(Profile::kFaithful, "negate 0 inf -inf"), "-0 -inf inf to 0 -inf inf");
  EXPECT_EQ(ends_of(Profile::kFaithful, "length 3e38 3e38 0"), "3.4028235e+38 to inf");
  EXPECT_EQ(ends_of(Profile::kTextbook, "within_cone 1 0 0  1 1e-5 0  1"), "false to true");
  EXPECT_EQ(ends_of(Profile::kTextbook, "is_valid 1 2 3"), "true to true");
  EXPECT_EQ(ends_of(Profile::kTextbook, "is_valid 1 2 inf"), "false to false");
}

}  // namespace
}  // namespace truevec::test::interval_ends
