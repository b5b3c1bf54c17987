#pragma once

#include "conformance/catalogue/columns.hpp"
#include "support/generators.hpp"

namespace truevec::test {

// Cases worked out from the spec. The oracle and both forms of the library must give their bits.
inline void expect_cases(std::initializer_list<std::string_view> lines) {
  for (const std::string_view line : lines) {
    const auto [request, result] = conformance::parse_case(line).value();
    EXPECT_EQ(oracle_result(request), result.value()) << "oracle: " << line;
    EXPECT_EQ(request.operation->single_form(request), result.value()) << "single form: " << line;
    EXPECT_EQ(conformance::answer_with_array_forms({&request, 1})[0], result.value())
        << "array form: " << line;
  }
}

}  // namespace truevec::test
