// The library equals the oracle, and the oracle equals MPFR.
#include <gmock/gmock.h>

#include "support/generators.hpp"
#include "support/stages.hpp"
#include "support/tape_in_mpfr.hpp"

namespace truevec::test {
namespace {

class Library : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, Library, testing::ValuesIn(all_operations()), name_of_test);

// Spec: contract.rounding, contract.special-values, contract.nan, contract.predicates
TEST_P(Library, EqualsTheOracleOnEveryFamily) {
  for (const Family family : conformance::kGeneratedFamilies) {
    SCOPED_TRACE(name_of(family));
    rc::detail::checkGTest([&] {
      const Request request = *requests(operation(), family);
      RC_ASSERT(bits(operation().single_form(request)) == bits(oracle_result(request)));
    });
  }
}

class Oracle : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, Oracle,
                         testing::ValuesIn(operations_where([](const Operation& each) {
                           return probes().contains(each.name);
                         })),
                         name_of_test);

TEST_P(Oracle, EqualsTheLibrarysFormulaInMpfr) {
  for (const Request& request : sample(operation(), 400)) {
    const Values first = oracle_result(request);
    Values second_opinion = tape_in_mpfr(*probes().at(operation().name).tape, request.arguments);
    if (operation().result_format == conformance::Format::kTruth)
      second_opinion = {
          conformance::Value(std::ranges::count(second_opinion, conformance::Value(false)) == 0)};
    ASSERT_TRUE(std::equal(first.begin(), first.end(), second_opinion.begin(),
                           conformance::is_same_or_both_nan))
        << replay_command(request) << "\noracle " << bits(first) << "\nMPFR   "
        << bits(second_opinion);
  }
}

TEST(Failure, ShrinksToALineThatReplays) {
  const auto result = rc::detail::checkTestable([] {
    const Request request = *requests(conformance::operation_named("length"), Family::kWorld);
    RC_ASSERT(request.arguments[1].to_double() == 0);
  });
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_THAT(message.str(), testing::HasSubstr("\ntruevec eval length 0 1 0\n"));
}

}  // namespace
}  // namespace truevec::test
