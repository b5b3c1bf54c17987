// The second case that confirms the cause of a hazard, and the terms of spec/hazards.md.
#include "conformance/judge/controls.hpp"

#include "support/generators.hpp"

namespace truevec::test::hazard_controls {
namespace {

using conformance::Hazard;

// Spec: hazard.degenerate
TEST(HazardTerms, EverydaySizesEndAtThePrecisionOfTheFormat) {
  for (const char* line : {"length 0x1p24 -0x1p-24 0", "length:f64 -0x1p53 0x1p-53 0"})
    EXPECT_TRUE(has_everyday_sizes(request_from(line))) << line;
  for (const char* line : {"length 1 0x1p25 0", "length 1 0 0x1p-25", "length:f64 0x1p54 0 0",
                           "length:f64 0x1p-54 0 0", "length inf 0 0", "length nan 0 0"})
    EXPECT_FALSE(has_everyday_sizes(request_from(line))) << line;
}

// Spec: hazard.subnormal-step, hazard.degenerate
TEST(HazardTerms, ARelativeErrorIsTheLargestErrorOverTheLargestNumber) {
  const std::vector<std::pair<const char*, double>> examples{
      {"negate 1 2 8 -> -1 -2 -8", 0},        {"negate 1 2 8 -> 0 -2.5 -8", 0.125},
      {"negate 8 2 1 -> -8 -2 3", 0.5},       {"negate 0 0 0 -> 0 0 0", 0},
      {"negate 0 0 0 -> 0 1e-9 0", HUGE_VAL}, {"negate 1 2 8 -> -1 nan -8", HUGE_VAL}};
  for (const auto& [line, expected] : examples) {
    const auto [request, answer] = conformance::parse_case(line).value();
    EXPECT_EQ(relative_error(answer.value(), request.operation->oracle(request)), expected) << line;
  }
}

// Spec: hazard.controls
TEST(HazardControls, ScaleEveryVectorButNoScalarOrRotation) {
  const std::vector<std::pair<const char*, const char*>> examples{
      {"length 0x1p100 0 -0x3p100", "length 0.5 0 -1.5"},
      {"scale 0x1p100 0 -0x3p100  7", "scale 0.5 0 -1.5  7"},
      {"lerp 0x1p-100 0 0  0 0 0x1p-98  7", "lerp 0.25 0 0  0 0 1  7"},
      {"rotate 0 0 0 1  0x1p100 0 0x1p99", "rotate 0 0 0 1  1 0 0.5"}};
  for (const auto& [line, expected] : examples) {
    const Request control = control_for(Hazard::kOverflow, request_from(line)).value();
    EXPECT_EQ(format_request(control, conformance::Notation::kDecimal), expected);
  }
}

// Spec: hazard.controls
TEST(HazardControls, EightRightBitsConfirmOnlyOverflowAndUnderflow) {
  const Request control = request_from("length 1 0 0");
  for (const Hazard hazard :
       {Hazard::kOverflow, Hazard::kUnderflow, Hazard::kSubnormalStep, Hazard::kAssumesUnit}) {
    const auto is_confirmed_by = [&](std::string_view answer) {
      return confirms(hazard, control, parse_answer(answer, *control.operation));
    };
    SCOPED_TRACE(name_of(hazard));
    EXPECT_TRUE(is_confirmed_by("1.0000001"));
    EXPECT_EQ(is_confirmed_by("1.003"),
              hazard == Hazard::kOverflow || hazard == Hazard::kUnderflow);
    EXPECT_FALSE(is_confirmed_by("1.004"));
    EXPECT_FALSE(is_confirmed_by("rejected"));
  }
}

}  // namespace
}  // namespace truevec::test::hazard_controls
