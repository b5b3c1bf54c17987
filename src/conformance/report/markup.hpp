#pragma once

#include <string>
#include <string_view>

namespace truevec::conformance {

// Text for an element or a quoted attribute of XML or HTML. What XML cannot hold, such as control
// characters and bytes that are not UTF-8, becomes U+FFFD.
std::string escape_markup(std::string_view text);

}  // namespace truevec::conformance
