// Numbers and truth values as text. Nothing here depends on the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "conformance/catalogue/value.hpp"

namespace truevec::conformance {

enum class Notation { kBits, kDecimal };

// Without space at either end.
std::string_view trimmed(std::string_view text);

// Without its comment, and without space at either end.
std::string_view content_of(std::string_view line);

// Splits at spaces, commas, semicolons and brackets. Throws at what may be a decimal comma.
std::vector<std::string_view> split_words(std::string_view text);

// The first that `split_words` would give, or nothing. It never throws.
std::string_view first_word(std::string_view text);

// Rounds once, straight to the format. Throws an Error that says what is wrong with the word.
Value parse_value(std::string_view word, Format format);

// A decimal is the shortest that reads back as the same value. A NaN other than the canonical one
// is always written as bits, so that it reads back too.
void append_value(const Value& value, Notation notation, std::string& text);

}  // namespace truevec::conformance
