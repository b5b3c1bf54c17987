// A small number for each signed permutation, so that what follows from one can be a table.
#pragma once

#include <array>

#include <truevec/conversion.hpp>

namespace truevec::frames {

using Sources = std::array<detail::Source, 3>;

// Those that repeat an axis are never used.
inline constexpr unsigned kMappingCodes = 3 * 3 * 8;

constexpr unsigned code_of(const Sources& sources) {
  unsigned code = 3 * sources[0].index + sources[1].index;
  for (const detail::Source& source : sources) code = 2 * code + (source.negated ? 1 : 0);
  return code;
}

template <class Make>
constexpr auto table_by_code(Make make) {
  std::array<decltype(make(Sources{})), kMappingCodes> table{};
  for (unsigned code = 0; code < kMappingCodes; ++code) {
    const unsigned x = code / 24, y = code / 8 % 3;
    if (x != y)
      table[code] =
          make(Sources{{{x, (code & 4) != 0}, {y, (code & 2) != 0}, {3 - x - y, (code & 1) != 0}}});
  }
  return table;
}

}  // namespace truevec::frames
