// The fast stages of the operations of spec/angles.md. Each takes its arguments' numbers in order,
// and assumes the default floating-point state.
#pragma once

#include <array>
#include <optional>

namespace truevec::scalar {

template <class Float>
std::optional<Float> signed_angle_if_certain(const std::array<Float, 9>& inputs);

// It may be negative, and its size is the result.
template <class Float>
std::optional<Float> quaternion_angle_if_certain(const std::array<Float, 8>& inputs);

// Of from_axis_angle. It leaves a zero theta in doubt.
template <class Float>
std::optional<std::array<Float, 4>> rotation_if_certain(const std::array<Float, 3>& n, Float theta);

}  // namespace truevec::scalar
