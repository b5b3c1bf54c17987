// The value of each frame conversion before it is rounded.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <truevec/frame.hpp>
#include <truevec/oracle/real.hpp>

namespace truevec::oracle {

struct PlainFrame {
  std::array<int, 3> right_front_up{};  // 1, 2, 3 for x, y, z; negative for the opposite way.
  // Units in a metre: numerator / denominator * 2^exponent.
  std::uint64_t numerator = 1, denominator = 1;
  int exponent = 0;
};

PlainFrame plain(const Frame& frame);

// FROM and TO, then BODY_FROM and BODY_TO for an attitude; and the numbers as a case lists them.
// T is double or Real.
template <class T>
struct ArgumentsOf {
  std::span<const PlainFrame> frames;
  std::span<const T> numbers;
};
using Arguments = ArgumentsOf<double>;

using Reals = std::vector<Real>;

template <class T>
Reals convert_distance(const ArgumentsOf<T>& in);
template <class T>
Reals convert_area(const ArgumentsOf<T>& in);
template <class T>
Reals convert_position(const ArgumentsOf<T>& in);
template <class T>
Reals convert_to_local(const ArgumentsOf<T>& in);
template <class T>
Reals convert_to_world(const ArgumentsOf<T>& in);
template <class T>
Reals convert_direction(const ArgumentsOf<T>& in);
template <class T>
Reals convert_axial(const ArgumentsOf<T>& in);
template <class T>
Reals convert_extents(const ArgumentsOf<T>& in);
template <class T>
Reals convert_box(const ArgumentsOf<T>& in);
template <class T>
Reals convert_triangle(const ArgumentsOf<T>& in);
template <class T>
Reals convert_quaternion(const ArgumentsOf<T>& in);
template <class T>
Reals convert_matrix(const ArgumentsOf<T>& in);
template <class T>
Reals convert_transform(const ArgumentsOf<T>& in);
template <class T>
Reals convert_attitude(const ArgumentsOf<T>& in);

}  // namespace truevec::oracle
