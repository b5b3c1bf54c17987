// The oracle's formulas against the second definitions of spec/geometry.md, exactly.
#include "support/definitions.hpp"

#include <truevec/oracle.hpp>

#include "conformance/generate/conversions.hpp"
#include "conformance/generate/random.hpp"
#include "support/generators.hpp"

namespace truevec::test::rationals {
namespace {

Columns arguments_of(const Request& request) {
  Columns arguments;
  auto next = request.arguments.begin();
  for (const conformance::Parameter& parameter : request.operation->parameters) {
    Column& numbers = arguments.emplace_back();
    while (numbers.size() < parameter.count) numbers.emplace_back((next++)->to_double());
  }
  return arguments;
}

bool has_a_definition(const Operation& operation) {
  return definitions().contains(operation.stem());
}

class SecondDefinition : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, SecondDefinition,
                         testing::ValuesIn(operations_where(has_a_definition)), name_of_test);

// Spec: geometry.definitions
TEST_P(SecondDefinition, HasTheOraclesValue) {
  constexpr std::size_t kOfEachFamily = 20;
  std::size_t compared = 0;
  for (const Request& request : sample(operation(), kOfEachFamily)) {
    if (!has_finite_arguments(request)) continue;
    SCOPED_TRACE(replay_command(request));
    const Numbers numbers = definitions().at(operation().stem())(arguments_of(request));
    const conformance::Expectation result = operation().oracle(request);
    if (numbers.empty()) {
      ASSERT_NE(result.front().exact.kind, oracle::Kind::kFinite);
      continue;
    }
    ASSERT_EQ(numbers.size(), result.size());
    for (std::size_t i = 0; i < numbers.size(); ++i)
      ASSERT_TRUE(is_the_number(result[i].exact, numbers[i])) << "number " << i;
    ++compared;
  }
  EXPECT_GT(compared, 3 * kOfEachFamily);
}

TEST(SecondDefinitions, AreOfOperationsInBothFormats) {
  EXPECT_EQ(operations_where(has_a_definition).size(), 2 * definitions().size());
}

Column column_of(Vec3d v) { return {v.x, v.y, v.z}; }

bool is_the_vector(const Vec3<oracle::Real>& v, const Column& expected) {
  const Numbers numbers = fractions(expected);
  return is_the_number(v.x.digits(), numbers[0]) && is_the_number(v.y.digits(), numbers[1]) &&
         is_the_number(v.z.digits(), numbers[2]);
}

// Spec: geometry.conversions
TEST(SecondDefinitions, CommuteWithConversions) {
  conformance::Random random(1, {"conversions"}, 0);
  // A float times 100 is a double, so no conversion here rounds.
  const auto number = [&]() -> double {
    return static_cast<float>(random.signed_magnitude(-20, 20));
  };
  const auto vector = [&] { return Vec3d{number(), number(), number()}; };
  for (int pair = 0; pair < 48 * 48; ++pair) {
    const Frame from = conformance::frame_number(pair / 48);
    const Frame to = conformance::frame_number(pair % 48, 100);
    SCOPED_TRACE(from.to_string() + " to " + to.to_string());
    const auto position = [&](Vec3d v) {
      return oracle::rounded<double>(oracle::convert_position(from, to, v));
    };
    const Columns c{column_of(position({1, 0, 0})), column_of(position({0, 1, 0})),
                    column_of(position({0, 0, 1}))};
    const Vec3d v = vector();

    const Quaternion<double> q{number(), number(), number(), number()};
    const auto new_q = oracle::rounded<double>(oracle::convert_quaternion(from, to, q));
    ASSERT_TRUE(is_the_vector(oracle::f64::rotate(new_q, position(v)),
                              c * rotated_by({q.x, q.y, q.z, q.w}, column_of(v))));

    const Transform<double> x{{vector(), vector(), vector()}, vector()};
    const auto numbers = std::bit_cast<std::array<double, 12>>(x);
    const auto new_x = oracle::rounded<double>(oracle::convert_transform(from, to, x));
    ASSERT_TRUE(is_the_vector(oracle::f64::transform_point(new_x, position(v)),
                              c * moved_by({numbers.begin(), numbers.end()}, column_of(v))));
  }
}

}  // namespace
}  // namespace truevec::test::rationals
