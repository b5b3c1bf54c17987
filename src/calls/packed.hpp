// An argument of floats in one SSE register: x, y, z and z again, or a scalar in every lane. GCC
// stores a Vec3f to the stack in each function that hands it on, but leaves this where it is.
#pragma once

#include <emmintrin.h>

#include <array>
#include <bit>
#include <cstring>

#include <truevec/vec3.hpp>

namespace truevec::calls {

template <class Arg>
struct Packed {
  __m128 lanes;
};

// In the lowest lane. GCC would spend an instruction on the others.
inline __m128 in_register(auto number) {
#if defined(__GNUC__) && !defined(__clang__)
  __m128 lanes;
  asm("" : "=x"(lanes) : "0"(number));
  return lanes;
#else
  if constexpr (sizeof number == sizeof(float)) {
    return _mm_set1_ps(number);
  } else {
    return _mm_castpd_ps(_mm_set1_pd(number));
  }
#endif
}

// x and y travel as one 64-bit value, in the calling convention too.
inline Packed<Vec3f> packed(const Vec3f& v) {
  double xy;
  std::memcpy(&xy, &v, sizeof xy);
  return {_mm_shuffle_ps(in_register(xy), in_register(v.z), 0x04)};
}
inline Packed<float> packed(FloatArgument scalar) { return {_mm_set1_ps(scalar.value)}; }

inline Vec3f unwrapped(Packed<Vec3f> v) {
  const auto floats = std::bit_cast<std::array<float, 4>>(v.lanes);
  return {floats[0], floats[1], floats[2]};
}
inline float unwrapped(Packed<float> scalar) { return _mm_cvtss_f32(scalar.lanes); }

}  // namespace truevec::calls
