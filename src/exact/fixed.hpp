// Exact numbers on the stack. The type of each result is wide enough for any operands, so the
// compiler derives the widths and no input can overflow them.
#pragma once

#include <algorithm>
#include <array>

#include "exact/digits.hpp"

namespace truevec::exact {

// A multiple of 2^Low that is less than 2^High in size, or an infinity or NaN.
template <int Low, int High>
class Fixed {
 public:
  static constexpr int kMostDigits = digit_of(High - 1) - digit_of(Low) + 1;

  // `value` must be such a number.
  explicit Fixed(double value) {
    static_assert(kRoom >= static_cast<int>(kRoomForDouble));
    header_ = assign(value, digits_);
  }

  // Runs `add` or `multiply`, which write up to `RoomNeeded` digits before they trim them.
  template <int RoomNeeded>
  static Fixed result_of(Header (*operation)(const View&, const View&, std::span<Digit>),
                         const View& a, const View& b) {
    static_assert(kRoom >= RoomNeeded);
    Fixed result;
    result.header_ = operation(a, b, result.digits_);
    return result;
  }

  [[nodiscard]] View view() const { return {header_, digits_.data()}; }

  [[nodiscard]] Fixed magnitude() const {
    Fixed result = *this;
    result.header_.negative = false;
    return result;
  }

 private:
  static constexpr int kRoom = kMostDigits + 2;

  Fixed() = default;

  Header header_;
  std::array<Digit, static_cast<std::size_t>(kRoom)> digits_;  // Unset beyond header_.count.
};

template <int LowA, int HighA, int LowB, int HighB>
auto sum_of(const View& a, const View& b) {
  constexpr int kLow = std::min(LowA, LowB), kHigh = std::max(HighA, HighB);
  return Fixed<kLow, kHigh + 1>::template result_of<Fixed<kLow, kHigh>::kMostDigits + 1>(add, a, b);
}

template <int LowA, int HighA, int LowB, int HighB>
auto operator+(const Fixed<LowA, HighA>& a, const Fixed<LowB, HighB>& b) {
  return sum_of<LowA, HighA, LowB, HighB>(a.view(), b.view());
}

template <int LowA, int HighA, int LowB, int HighB>
auto operator-(const Fixed<LowA, HighA>& a, const Fixed<LowB, HighB>& b) {
  return sum_of<LowA, HighA, LowB, HighB>(a.view(), b.view().negated());
}

template <int LowA, int HighA, int LowB, int HighB>
auto operator*(const Fixed<LowA, HighA>& a, const Fixed<LowB, HighB>& b) {
  constexpr int kRoomNeeded = Fixed<LowA, HighA>::kMostDigits + Fixed<LowB, HighB>::kMostDigits;
  return Fixed<LowA + LowB, HighA + HighB>::template result_of<kRoomNeeded>(multiply, a.view(),
                                                                            b.view());
}

template <int LowA, int HighA, int LowB, int HighB>
std::partial_ordering compare(const Fixed<LowA, HighA>& a, const Fixed<LowB, HighB>& b) {
  return compare(a.view(), b.view());
}

using Binary64 = Fixed<-1074, 1024>;

}  // namespace truevec::exact
