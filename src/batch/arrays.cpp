// The array forms: each checks its spans, then runs the loop of the best target that the CPU has.
#include <truevec/arrays.hpp>

#include "batch/loops.hpp"
#include "batch/spans.hpp"
#include "single/float_state.hpp"

namespace truevec {
namespace {

using Vectors = std::span<const Vec3f>;

const Vec3f* operand(Vectors vectors) { return vectors.data(); }
float operand(float scalar) { return scalar; }

template <class Member, class Result, class... Args>
Status run(Member loop, std::span<Result> out, Args... args) {
  const Status status = check_spans(out, args...);
  if (status == Status::ok) {
    call_in_default_state(best_loops().*loop, out.size(), out.data(), operand(args)...);
  }
  return status;
}

}  // namespace

Status add(Vectors a, Vectors b, std::span<Vec3f> out) noexcept {
  return run(&Loops::add, out, a, b);
}
Status subtract(Vectors a, Vectors b, std::span<Vec3f> out) noexcept {
  return run(&Loops::subtract, out, a, b);
}
Status negate(Vectors v, std::span<Vec3f> out) noexcept { return run(&Loops::negate, out, v); }
Status scale(Vectors v, FloatArgument s, std::span<Vec3f> out) noexcept {
  return run(&Loops::scale, out, v, s.value);
}
Status add_scaled(Vectors a, Vectors b, FloatArgument s, std::span<Vec3f> out) noexcept {
  return run(&Loops::add_scaled, out, a, b, s.value);
}
Status lerp(Vectors a, Vectors b, FloatArgument t, std::span<Vec3f> out) noexcept {
  return run(&Loops::lerp, out, a, b, t.value);
}

Status dot(Vectors a, Vectors b, std::span<float> out) noexcept {
  return run(&Loops::dot, out, a, b);
}
Status cross(Vectors a, Vectors b, std::span<Vec3f> out) noexcept {
  return run(&Loops::cross, out, a, b);
}
Status triple(Vectors a, Vectors b, Vectors c, std::span<float> out) noexcept {
  return run(&Loops::triple, out, a, b, c);
}

Status length_squared(Vectors v, std::span<float> out) noexcept {
  return run(&Loops::length_squared, out, v);
}
Status length(Vectors v, std::span<float> out) noexcept { return run(&Loops::length, out, v); }
Status distance_squared(Vectors a, Vectors b, std::span<float> out) noexcept {
  return run(&Loops::distance_squared, out, a, b);
}
Status distance(Vectors a, Vectors b, std::span<float> out) noexcept {
  return run(&Loops::distance, out, a, b);
}
Status normalize(Vectors v, std::span<Vec3f> out) noexcept {
  return run(&Loops::normalize, out, v);
}

Status reflect(Vectors v, Vectors n, std::span<Vec3f> out) noexcept {
  return run(&Loops::reflect, out, v, n);
}
Status reflect_scaled(Vectors v, Vectors n, FloatArgument s, std::span<Vec3f> out) noexcept {
  return run(&Loops::reflect_scaled, out, v, n, s.value);
}
Status project(Vectors v, Vectors n, std::span<Vec3f> out) noexcept {
  return run(&Loops::project, out, v, n);
}
Status projection_length(Vectors v, Vectors n, std::span<float> out) noexcept {
  return run(&Loops::projection_length, out, v, n);
}

Status cos_angle(Vectors a, Vectors b, std::span<float> out) noexcept {
  return run(&Loops::cos_angle, out, a, b);
}
Status angle(Vectors a, Vectors b, std::span<float> out) noexcept {
  return run(&Loops::angle, out, a, b);
}
Status triangle_normal(Vectors a, Vectors b, Vectors c, std::span<Vec3f> out) noexcept {
  return run(&Loops::triangle_normal, out, a, b, c);
}

}  // namespace truevec
