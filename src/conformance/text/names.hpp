// Users' words in messages.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "conformance/error.hpp"
#include "frames/spelling.hpp"

namespace truevec::conformance {

using truevec::quote;

// With control characters as \xNN, so that it is safe on a terminal. Line breaks are kept.
std::string printable(std::string_view text);

// Such as "1 line" or "2 lines".
std::string count_of(std::uint64_t count, std::string_view noun);

// Says that `name` is no `what`, and suggests the nearest of `names`, or lists them.
Error unknown_name(std::string_view what, std::string_view name,
                   std::span<const std::string_view> names);

// The version, from 1 to `latest`, that `text` names. Throws an Error if it is none, or a later
// one.
int version_numbered(std::string_view what, std::string_view text, int latest);

// Where `name` is in `names`. Throws `unknown_name` if it is not.
std::size_t index_of_name(std::string_view what, std::string_view name,
                          std::span<const std::string_view> names);

}  // namespace truevec::conformance
