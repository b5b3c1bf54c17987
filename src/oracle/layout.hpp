// The fields of binary32 and binary64.
#pragma once

#include <cstdint>
#include <limits>
#include <type_traits>

namespace truevec::oracle {

template <class Float>
struct Layout {
  using Limits = std::numeric_limits<Float>;
  using Bits = std::conditional_t<sizeof(Float) == 4, std::uint32_t, std::uint64_t>;

  static constexpr int kPrecision = Limits::digits;
  static constexpr int kLeastExponent =
      Limits::min_exponent - kPrecision;  // Of a subnormal's unit.
  static constexpr Bits kHiddenBit = Bits{1} << (kPrecision - 1);
  static constexpr Bits kSign = Bits{1} << (8 * sizeof(Float) - 1);
  static constexpr Bits kInfinity = kSign - kHiddenBit;
  static constexpr Bits kNan = kInfinity | (kHiddenBit / 2);
};

}  // namespace truevec::oracle
