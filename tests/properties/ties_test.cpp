// The search for ties, which serves every operation that has no recipe.
#include <bit>
#include <cmath>
#include <set>

#include "conformance/catalogue/binding.hpp"
#include "conformance/judge/verdict.hpp"
#include "oracle/to_digits.hpp"
#include "support/generators.hpp"

namespace truevec::test {
namespace {

using conformance::Expected;
using conformance::Format;

// In ulps, from the oracle's own bits. It is at least 2^-75 unless the result is on the boundary.
// Rounding outward has its boundaries at the numbers themselves, which is half an ulp further.
double distance_from_boundary(const Expected& expected, bool outward) {
  const oracle::Digits& exact = expected.exact;
  if (exact.kind != oracle::Kind::kFinite || exact.leading == 0) return 0.5;
  const int unit = expected.rounded.format == Format::kBinary32 ? exact.ulp_exponent<float>()
                                                                : exact.ulp_exponent<double>();
  const int dropped = unit - exact.exponent;
  if (dropped > 64) return 0.5;
  const std::uint64_t half = std::uint64_t{1} << (dropped - 1),
                      rest = (exact.leading + (outward ? half : 0)) & (2 * half - 1);
  if (rest == half && !exact.has_more) return 0;
  const double words =
      rest >= half
          ? static_cast<double>(rest - half) + static_cast<double>(exact.trailing) * 0x1p-64
          : static_cast<double>(half - 1 - rest) + static_cast<double>(~exact.trailing) * 0x1p-64;
  return std::ldexp(words + 0x1p-64, -dropped);
}

struct TieCounts {
  explicit TieCounts(const Operation& operation) : cases(scaled_for(operation, kCases)) {
    const auto distance_of = [&](const Expected& expected) {
      return distance_from_boundary(expected, operation.rounds_outward);
    };
    // Twice the format's precision, less 8 bits: beyond any estimate in pairs of its numbers.
    const double hair = std::ldexp(1.0, 8 - precision_of(operation.result_format));
    for (const Request& request : sample(operation, Family::kTie, cases)) {
      const conformance::Expectation all = operation.oracle(request);
      const Expected& nearest = *std::ranges::min_element(all, {}, distance_of);
      const double distance = distance_of(nearest);
      if (distance > hair) continue;
      ++(distance == 0 ? exact : near);
      const double size = std::abs(nearest.rounded.to_double());
      if (size < 0x1p-1022) ++subnormal;
      if (size > 0x1p500) ++huge;
      if (std::isinf(size)) ++overflowing;
    }
  }

  static constexpr int kCases = 600;
  std::size_t cases;
  int exact = 0, near = 0, subnormal = 0, huge = 0, overflowing = 0;
};

bool is_searched(const Operation& operation) {
  return operation.frame_count == 0 && operation.habits.near_tie == nullptr;
}

class SearchedNumbers : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, SearchedNumbers,
                         testing::ValuesIn(operations_where([](const Operation& each) {
                           return is_searched(each) && !each.is_discrete() &&
                                  each.stem() != "negate";  // It never rounds.
                         })),
                         name_of_test);

// Spec: family.search
TEST_P(SearchedNumbers, AreMostlyOnAMidpointOrAHairFromOne) {
  const TieCounts counts(operation());
  EXPECT_GE(counts.exact + counts.near, counts.cases * 3 / 4);
}

// Spec: family.search
TEST(Search, FindsExactTiesAndNearOnes) {
  for (const std::string name : {"add_scaled", "lerp", "dot", "cross", "triple", "length_squared",
                                 "length", "distance_squared", "distance", "reflect",
                                 "reflect_scaled", "project", "projection_length"}) {
    const TieCounts counts(conformance::operation_named(name + ":f64"));
    EXPECT_GT(counts.exact, 0) << name;
    EXPECT_GE(counts.near, TieCounts::kCases / 4) << name;
  }
}

// Spec: family.search
TEST(Search, ReachesTheEndsOfTheRange) {
  for (const char* name : {"scale:f64", "dot:f64", "cross:f64", "triple:f64"}) {
    const TieCounts counts(conformance::operation_named(name));
    EXPECT_GT(counts.subnormal, 0) << name;
    EXPECT_GT(counts.huge, counts.overflowing) << name;
    EXPECT_GT(counts.overflowing, 0) << name;
  }
}

class SearchedPredicates : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, SearchedPredicates,
                         testing::ValuesIn(operations_where([](const Operation& each) {
                           return is_searched(each) && each.is_discrete();
                         })),
                         name_of_test);

// Spec: family.search
TEST_P(SearchedPredicates, HangOnOneLastBitAndGoBothWays) {
  std::set<std::uint64_t> answers;
  for (const Request& request : sample(operation(), Family::kTie, scaled(200))) {
    const Values answer = oracle_result(request);
    answers.insert(answer[0].bits);
    bool changes = false;
    for (std::size_t i = 0; i < request.arguments.size(); ++i) {
      for (const std::uint64_t step : {std::uint64_t{1}, ~std::uint64_t{0}}) {
        Request moved = request;
        std::uint64_t& bits = moved.arguments[i].bits;
        // Below +0 comes the least negative number.
        const std::uint64_t sign = std::uint64_t{1}
                                   << (8 * size_of(operation().argument_format) - 1);
        bits = bits == 0 && step != 1 ? sign + 1 : bits + step;
        changes = changes || oracle_result(moved) != answer;
      }
    }
    ASSERT_TRUE(changes) << replay_command(request);
  }
  EXPECT_GE(answers.size(), 2);  // A sign may be zero too.
}

// Nothing but a shape and an oracle formula.
Operation product_of_4x4_matrices() {
  using Matrix = std::array<double, 16>;
  Operation product;
  product.name = "product";
  conformance::describe_parameters<double, Matrix, Matrix>(product, "A B");
  product.result_format = Format::kBinary64;
  product.result_count = 16;
  product.oracle = [](const Request& request) {
    const auto [a, b] = conformance::unpack<double, Matrix, Matrix>(request.arguments);
    conformance::Expectation result;
    for (std::size_t i = 0; i < 16; ++i) {
      oracle::Number sum = -0.0;
      for (std::size_t k = 0; k < 4; ++k)
        sum = sum + oracle::Number(a[4 * k + i % 4]) * b[i / 4 * 4 + k];
      result.push_back({conformance::Value(to_digits(sum).rounded<double>()), to_digits(sum)});
    }
    return result;
  };
  return product;
}

// Spec: family.shapes
TEST(AnyShape, GetsCasesInEveryFamily) {
  const Operation product = product_of_4x4_matrices();
  for (const Request& request : sample(product, 20)) {
    ASSERT_EQ(request.arguments.size(), 32);
    EXPECT_TRUE(judge(conformance::Profile::kExact, request, {.result = oracle_result(request)})
                    .correctly_rounded);
  }
  for (const Family family : {Family::kUnit, Family::kWorld}) {
    std::set<std::uint64_t> numbers;
    const Request request = sample(product, family, 1).front();
    for (const conformance::Value& value : request.arguments) numbers.insert(value.bits);
    EXPECT_EQ(numbers.size(), 32) << name_of(family);
  }
  const TieCounts counts(product);
  EXPECT_GE(counts.exact + counts.near, TieCounts::kCases * 3 / 4);
}

}  // namespace
}  // namespace truevec::test
