// Array forms: out[i] is what the single call returns for element i of each span, bit for bit.
// A scalar applies to every element. `out` may be one of the inputs; any alignment will do.
#pragma once

#include <span>

#include <truevec/status.hpp>
#include <truevec/vec3.hpp>

namespace truevec {

Status add(std::span<const Vec3f> a, std::span<const Vec3f> b, std::span<Vec3f> out) noexcept;
Status subtract(std::span<const Vec3f> a, std::span<const Vec3f> b, std::span<Vec3f> out) noexcept;
Status negate(std::span<const Vec3f> v, std::span<Vec3f> out) noexcept;
Status scale(std::span<const Vec3f> v, FloatArgument s, std::span<Vec3f> out) noexcept;
Status add_scaled(std::span<const Vec3f> a, std::span<const Vec3f> b, FloatArgument s,
                  std::span<Vec3f> out) noexcept;
Status lerp(std::span<const Vec3f> a, std::span<const Vec3f> b, FloatArgument t,
            std::span<Vec3f> out) noexcept;

Status dot(std::span<const Vec3f> a, std::span<const Vec3f> b, std::span<float> out) noexcept;
Status cross(std::span<const Vec3f> a, std::span<const Vec3f> b, std::span<Vec3f> out) noexcept;
Status triple(std::span<const Vec3f> a, std::span<const Vec3f> b, std::span<const Vec3f> c,
              std::span<float> out) noexcept;

Status length_squared(std::span<const Vec3f> v, std::span<float> out) noexcept;
Status length(std::span<const Vec3f> v, std::span<float> out) noexcept;
Status distance_squared(std::span<const Vec3f> a, std::span<const Vec3f> b,
                        std::span<float> out) noexcept;
Status distance(std::span<const Vec3f> a, std::span<const Vec3f> b, std::span<float> out) noexcept;
Status normalize(std::span<const Vec3f> v, std::span<Vec3f> out) noexcept;

Status reflect(std::span<const Vec3f> v, std::span<const Vec3f> n, std::span<Vec3f> out) noexcept;
Status reflect_scaled(std::span<const Vec3f> v, std::span<const Vec3f> n, FloatArgument s,
                      std::span<Vec3f> out) noexcept;
Status project(std::span<const Vec3f> v, std::span<const Vec3f> n, std::span<Vec3f> out) noexcept;
Status projection_length(std::span<const Vec3f> v, std::span<const Vec3f> n,
                         std::span<float> out) noexcept;

Status cos_angle(std::span<const Vec3f> a, std::span<const Vec3f> b, std::span<float> out) noexcept;
Status angle(std::span<const Vec3f> a, std::span<const Vec3f> b, std::span<float> out) noexcept;
Status triangle_normal(std::span<const Vec3f> a, std::span<const Vec3f> b, std::span<const Vec3f> c,
                       std::span<Vec3f> out) noexcept;

}  // namespace truevec
