// Each hazard of spec/hazards.md, and the nearest answers that do not show it.
#include <set>

#include <fmt/format.h>

#include "conformance/judge/identities.hpp"
#include "support/generators.hpp"

namespace truevec::test {
namespace {

// Each example is a case with a library's answer, then the names of its hazards.
void expect_hazards(const std::vector<std::pair<const char*, const char*>>& examples,
                    int suite = 1) {
  for (const auto& [line, expected] : examples) {
    const auto [request, answer] = conformance::parse_case(line).value();
    std::string names;
    for (const auto hazard :
         hazards_in(request, *answer, request.operation->oracle(request), suite))
      names.append(names.empty() ? "" : " ").append(name_of(hazard));
    EXPECT_EQ(names, expected) << line;
  }
}

// Spec: hazard.range, hazard.nan
TEST(Hazards, ALostNumberOutsideTheDomainBlamesTheRange) {
  expect_hazards({
      {"length 1e30 0 0 -> inf", "overflow"},
      {"length 0 0 -1e30 -> inf", "overflow"},
      {"length 1e-30 0 0 -> 0", "underflow"},
      {"normalize -1e-30 0 0 -> 0 0 0", "underflow"},
      {"convert_distance ros +x+y+z:0x1p126 2 -> inf", "overflow"},
      {"normalize 1e30 1e30 0 -> nan nan 0", "nan-from-finite overflow"},
      {"length 1 2 2 -> nan", "nan-from-finite"},
      {"length 0 0 0 -> nan", "nan-from-finite"},
      // 256 times too small, or only wrong.
      {"length 0x1p-100 0 0 -> 0x1p-108", "underflow"},
      {"length 0x1p-100 0 0 -> 0x1.000002p-108", ""},
      {"length 0x1p-100 0 0 -> -0x1p-100", ""},
      {"angle 1e-30 0 0  1e-30 1e-30 0 -> 1.5707964", "underflow"},
      {"angle 1e-30 0 0  1e-30 1e-30 0 -> 1.5", ""},
      {"cos_angle 1e-30 0 0  1e-30 1e-30 0 -> 1.5707964", ""},
      // It should be normal, and below the top binade.
      {"length 0x1p-126 0 0 -> 0", "underflow"},
      {"length 0x1.fffffcp-127 0 0 -> 0", ""},
      {"length 0x1p127 0 0 -> inf", "overflow"},
      {"length 0x1.000002p127 0 0 -> inf", ""},
      {"convert_distance:f64 +x+y+z:8 +x+y+z:8 0x1p1023 -> inf", "overflow"},
      {"convert_distance:f64 +x+y+z:8 +x+y+z:8 0x1.1p1023 -> inf", ""},
      {"convert_distance:f64 +x+y+z:8 +x+y+z:8 0x1p-1022 -> 0", "underflow"},
      {"convert_distance:f64 +x+y+z:8 +x+y+z:8 0x1.fp-1023 -> 0", ""},
      // Scaling the vectors does not help, or leaves too few bits. A scalar is not scaled.
      {"length 1e30 1 0 -> inf", ""},
      {"dot 1e-16 1e-16 1e-20  1e-16 -1.00001e-16 1e-20 -> 0", ""},
      {"dot 1e20 1e20 0  1e20 -1.00001e20 0 -> -inf", "overflow"},
      {"reflect_scaled 1e-20 0 0  1e-20 0 0  1e10 -> 0 0 0", "underflow"},
      {"length inf 0 0 -> nan", ""},
      {"length 3e38 3e38 0 -> nan", ""},
  });
}

// Spec: hazard.range, gate.suite
TEST(Hazards, ATinyAnglesEightBitsAreCountedUpwards) {
  const auto angle_at = [](float size, float slope) {
    return request_from(fmt::format("angle {0} 0 0  {0} {1} 0", size, size * slope));
  };
  std::set<bool> seen;
  for (int step = 256; step < 512; ++step) {
    const float slope = static_cast<float>(step) * 0x1p-15f;
    const Request scaled = angle_at(1, slope), tiny = angle_at(0x1p-100f, slope);
    const auto right = tiny.operation->oracle(tiny);
    const bool has_eight_bits =
        scaled.operation->textbook(scaled, 1)->front().above < right[0].rounded.to_double() / 256;
    EXPECT_EQ(hazards_in(tiny, {conformance::Value(0.0f)}, right, 1).size(),
              has_eight_bits ? 1 : 0);
    seen.insert(has_eight_bits);
  }
  EXPECT_EQ(seen.size(), 2);
}

// Spec: hazard.flushing
TEST(Hazards, OnlyAnOperationOfOneStepIsBlamedForFlushing) {
  expect_hazards({
      {"add 1e-40 0 0  0 0 0 -> 0 0 0", "flushed-subnormal"},
      {"convert_direction:f64 ros ros  1e-310 0 0 -> 0 0 0", "flushed-subnormal"},
      {"add 1e-40 0 0  0 0 0 -> 2e-40 0 0", ""},
      {"add_scaled 1e-40 0 0  0 0 0  1 -> 0 0 0", ""},
      {"add 0 0 0  0 0 0 -> -0 0 0", ""},
  });
}

// Spec: hazard.cancellation
TEST(Hazards, HalfOfANumberLostInsideTheBoundIsCancellation) {
  expect_hazards({
      {"dot 1 1e8 -1e8  1 1 1 -> 0", "cancellation"},
      {"dot -1 1e8 -1e8  1 1 1 -> 0", "cancellation"},
      {"dot 1 1e8 -1e8  1 1 1 -> 0.5", "cancellation"},
      {"dot -1 1e8 -1e8  1 1 1 -> -1.5", "cancellation"},
      {"dot 1 1e8 -1e8  1 1 1 -> 0.5001", ""},
      {"dot -1 1e8 -1e8  1 1 1 -> -0.5001", ""},
      {"dot 1 1e8 -1e8  1 1 1 -> -0.25", "wrong-sign"},
      {"dot -0.5 1e8 -1e8  1 1 1 -> 0.25", "wrong-sign"},
      {"dot 0.5 1e8 -1e8  1 1 1 -> 2", "cancellation"},
      {"dot 1 1e8 -1e8  1 1 1 -> 100", ""},
      {"angle 1 0 0  1 1e-4 0 -> 0", "small-angle"},
      {"angle 1 0 0  1 1e-4 0 -> 5e-4", "small-angle"},
      {"angle 1 0 0  1 1e-2 0 -> 0", ""},
  });
}

// Spec: hazard.identities
TEST(Hazards, AnIdentityIsBrokenOnlyWhereItsPremiseHolds) {
  expect_hazards({
      {"cross 1 2 3  1 2 3 -> 0 0 1e-9", "cross-self"},
      {"cross 1 2 3  1 2 3 -> 0 -0 0", ""},
      {"cross 1 2 3  2 4 6 -> 0 0 1e-9", ""},
      {"cross 1e30 2 3  1e30 2 3 -> 0 0 1e-9", "cross-self"},
      {"cross 1e30 1e30 3  1e30 1e30 3 -> 0 0 1e-9", ""},
      {"lerp 1 2 3  1 2 3  0.3 -> 1 2 3.0000002", "lerp-equal"},
      {"lerp 1 2 3  1 2 3  0.3 -> 1 2 3", ""},
      {"lerp 1 2 3  4 5 6  0 -> 1 2 3.0000002", "lerp-end"},
      {"lerp 1 2 3  4 5 6  1 -> 4 5 6.0000005", "lerp-end"},
      {"lerp 1 2 3  4 5 6  0 -> 1 2 3", ""},
      {"lerp 1 2 3  4 5 6  1 -> 4 5 6", ""},
      {"lerp 1 2 3  4 5 6  2 -> 7 8 9.000001", ""},
      {"normalize -3 0 0 -> -0.99999994 0 0", "axis-normalize"},
      {"normalize 0 -3 0 -> 0 -0.99999994 0", "axis-normalize"},
      {"normalize 0 0 -3 -> 0 0 -0.99999994", "axis-normalize"},
      {"normalize 0 0 -3 -> 0 0 -1", ""},
      {"normalize 3 -4 0 -> 0.6 -0.8 0", ""},
      {"normalize 0 3 4 -> 0 0.6 0.8", ""},
      {"angle 1 2 3  1 2 3 -> 3e-4", "self-angle"},
      {"angle 1 2 3  1 2 3 -> 0", ""},
      {"angle 1 2 3  2 4 6 -> 3e-4", ""},
      {"cos_angle 1 2 3  -2 -4 -6 -> -1.0000001", "cosine-range"},
      {"cos_angle 1 2 3  2 4 6 -> 1", ""},
  });
}

// Spec: hazard.range, hazard.flushing, hazard.cancellation, hazard.identities
TEST(Hazards, DoublesHaveThemAll) {
  expect_hazards({
      {"length:f64 1e200 0 0 -> inf", "overflow"},
      {"length:f64 1e30 0 0 -> inf", ""},
      {"length:f64 1e-200 0 0 -> 0", "underflow"},
      {"angle:f64 1e-200 0 0  1e-200 1e-200 0 -> 1.5707963267948966", "underflow"},
      {"add:f64 1e-310 0 0  0 0 0 -> 0 0 0", "flushed-subnormal"},
      {"dot:f64 1 1e17 -1e17  1 1 1 -> 0", "cancellation"},
      {"dot:f64 1 1e17 -1e17  1 1 1 -> -1", "wrong-sign"},
      {"dot:f64 1 1e8 -1e8  1 1 1 -> 0", ""},
      {"angle:f64 1 0 0  1 1e-8 0 -> 0", "small-angle"},
      {"cross:f64 1 2 3  1 2 3 -> 0 0 1e-60", "cross-self"},
      {"cross:f64 1 2 3  1 2 3.0000000000000004 -> 8.8817841970012523e-16 -4.4408920985006262e-16 "
       "0",
       ""},
      {"lerp:f64 1 2 3  1 2 3  0.3 -> 1 2 3.0000000000000004", "lerp-equal"},
      {"lerp:f64 1 2 3  4 5 6  1 -> 4 5 6.000000000000001", "lerp-end"},
      {"normalize:f64 0 3 0 -> 0 0.9999999999999999 0", "axis-normalize"},
      {"angle:f64 1 2 3  1 2 3 -> 1e-8", "self-angle"},
      {"cos_angle:f64 1 2 3  2 4 6 -> 1.0000000000000002", "cosine-range"},
  });
}

// Spec: hazard.subnormal-step
TEST(Hazards, ASubnormalSquareLosesDigits) {
  expect_hazards({{"normalize 4e-23 0 0 -> 1.0685532 0 0", ""}});
  expect_hazards(
      {
          {"normalize 4e-23 0 0 -> 1.0685532 0 0", "subnormal-step"},
          {"length 1e-21 0 0 -> 1.0002e-21", "subnormal-step"},
          {"length:f64 1e-160 0 0 -> 1.00001e-160", "subnormal-step"},
          {"length 1e-21 0 0 -> 1.0000004e-21", ""},
          // Both errors are relative, so it does not matter that this scales to nearly 2.
          {"length 0x1.fp-70 0 0 -> 0x1.f0002p-70", "subnormal-step"},
          // Scaled, this reflects to zero, where the bound allows any relative error.
          {"reflect 0x1p-80 0x1p-80 0  0x1p-81 0x1p-81 0 -> 0x1p-80 0x1p-80 inf", ""},
          {"length 1e-10 0 0 -> 1.0002e-10", ""},
          {"length 1e30 0 0 -> 1.0002e30", ""},
          {"length 1e-30 0 0 -> 0", "underflow"},
      },
      2);
}

// Spec: hazard.lost-zero
TEST(Hazards, OnlyAWholeResultOfZeroCanBeLost) {
  expect_hazards(
      {
          {"triple 1 2 3  1 2 3  4 5 7 -> 1e-7", "lost-zero"},
          {"triple 1 2 3  1 2 3  4 5 7 -> -0", ""},
          {"triple 1 2 3  1 2 3  4 5 7 -> 1", ""},
          {"triangle_normal 0 0 0  1 2 3  1 2 3 -> 0.6 0.8 0", "lost-zero"},
          {"cross 1 2 3  1 2 3 -> 0 0 1e-9", "cross-self"},
          {"cross 1 2 3  1 2 4 -> 2 -1 1e-9", ""},
          {"cross 1 2 3  2 4 6 -> 0 0 1e-9", "lost-zero"},
          {"cross 1 2 3  2 4 6 -> 0 1 1e-9", ""},
          {"cross 1 2 3  2 4 6 -> 1e-9 0 1", ""},
          {"quaternion_angle 0 0 1 0  0 0 -1 0 -> 1e-4", "lost-zero"},
          {"quaternion_angle 0 0 1 0  0 0 0.5 0 -> 2.0943952", "assumes-unit"},
          {"orientation 0 0 0  1 2 3  2 4 6  1 1 2 -> 1", "lost-zero"},
          {"orientation 0 0 0  1 0 0  0 1 0  1 1 0 -> 1", ""},
          {"orientation 0 0 0  1 2 3  2 4 6.0000005  1 1 2 -> -1", "wrong-sign"},
          {"orientation 0 0 0  1 2 3  2 4 6.0000005  1 1 2 -> 0", "cancellation"},
      },
      2);
}

// Spec: hazard.degenerate
TEST(Hazards, DegenerateInputsMayGetAnyPlausibleAnswer) {
  expect_hazards(
      {
          {"angle 0 0 0  1 2 3 -> 1e30", "wild-answer"},
          {"project 1 2 3  0 0 0 -> 1e30 0 0", "wild-answer"},
          {"normalize 0 0 0 -> 1e30 0 0", "lost-zero wild-answer"},
          {"angle 0 0 0  0 0 0 -> 3.1415927", ""},
          {"project 1e6 2 3  0 0 0 -> 1e6 2 3", ""},
          // Huge is above 4 (1 + 1 + 2 + 3), in any number of the result.
          {"project 1 -2 3  0 0 0 -> 28 -28 28", ""},
          {"project 1 -2 3  0 0 0 -> 0 -28.000002 0", "wild-answer"},
          {"project 1 -2 3  0 0 0 -> 0 0 28.000002", "wild-answer"},
          {"angle 0 0 0  1 2 3 -> inf", ""},
          {"length 0 0 0 -> 1e30", ""},
          {"is_normalized nan 0 0  1 -> true", "true-of-nan"},
          {"nearly_equal 0 0 0  0 0 0  nan -> true", "true-of-nan"},
          {"nearly_equal inf 0 0  inf 0 0  1 -> true", ""},
          {"matrix_inverse 4097 4096 0  4096 4095 0  0 0 1 -> 0 0 0  0 0 0  0 0 0",
           "near-singular"},
          {"matrix_inverse 4097 4096 0  4096 4095 0  0 0 1 -> -4000 4096 0  4096 -4097 0  0 0 1",
           ""},
          {"matrix_inverse 2 0 0  0 2 0  0 0 2 -> 0 0 0  0 0 0  0 0 0", ""},
          {"rotate 0 0 1.001 0  1 0 0 -> -1.004 0 0", "assumes-unit"},
          {"rotate 0 0 1.001 0  1 0 0 -> -1.0000002 0 0", ""},
          {"rotate 0 0 1 0  1 0 0 -> -1.004 0 0", ""},
      },
      2);
}

// Spec: hazard.identities
TEST(Hazards, RotationsAndMatricesHaveIdentitiesToo) {
  expect_hazards(
      {
          {"rotate 0 0 0 1  1 2 3 -> 1 2 3.0000002", "identity-moves"},
          {"rotate 0 0 1 0  1 2 3 -> -1 -2 3.0000002", ""},
          {"transform_vector 1 0 0  0 1 0  0 0 1  1 2 3 -> 1 2 3.0000002", "identity-moves"},
          {"transform_normal 1 0 0  0 1 0  0 0 1  1 1 0 -> 0.7071068 0.7071068 0", ""},
          {"quaternion_angle 0 0 0.6 0.8  0 0 0.6 0.8 -> 7e-4", "self-angle"},
          {"signed_angle 1 2 3  1 2 3  0 0 1 -> 1e-7", "self-angle"},
          {"quaternion_normalize 0 0 0 47 -> 0 0 0 0.99999994", "axis-normalize"},
          {"transform_box_outward 3 0 0  0 1 0  0 0 1  0 0 0  0 0 0  1 1 1 -> 0 0 0  2.9999998 1 1",
           "box-too-small"},
          {"transform_box_outward 3 0 0  0 1 0  0 0 1  0 0 0  0 0 0  1 1 1 -> 0 0 0  3.0000002 1 1",
           ""},
      },
      2);
}

// Spec: hazard.identities
TEST(Hazards, DegenerateProbesRepeatZeroOrReplaceAnArgument) {
  const auto probes_of = [](std::string_view line, std::uint64_t dice) {
    std::vector<std::string> probes;
    for (const Request& probe : degenerate_probes(request_from(line), dice))
      probes.push_back(format_request(probe, conformance::Notation::kDecimal));
    return probes;
  };
  using Lines = std::vector<std::string>;
  EXPECT_EQ(probes_of("triple 1 2 3  4 5 6  7 8 9", 0),
            (Lines{"triple 0 0 0  4 5 6  7 8 9", "triple 1 2 3  1 2 3  7 8 9"}));
  EXPECT_EQ(probes_of("rotate 1 2 3 4  5 6 7", 1),
            (Lines{"rotate 1 2 3 4  0 0 0", "rotate 0 0 0 1  5 6 7"}));
  EXPECT_EQ(probes_of("matrix_inverse 1 2 3 4 5 6 7 8 9", 5),
            (Lines{"matrix_inverse 1 2 3 1 2 3 7 8 9", "matrix_inverse 1 0 0 0 1 0 0 0 1"}));
}

// Spec: hazard.identities
TEST(Hazards, ProbesMeetThePremises) {
  const std::vector<std::pair<const char*, std::vector<std::string>>> examples{
      {"add 1 2 3  4 5 6", {}},
      {"dot 1 2 3  4 5 6", {"dot 4 5 6  1 2 3"}},
      {"cross 1 2 3  4 5 6", {"cross 4 5 6  1 2 3", "cross 1 2 3  1 2 3"}},
      {"lerp 1 2 3  4 5 6  7",
       {"lerp 1 2 3  1 2 3  7", "lerp 1 2 3  4 5 6  0", "lerp 1 2 3  4 5 6  1"}},
      {"normalize 1 2 3", {"normalize 0 2 0"}},
      {"normalize:f64 1 1e300 3", {"normalize:f64 0 1e+300 0"}},
  };
  for (const auto& [line, expected] : examples) {
    std::vector<std::string> probes;
    for (const Request& probe : identity_probes(request_from(line)))
      probes.push_back(format_request(probe, conformance::Notation::kDecimal));
    EXPECT_EQ(probes, expected);
  }
}

// Spec: hazard.identities
TEST(Hazards, AsymmetryNeedsTwoAnswersToSwappedVectors) {
  const auto is_asymmetric = [](std::string_view line, std::string_view probe_line) {
    const auto one = conformance::parse_case(line).value();
    const auto probe = conformance::parse_case(probe_line).value();
    return breaks_symmetry(one.request, *one.result, probe.request, *probe.result);
  };
  EXPECT_TRUE(is_asymmetric("dot 1 2 3  4 5 6 -> 32", "dot 4 5 6  1 2 3 -> 32.00001"));
  EXPECT_FALSE(is_asymmetric("dot 1 2 3  4 5 6 -> 32", "dot 4 5 6  1 2 3 -> 32"));
  EXPECT_TRUE(is_asymmetric("cross:f64 1 0 0  0 1 0 -> 0 0 1", "cross:f64 0 1 0  1 0 0 -> 0 0 1"));
  EXPECT_TRUE(is_asymmetric("cross 1 0 0  0 1 0 -> 0 0 1", "cross 0 1 0  1 0 0 -> 0 0 1"));
  EXPECT_FALSE(is_asymmetric("cross 1 0 0  0 1 0 -> 0 0 1", "cross 0 1 0  1 0 0 -> 0 0 -1"));
  EXPECT_FALSE(is_asymmetric("cross 1 0 0  0 1 0 -> 0 0 1", "cross 1 0 0  1 0 0 -> 0 0 0"));
  EXPECT_FALSE(is_asymmetric("cross 1 2 3  1 2 3 -> 0 0 1e-9", "cross 1 2 3  1 2 3 -> 0 0 1e-9"));
  EXPECT_FALSE(is_asymmetric("subtract 1 0 0  0 0 0 -> 1 0 0", "subtract 0 0 0  1 0 0 -> -1 0 0"));
  EXPECT_FALSE(is_asymmetric("dot 1e30 0 0  2e30 0 0 -> inf", "dot 2e30 0 0  1e30 0 0 -> nan"));
}

// Spec: gate.hazards
TEST(Hazards, FourAreMilderFormsOfAnother) {
  std::vector<std::string> pairs;
  for (const std::string_view name : conformance::hazard_names()) {
    const std::string_view graver = name_of(graver_form_of(conformance::hazard_named(name)));
    if (graver != name) pairs.push_back(fmt::format("{} after {}", name, graver));
  }
  EXPECT_EQ(pairs, (std::vector<std::string>{
                       "cancellation after wrong-sign", "subnormal-step after underflow",
                       "lost-zero after nan-from-finite", "near-singular after nan-from-finite"}));
}

}  // namespace
}  // namespace truevec::test
