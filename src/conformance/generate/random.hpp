// Random numbers that are the same on every platform: SplitMix64, and distributions that use only
// operations which IEEE 754 defines exactly. C++ leaves the order of a call's arguments and of an
// operator's operands open, so draw once in each, or inside braces.
#pragma once

#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace truevec::conformance {

class Random {
 public:
  // One independent stream for each label and index, so that any case can be made on its own.
  Random(std::uint64_t seed, std::initializer_list<std::string_view> labels, std::uint64_t index)
      : state_(seed) {
    for (const std::string_view label : labels) {
      for (const char letter : label) state_ = bits() ^ static_cast<unsigned char>(letter);
    }
    state_ = bits() ^ index;
    state_ = bits();
  }

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  // Both ends included.
  int integer(int least, int most) {
    return least + static_cast<int>(bits() % static_cast<std::uint64_t>(most - least + 1));
  }

  int odd(int least, int most) { return 2 * integer(least / 2, (most - 1) / 2) + 1; }

  bool one_in(int chances) { return integer(1, chances) == 1; }

  double sign() { return one_in(2) ? -1 : 1; }

  double uniform(double least, double most) {
    return least + (most - least) * (static_cast<double>(bits() >> 11) * 0x1p-53);
  }

  double power_of_two(int least, int most) { return std::ldexp(1.0, integer(least, most)); }

  // In [2^least, 2^(most + 1)), with each binade as likely as any other.
  double magnitude(int least, int most) {
    const double significand = uniform(1, 2);
    return significand * power_of_two(least, most);
  }

  double signed_magnitude(int least, int most) {
    const double size = magnitude(least, most);
    return size * sign();
  }

  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[bits() % choices.size()];
  }

 private:
  std::uint64_t state_;
};

}  // namespace truevec::conformance
