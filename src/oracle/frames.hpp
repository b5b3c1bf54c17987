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
struct Arguments {
  std::span<const PlainFrame> frames;
  std::span<const double> numbers;
};

using Reals = std::vector<Real>;

Reals convert_distance(const Arguments& in);
Reals convert_area(const Arguments& in);
Reals convert_position(const Arguments& in);
Reals convert_to_local(const Arguments& in);
Reals convert_to_world(const Arguments& in);
Reals convert_direction(const Arguments& in);
Reals convert_axial(const Arguments& in);
Reals convert_extents(const Arguments& in);
Reals convert_box(const Arguments& in);
Reals convert_triangle(const Arguments& in);
Reals convert_quaternion(const Arguments& in);
Reals convert_matrix(const Arguments& in);
Reals convert_transform(const Arguments& in);
Reals convert_attitude(const Arguments& in);

}  // namespace truevec::oracle
