// The library against the golden files, on every SIMD target that this CPU has.
#include <algorithm>

#include "conformance/catalogue/columns.hpp"
#include "conformance/text/line_reader.hpp"
#include "support/generators.hpp"
#include "support/golden.hpp"
#include "support/targets.hpp"

namespace truevec::test {
namespace {

class Golden : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, Golden, testing::ValuesIn(all_operations()), name_of_test);

// Spec: contract.rounding, arrays.same-bits
TEST_P(Golden, FileGivesTheLibrarysBits) {
  conformance::LineReader file(TRUEVEC_SOURCE_DIR "/" + golden_file_of(operation()));
  std::vector<Request> requests;
  std::vector<Values> results;
  const auto parse = [&](std::string_view line) {
    const auto parsed = conformance::parse_case(line);
    if (!parsed || parsed->request.operation != &operation()) return;
    requests.push_back(parsed->request);
    results.push_back(parsed->result.value());
  };
  while (file.parse_line(parse)) {
  }
  ASSERT_FALSE(requests.empty());
  for_each_target([&] {
    for (std::size_t i = 0; i < requests.size(); ++i)
      EXPECT_EQ(operation().single_form(requests[i]), results[i]) << replay_command(requests[i]);
    EXPECT_TRUE(answer_with_array_forms(requests) == results);
  });
}

}  // namespace
}  // namespace truevec::test
