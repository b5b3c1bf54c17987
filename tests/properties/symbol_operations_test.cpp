// The catalogue's operations give the oracle's bits when a user's formula calls them.
#include "conformance/generate/request.hpp"
#include "support/catalogue_formulas.hpp"
#include "support/flat_formula.hpp"
#include "support/generators.hpp"
#include "support/targets.hpp"

namespace truevec::test::symbol_operations_test {
namespace {

bool is_algebraic(const Operation& operation) {
  const std::string_view name = operation.stem();
  return operation.frame_count == 0 && !operation.takes_list && name != "transform_box_outward" &&
         (!name.ends_with("angle") || name == "cos_angle");
}

class OnSymbols : public ForEachOperation {
 protected:
  template <class Float>
  static std::vector<Float> numbers_of(const Values& values) {
    std::vector<Float> numbers;
    for (const conformance::Value& value : values)
      numbers.push_back(value.format == conformance::Format::kTruth ? Float(value.bits)
                                                                    : value.as<Float>());
    return numbers;
  }

  template <class Float>
  static void expect_the_oracles_bits() {
    const FormulaRuns<Float> runs{catalogue_formulas().find(operation().stem())->second};
    const std::vector<Request> all = sample(operation(), scaled(60));
    std::vector<std::vector<Float>> rows;
    std::vector<Values> expected;
    const auto as_values = [](const std::vector<Float>& row) {
      return Values(row.begin(), row.end());
    };
    for (const Request& request : all) {
      rows.push_back(numbers_of<Float>(request.arguments));
      expected.push_back(as_values(numbers_of<Float>(oracle_result(request))));
      ASSERT_EQ(as_values(runs.exactly(rows.back())), expected.back()) << replay_command(request);
    }
    for_each_target([&] {
      const std::vector<std::vector<Float>> results = runs.on_arrays(rows);
      for (std::size_t i = 0; i < all.size(); ++i) {
        ASSERT_EQ(as_values(runs.singly(rows[i])), expected[i]) << replay_command(all[i]);
        ASSERT_EQ(as_values(results.at(i)), expected[i]) << replay_command(all[i]);
      }
    });
    conformance::Random random(1, {}, 0);
    int quick = 0;
    for (int i = 0; i < 200; ++i) {
      for (Float& number : rows[0]) number = static_cast<Float>(random.signed_magnitude(-2, 2));
      quick += runs.is_settled_at_once(rows[0]) ? 1 : 0;
    }
    EXPECT_GE(quick, 195);
  }
};
INSTANTIATE_TEST_SUITE_P(Each, OnSymbols, testing::ValuesIn(operations_where(is_algebraic)),
                         name_of_test);

// Spec: formula.operations, formula.first-stage
TEST_P(OnSymbols, GivesTheOraclesBitsAndMostlyAtOnce) {
  ASSERT_TRUE(catalogue_formulas().contains(operation().stem()));
  operation().argument_format == conformance::Format::kBinary32 ? expect_the_oracles_bits<float>()
                                                                : expect_the_oracles_bits<double>();
}

}  // namespace
}  // namespace truevec::test::symbol_operations_test
