// truevec::judge on random formulas with random parameters.
#include <truevec/judge.hpp>

#include <cmath>

#include <gtest/gtest.h>

#include "conformance/generate/random.hpp"
#include "symbolic/program.hpp"

namespace {
namespace judged_formulas {

using truevec::Symbol;
using truevec::conformance::Random;
using truevec::symbolic::FlatFormula, truevec::symbolic::Program, truevec::symbolic::Step;

constexpr std::size_t kResults = 2;

// It has at most two roots, and a degree far below the limit.
std::vector<Symbol> random_results(std::vector<Symbol> pool, Random& random) {
  const auto any = [&] {
    const std::size_t reach =
        random.one_in(2) ? pool.size() : std::min<std::size_t>(pool.size(), 3);
    return pool[pool.size() - 1 - random.bits() % reach];
  };
  for (int i = 0; i < 7; ++i) {
    const Symbol a = any(), b = any(), c = any();
    if (i == 2 || i == 5) pool.push_back(random.pick({sqrt(a), sqrt(abs(a)), sqrt(max(a, 0))}));
    pool.push_back(
        random.pick({a + b, a - b, a - b + c, a * b, a * b - c, a / b, -a, min(a, b), sign(a) * b,
                     a * 16777217, select(a < b, c, a), select(a == b || c >= 0, b, 1)}));
  }
  return {pool.end() - kResults, pool.end()};
}

template <class Float>
Float plain_step(const Step& step, const std::vector<Float>& values) {
  using enum truevec::symbolic::Op;
  using namespace truevec::symbolic;
  const Float a = values[step.a], b = values[step.b], c = values[step.c];
  if (step.op == kConstant) return static_cast<Float>(step.value);
  if (step.op == kAdd) return a + b;
  if (step.op == kNegate) return -a;
  if (step.op == kAbs) return std::abs(a);
  if (step.op == kMultiply) return a * b;
  if (step.op == kDivide) return a * (1 / b);
  if (step.op == kRoot) return std::sqrt(a);
  if (step.op != kSelect) return a - b;
  const unsigned sign = c < 0 ? kIfNegative : c > 0 ? kIfPositive : c == 0 ? kIfZero : kIfNan;
  return (step.signs & sign) != 0 ? a : b;
}

template <class Float>
void run_plainly(const Program& program, const Float* arguments, Float* results) {
  std::vector<Float> values(arguments, arguments + program.input_count);
  while (values.size() < program.steps.size())
    values.push_back(plain_step(program.steps[values.size()], values));
  for (const std::size_t output : program.outputs) *results++ = values[output];
}

// Returns how many cases were judged under `textbook`.
template <class Float>
std::uint64_t check_one(std::uint64_t index, std::uint64_t count) {
  Random random(1, {"judged formulas"}, index);
  truevec::judging::Subject subject;
  std::size_t numbers = 0;
  for (int left = random.integer(1, 5); left > 0; --left) {
    subject.parameters.push_back({1, random.pick<std::size_t>({1, 1, 1, 3, 3, 4, 6, 9, 12, 16})});
    numbers += subject.parameters.back().size;
  }
  const FlatFormula formula(
      numbers, [&](const std::vector<Symbol>& inputs) { return random_results(inputs, random); });
  subject.program = &formula.program();
  subject.takes_doubles = std::is_same_v<Float, double>;
  subject.parts = {{kResults}};
  subject.prepare = [](void* /*arguments*/) { return true; };

  subject.call = [&](const void* in, void* out) {
    formula.evaluate(static_cast<const Float*>(in), static_cast<Float*>(out));
  };
  EXPECT_TRUE(truevec::judging::run(subject, {.profile = "exact", .count = count / 4}))
      << "formula " << index;

  subject.call = [&](const void* in, void* out) {
    run_plainly(formula.program(), static_cast<const Float*>(in), static_cast<Float*>(out));
  };
  const truevec::Judgement plain = truevec::judging::run(subject, {.count = count});
  EXPECT_EQ(plain.failed, 0U) << "formula " << index << ": " << plain;
  return plain.judged;
}

// Spec: judge.bound, judge.select, judge.domain, judge.cases
TEST(JudgedFormulas, PassStepByStepUnderTextbookAndRoundedOnceUnderExact) {
  constexpr std::uint64_t kFormulas = 100, kCases = 200;
  std::uint64_t judged = 0;
  for (std::uint64_t i = 0; i < kFormulas; ++i)
    judged += i % 2 == 0 ? check_one<float>(i, kCases) : check_one<double>(i, kCases);
  EXPECT_GT(judged, kFormulas * kCases / 2);
}

}  // namespace judged_formulas
}  // namespace
