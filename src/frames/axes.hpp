#pragma once

#include <array>

#include <truevec/frame.hpp>

namespace truevec {

constexpr unsigned index_of(Axis axis) { return static_cast<unsigned>(axis) / 2; }

constexpr bool is_negative(Axis axis) { return static_cast<unsigned>(axis) % 2 == 1; }

inline std::array<Axis, 3> axes_of(const Frame& frame) {
  return {frame.right(), frame.front(), frame.up()};
}

}  // namespace truevec
