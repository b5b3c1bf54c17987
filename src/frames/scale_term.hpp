// One side of a scale's ratio, and how it is read from text.
#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

namespace truevec {

inline constexpr std::string_view kNotPositive = "it must be finite and more than zero";
inline constexpr std::string_view kOutOfRange = "it must be from 2^-149 to 2^128";

// digits 2^twos 5^fives, or why the text is none.
struct Term {
  std::uint64_t digits = 1;
  std::int64_t twos = 0, fives = 0;
  std::string_view fault{};
};

// False if that would overflow.
inline bool multiply_add(std::uint64_t& value, std::uint64_t factor, std::uint64_t addend = 0) {
  if (value > (std::numeric_limits<std::uint64_t>::max() - addend) / factor) return false;
  value = value * factor + addend;
  return true;
}

// A decimal or a hex float, in lower case.
Term parse_term(std::string_view text);

}  // namespace truevec
