#pragma once

#include <optional>
#include <string_view>

#include <truevec/oracle/digits.hpp>

namespace truevec::oracle {

// The value of an unsigned decimal or hex float in lower case, such as 1.5e-3 or 0x1.8p3. One that
// is far outside binary64's range may be replaced by another that is too.
std::optional<Digits> parse_literal(std::string_view text);

}  // namespace truevec::oracle
