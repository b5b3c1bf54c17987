#include <truevec/arrays.hpp>

#include <truevec/simd_target.hpp>

#include "batch/run.hpp"

namespace truevec {

using batch::Loops;
using batch::run;
using In = Vec3Input<float>;
using Out = Vec3Output<float>;

const char* simd_target() noexcept { return batch::best_loops().target; }

Status add(In a, In b, Out out) noexcept { return run(&Loops::add, {&a, &b}, 0, out); }
Status subtract(In a, In b, Out out) noexcept { return run(&Loops::subtract, {&a, &b}, 0, out); }
Status negate(In v, Out out) noexcept { return run(&Loops::negate, {&v}, 0, out); }
Status scale(In v, FloatArgument s, Out out) noexcept {
  return run(&Loops::scale, {&v}, s.value, out);
}
Status add_scaled(In a, In b, FloatArgument s, Out out) noexcept {
  return run(&Loops::add_scaled, {&a, &b}, s.value, out);
}
Status lerp(In a, In b, FloatArgument t, Out out) noexcept {
  return run(&Loops::lerp, {&a, &b}, t.value, out);
}

Status dot(In a, In b, std::span<float> out) noexcept { return run(&Loops::dot, {&a, &b}, 0, out); }
Status cross(In a, In b, Out out) noexcept { return run(&Loops::cross, {&a, &b}, 0, out); }
Status triple(In a, In b, In c, std::span<float> out) noexcept {
  return run(&Loops::triple, {&a, &b, &c}, 0, out);
}

Status length_squared(In v, std::span<float> out) noexcept {
  return run(&Loops::length_squared, {&v}, 0, out);
}
Status length(In v, std::span<float> out) noexcept { return run(&Loops::length, {&v}, 0, out); }
Status distance_squared(In a, In b, std::span<float> out) noexcept {
  return run(&Loops::distance_squared, {&a, &b}, 0, out);
}
Status distance(In a, In b, std::span<float> out) noexcept {
  return run(&Loops::distance, {&a, &b}, 0, out);
}
Status normalize(In v, Out out) noexcept { return run(&Loops::normalize, {&v}, 0, out); }

Status reflect(In v, In n, Out out) noexcept { return run(&Loops::reflect, {&v, &n}, 0, out); }
Status reflect_scaled(In v, In n, FloatArgument s, Out out) noexcept {
  return run(&Loops::reflect_scaled, {&v, &n}, s.value, out);
}
Status project(In v, In n, Out out) noexcept { return run(&Loops::project, {&v, &n}, 0, out); }
Status projection_length(In v, In n, std::span<float> out) noexcept {
  return run(&Loops::projection_length, {&v, &n}, 0, out);
}

Status cos_angle(In a, In b, std::span<float> out) noexcept {
  return run(&Loops::cos_angle, {&a, &b}, 0, out);
}
Status angle(In a, In b, std::span<float> out) noexcept {
  return run(&Loops::angle, {&a, &b}, 0, out);
}
Status triangle_normal(In a, In b, In c, Out out) noexcept {
  return run(&Loops::triangle_normal, {&a, &b, &c}, 0, out);
}

}  // namespace truevec
