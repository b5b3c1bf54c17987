// Numbers and truth values as text. Nothing here depends on the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "conformance/catalogue/value.hpp"

namespace truevec::conformance {

// The first two read back as the same bits. The last is kDecimal, but with every NaN as "nan".
enum class Notation { kBits, kDecimal, kForPeople };

// Without space at either end.
std::string_view trimmed(std::string_view text);

// Without the quotes, spaces and empty fields that a spreadsheet puts at either end.
std::string_view without_padding(std::string_view text);

// Without its comment, and without space at either end. A row of empty fields has no content.
std::string_view content_of(std::string_view line);

// Splits at spaces, commas, semicolons, double quotes and brackets. Throws at what may be a
// decimal comma.
std::vector<std::string_view> split_words(std::string_view text);

// The first that `split_words` would give, or nothing. It never throws.
std::string_view first_word(std::string_view text);

// The first field that may be one number with thousands separators, as in 1,234.5 or 1.234,5,
// where `split_words` finds several. Empty if there is none.
std::string_view grouped_number_in(std::string_view text);

// The first unsigned number that is alone in round brackets, as accounts write a negative one, with
// its brackets. Empty if there is none.
std::string_view bracketed_number_in(std::string_view text);

// Warns if the line's comment is really a spreadsheet's error value, such as #N/A.
void warn_of_error_cell(std::string_view line);

// Rounds once, straight to the format. Throws an Error that says what is wrong with the word.
Value parse_value(std::string_view word, Format format);

// If `word` is a numeral that only became the infinity or zero `value` by rounding, a message such
// as "'1e39' is too large for a float". Otherwise empty.
std::string range_fault(std::string_view word, const Value& value);
void warn_of_range_fault(std::string_view word, const Value& value);

// A decimal is the shortest that reads back as the same value. Under kDecimal, a NaN other than
// the canonical one is written as bits, so that it reads back too.
void append_value(const Value& value, Notation notation, std::string& text);

}  // namespace truevec::conformance
