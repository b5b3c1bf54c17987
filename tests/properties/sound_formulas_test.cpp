// The textbook profile of suite 2 passes sound formulas, and is not much wider than they need.
#include <map>

#include "conformance/generate/request.hpp"
#include "conformance/judge/verdict.hpp"
#include "formula/rotations.hpp"
#include "formula/triangles.hpp"
#include "support/generators.hpp"
#include "support/sound.hpp"

namespace truevec::test::sound_formulas_test {
namespace {

using conformance::Format;
using conformance::Profile;
using conformance::Verdict;

// The search for ties is slow, and they are no harder for a bound.
std::vector<Request> cases_of(const Operation& operation, std::size_t count) {
  std::vector<Request> all;
  for (const Family family : conformance::kGeneratedFamilies) {
    if (family != Family::kTie)
      std::ranges::move(sample(operation, family, scaled_for(operation, count)),
                        std::back_inserter(all));
  }
  return all;
}

void expect_passes(const Operation& operation, const auto& library) {
  std::size_t judged = 0;
  const std::vector<Request> all = cases_of(operation, 800);
  for (const Request& request : all) {
    const Verdict verdict = judge(Profile::kTextbook, request, {.result = library(request)});
    ASSERT_NE(verdict.kind, Verdict::Kind::kFailed) << replay_command(request);
    judged += verdict.kind == Verdict::Kind::kPassed ? 1 : 0;
  }
  EXPECT_GT(judged, all.size() / (operation.stem() == "matrix_to_quaternion" ? 8 : 4))
      << operation.name;
}

// Spec: profile.roots, profile.angles, profile.any-order
TEST(SoundFormulas, Pass) {
  for (const auto& [way, formula] : sound::Ways<float>::all()) {
    SCOPED_TRACE(way);
    const std::string name = way.substr(0, way.find(' '));
    for (const char* format : {"", ":f64"}) {
      expect_passes(
          conformance::operation_named(name + format),
          [key = way](const Request& request) { return sound::in_own_format(key, request); });
    }
  }
}

// Spec: gate.suite
TEST(SoundFormulas, StillFailInSuite1) {
  for (const std::string way : {"length newton", "normalize newton", "angle sloppy"}) {
    const Operation& operation = conformance::operation_named(way.substr(0, way.find(' ')));
    EXPECT_TRUE(std::ranges::any_of(sample(operation, Family::kGrid, 2000), [&](const Request&
                                                                                    request) {
      return judge(Profile::kTextbook, request, {.result = sound::in_own_format(way, request)}, 1)
                 .kind == Verdict::Kind::kFailed;
    })) << way;
  }
}

template <class Num>
Num plain_step(formula::Op op, Num a, Num b) {
  using enum formula::Op;
  switch (op) {
    case kAdd:
      return a + b;
    case kSubtract:
      return a - b;
    case kSlack:
      return static_cast<Num>((a > b ? 1 : 0) - (a < b ? 1 : 0));
    case kNegate:
      return -a;
    case kAbs:
      return std::abs(a);
    case kMultiply:
      return a * b;
    case kDivide:
      return a / b;
    case kRoot:
      return std::sqrt(a);
    default:
      return a == 0 ? 1 : a;
  }
}

template <class Num>
Values plain_run(const formula::Tape& tape, const Request& request) {
  std::vector<Num> values;
  for (const auto& [op, a, b, number] : std::span(tape.steps).first(tape.size)) {
    values.push_back(op == formula::Op::kInput
                         ? static_cast<Num>(request.arguments[values.size()].to_double())
                     : op == formula::Op::kConstant ? static_cast<Num>(number)
                                                    : plain_step(op, values[a], values[b]));
  }
  Values results;
  for (const formula::Index at : tape.results())
    results.push_back(nearest_value(values[at], request.operation->result_format));
  return results;
}

// Spec: profile.geometry
TEST(SoundFormulas, ThoseOfTheSpecPassStepByStep) {
  const std::map<std::string, formula::Tape> tapes{
#define TRUEVEC_FORMULA(name, ...) {#name, formula::record(formula::name, formula::Axes::kAll)},
#include "formula/operations.def"
  };
  for (const auto& entry : tapes) {
    const auto in = [&]<class Num>(Num) {
      return [&](const Request& request) { return plain_run<Num>(entry.second, request); };
    };
    expect_passes(conformance::operation_named(entry.first), in(0.0f));
    expect_passes(conformance::operation_named(entry.first + ":f64"), in(0.0));
  }
}

class Tightness : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, Tightness,
                         testing::ValuesIn(operations_where([](const Operation& each) {
                           return each.frame_count == 0 && !each.is_discrete();
                         })),
                         name_of_test);

// Spec: profile.geometry, profile.rotations, profile.elimination
TEST_P(Tightness, MostEverydayAnswersFailWithTheirLastTenBitsWrong) {
  std::size_t judged = 0, failed = 0;
  for (const Request& request : sample(operation(), Family::kUnit, 100)) {
    Values answer = oracle_result(request);
    for (conformance::Value& value : answer) value.bits += 1024;
    const Verdict::Kind kind = judge(Profile::kTextbook, request, {.result = answer}).kind;
    judged += kind == Verdict::Kind::kOutsideDomain ? 0 : 1;
    failed += kind == Verdict::Kind::kFailed ? 1 : 0;
  }
  EXPECT_GE(judged, operation().stem() == "matrix_to_quaternion" ? 30 : 95);
  EXPECT_GT(failed, judged * 3 / 4);
}

}  // namespace
}  // namespace truevec::test::sound_formulas_test
