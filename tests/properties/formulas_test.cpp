// The stages are right for formulas that no operation has, which use rules that no operation does.
#include <gmock/gmock.h>

#include "support/generators.hpp"
#include "support/probe.hpp"
#include "support/tape_in_mpfr.hpp"

namespace truevec::test::other_formulas_test {
namespace {

using conformance::Value;
using formula::Symbol;
using formula::Vector;

// Each takes the arguments of `triple`, so that its cases serve.

constexpr Symbol zero_times_dot(Vector a, Vector b, Vector c) { return c.y + dot(a, b) * c.x; }
constexpr Vector row_of_inverse(Vector a, Vector b, Vector c) {
  return cross(b, c) / triple(a, b, c);
}
constexpr Symbol root_of_sum(Vector a, Vector b, Vector c) { return -sqrt(abs(dot(a, b)) - c.x); }
constexpr Symbol sixth_and_more(Vector a, Vector b, Vector c) {
  return triple(a, b, c) * triple(a + b, b, c) * (3 * dot(a, c));
}
constexpr Vector bisector(Vector a, Vector b, Vector /*c*/) {
  return normalize(normalize(a) + normalize(b));
}
constexpr Symbol detour(Vector a, Vector b, Vector /*c*/) {
  return length(a) + length(b) - length(a + b);
}

const std::map<std::string, Probe>& other_formulas() {
  static const auto kProbes = [] {
    std::map<std::string, Probe> all;
    add_probes<zero_times_dot>(all, "zero_times_dot");
    add_probes<row_of_inverse>(all, "row_of_inverse");
    add_probes<root_of_sum>(all, "root_of_sum");
    add_probes<sixth_and_more>(all, "sixth_and_more");
    add_probes<bisector>(all, "bisector");
    add_probes<detour>(all, "detour");
    return all;
  }();
  return kProbes;
}

void expect_each_stage_gives(const Probe& probe, const Request& request, const Values& expected) {
  for (const Stage stage : {Stage::kEstimate, Stage::kSpecials, Stage::kRecheck, Stage::kPairs,
                            Stage::kExpansions, Stage::kExact}) {
    const Certain certain = probe.alone(stage, request.arguments);
    for (std::size_t i = 0; i < certain.size(); ++i) {
      EXPECT_TRUE(certain[i] ? is_same_or_both_nan(*certain[i], expected[i])
                             : stage != Stage::kExact)
          << "stage " << static_cast<int>(stage) << ", arguments of " << replay_command(request);
    }
  }
}

// Spec: method.tape
TEST(AnyFormula, EachStageAgreesWithMpfr) {
  for (const auto& [name, probe] : other_formulas()) {
    SCOPED_TRACE(name);
    const Operation& lender =
        conformance::operation_named(name.ends_with(":f64") ? "triple:f64" : "triple");
    // Where several roots cancel exactly, MPFR is left with noise. The next test has those.
    const bool has_many_roots = name.starts_with("bisector") || name.starts_with("detour");
    for (const Request& request :
         has_many_roots ? sample(lender, Family::kUnit, 200) : sample(lender, 300)) {
      expect_each_stage_gives(probe, request, tape_in_mpfr(*probe.tape, request.arguments));
      if (HasFailure()) return;
    }
  }
}

void expect_in_both_formats(const std::string& name, const std::string& numbers, float expected) {
  expect_each_stage_gives(other_formulas().at(name), request_from("triple " + numbers),
                          {Value(expected), Value(expected), Value(expected)});
  const Value wide(double{expected});
  expect_each_stage_gives(other_formulas().at(name + ":f64"), request_from("triple:f64 " + numbers),
                          {wide, wide, wide});
}

// Spec: method.exact-path
TEST(AnyFormula, RootsThatCancelGiveZero) {
  expect_in_both_formats("detour", "1 2 3  3 6 9  0 0 0", 0);
  expect_in_both_formats("bisector", "1 2 3  -3 -6 -9  0 0 0", 0);
}

// In plain doubles each of these sums is +0.
// Spec: method.estimate, method.recheck
TEST(AnyFormula, ZeroTimesASumThatCancelsHasThatSumsSign) {
  expect_in_both_formats("zero_times_dot", "1 -0x1p-60 -1  1 1 1  0 -0 0", -0.0f);
  expect_in_both_formats("zero_times_dot", "1 0x1p-60 -1  1 1 1  -0 -0 0", -0.0f);
  expect_in_both_formats("zero_times_dot", "1 0x1p-60 -1  1 1 1  0 -0 0", 0);
}

// Spec: method.tape
TEST(AnyFormula, OnlyOneThatTreatsTheAxesAlikeIsTurned) {
  constexpr auto kTapeOf = [](Vector (*formula)(Vector, Vector)) {
    return record(formula, formula::Axes::kAll);
  };
  EXPECT_TRUE(treats_axes_alike(kTapeOf(formula::reflect)));
  EXPECT_FALSE(is_componentwise(kTapeOf(formula::reflect)));
  EXPECT_TRUE(is_componentwise(kTapeOf(formula::subtract)));
  EXPECT_FALSE(treats_axes_alike(kTapeOf([](Vector a, Vector b) { return a * b.x; })));
  EXPECT_FALSE(treats_axes_alike(kTapeOf([](Vector a, Vector b) {
    return Vector{a.x - b.x, a.y - b.y, b.z - a.z};
  })));
}

}  // namespace
}  // namespace truevec::test::other_formulas_test
