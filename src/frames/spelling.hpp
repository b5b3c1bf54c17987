// Users' words in error messages.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace truevec {

// In quotes, cut short if it is long, and with every byte outside ASCII as \xNN: a no-break space
// or a typographic minus must not look like the character it was meant to be.
std::string quote(std::string_view text);

// Says that `name` is no `what`, and suggests the nearest of `names`, or lists them.
std::string describe_unknown(std::string_view what, std::string_view name,
                             std::span<const std::string_view> names);

}  // namespace truevec
