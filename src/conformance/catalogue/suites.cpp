#include "conformance/catalogue/suites.hpp"

#include "conformance/text/names.hpp"

namespace truevec::conformance {

int suite_numbered(std::string_view text) { return version_numbered("suite", text, kLatestSuite); }

void require_in_suite(const Operation& operation, int suite) {
  if (operation.first_suite > suite) {
    throw Error("{} is not in suite {}; it came with suite {}", operation.name, suite,
                operation.first_suite);
  }
}

}  // namespace truevec::conformance
