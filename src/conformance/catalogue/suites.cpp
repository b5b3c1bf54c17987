#include "conformance/catalogue/suites.hpp"

#include "conformance/text/names.hpp"

namespace truevec::conformance {

int suite_numbered(std::string_view text) {
  for (int suite = 1; suite <= kLatestSuite; ++suite) {
    if (text == std::to_string(suite)) return suite;
  }
  const bool is_later = !text.empty() && !text.starts_with('0') &&
                        text.find_first_not_of("0123456789") == std::string_view::npos;
  if (is_later) throw Error("suite {} needs a newer truevec", quote(text));
  throw Error("{} is no suite: they are numbered from 1 to {}", quote(text), kLatestSuite);
}

void require_in_suite(const Operation& operation, int suite) {
  if (operation.first_suite > suite) {
    throw Error("{} is not in suite {}; it came with suite {}", operation.name, suite,
                operation.first_suite);
  }
}

}  // namespace truevec::conformance
