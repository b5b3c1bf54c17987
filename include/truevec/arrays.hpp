// Array forms: out[i] is what the single call returns for element i of each span, bit for bit.
// A scalar applies to every element. `out` may be one of the inputs; any alignment will do.
#pragma once

#include <span>

#include <truevec/export.hpp>
#include <truevec/status.hpp>
#include <truevec/vec3.hpp>

namespace truevec {

TRUEVEC_API Status add(std::span<const Vec3f> a, std::span<const Vec3f> b,
                       std::span<Vec3f> out) noexcept;
TRUEVEC_API Status subtract(std::span<const Vec3f> a, std::span<const Vec3f> b,
                            std::span<Vec3f> out) noexcept;
TRUEVEC_API Status negate(std::span<const Vec3f> v, std::span<Vec3f> out) noexcept;
TRUEVEC_API Status scale(std::span<const Vec3f> v, FloatArgument s, std::span<Vec3f> out) noexcept;
TRUEVEC_API Status add_scaled(std::span<const Vec3f> a, std::span<const Vec3f> b, FloatArgument s,
                              std::span<Vec3f> out) noexcept;
TRUEVEC_API Status lerp(std::span<const Vec3f> a, std::span<const Vec3f> b, FloatArgument t,
                        std::span<Vec3f> out) noexcept;

TRUEVEC_API Status dot(std::span<const Vec3f> a, std::span<const Vec3f> b,
                       std::span<float> out) noexcept;
TRUEVEC_API Status cross(std::span<const Vec3f> a, std::span<const Vec3f> b,
                         std::span<Vec3f> out) noexcept;
TRUEVEC_API Status triple(std::span<const Vec3f> a, std::span<const Vec3f> b,
                          std::span<const Vec3f> c, std::span<float> out) noexcept;

TRUEVEC_API Status length_squared(std::span<const Vec3f> v, std::span<float> out) noexcept;
TRUEVEC_API Status length(std::span<const Vec3f> v, std::span<float> out) noexcept;
TRUEVEC_API Status distance_squared(std::span<const Vec3f> a, std::span<const Vec3f> b,
                                    std::span<float> out) noexcept;
TRUEVEC_API Status distance(std::span<const Vec3f> a, std::span<const Vec3f> b,
                            std::span<float> out) noexcept;
TRUEVEC_API Status normalize(std::span<const Vec3f> v, std::span<Vec3f> out) noexcept;

TRUEVEC_API Status reflect(std::span<const Vec3f> v, std::span<const Vec3f> n,
                           std::span<Vec3f> out) noexcept;
TRUEVEC_API Status reflect_scaled(std::span<const Vec3f> v, std::span<const Vec3f> n,
                                  FloatArgument s, std::span<Vec3f> out) noexcept;
TRUEVEC_API Status project(std::span<const Vec3f> v, std::span<const Vec3f> n,
                           std::span<Vec3f> out) noexcept;
TRUEVEC_API Status projection_length(std::span<const Vec3f> v, std::span<const Vec3f> n,
                                     std::span<float> out) noexcept;

TRUEVEC_API Status cos_angle(std::span<const Vec3f> a, std::span<const Vec3f> b,
                             std::span<float> out) noexcept;
TRUEVEC_API Status angle(std::span<const Vec3f> a, std::span<const Vec3f> b,
                         std::span<float> out) noexcept;
TRUEVEC_API Status triangle_normal(std::span<const Vec3f> a, std::span<const Vec3f> b,
                                   std::span<const Vec3f> c, std::span<Vec3f> out) noexcept;

}  // namespace truevec
