// Shields the arithmetic from the caller's rounding mode and flush-to-zero setting.
#pragma once

#include <cfenv>

// Emscripten can define __SSE2__, but WebAssembly has no control register.
#if (defined(__SSE2__) && !defined(__wasm__)) || defined(_M_X64)
#define TRUEVEC_HAS_MXCSR
#include <emmintrin.h>
#endif

#include "base/attributes.hpp"
#include "base/bits.hpp"

namespace truevec {

// Reading the control register is slow on some CPUs, so the state is inferred from three sums:
// 1 + 3/4 ulp and its negative both round away from zero only when rounding to nearest, and a sum
// of subnormals survives only if nothing is flushed. Volatile operands keep them from being folded.
// Each sum that is right sets a bit.
inline constexpr unsigned kRoundsToNearest = 3, kKeepsSubnormals = 4,
                          kDefaultFloatState = kRoundsToNearest | kKeepsSubnormals;

#ifdef TRUEVEC_HAS_MXCSR

inline unsigned float_state() {
  static const volatile __m128 kProbe = {1, -1, 0x1p-149f, 0};
  const __m128 sums = _mm_add_ps(kProbe, _mm_setr_ps(0x3p-25f, -0x3p-25f, 0x1p-149f, 0));
  const __m128 expected = _mm_setr_ps(1 + 0x1p-23f, -1 - 0x1p-23f, 0x1p-148f, 1);
  const __m128i same = _mm_cmpeq_epi32(_mm_castps_si128(sums), _mm_castps_si128(expected));
  return static_cast<unsigned>(_mm_movemask_ps(_mm_castsi128_ps(same)));
}

#else

inline unsigned float_state() {
  static const volatile float kOne = 1, kMinusOne = -1, kSubnormal = 0x1p-149f;
  return (bits_of(kOne + 0x3p-25f) == bits_of(1 + 0x1p-23f) ? 1U : 0) |
         (bits_of(kMinusOne - 0x3p-25f) == bits_of(-1 - 0x1p-23f) ? 2U : 0) |
         (bits_of(kSubnormal + 0x1p-149f) == bits_of(0x1p-148f) ? 4U : 0);
}

#endif

inline bool float_state_is_default() { return float_state() == kDefaultFloatState; }

// Rounds to nearest and keeps subnormals until it is destroyed.
class ScopedDefaultFloatState {
 public:
  ScopedDefaultFloatState(const ScopedDefaultFloatState&) = delete;
  ScopedDefaultFloatState& operator=(const ScopedDefaultFloatState&) = delete;

#ifdef TRUEVEC_HAS_MXCSR
  ScopedDefaultFloatState() {
    _mm_setcsr(saved_ & ~(kRounding | kFlushToZero | kDenormalsAreZero));
  }
  ~ScopedDefaultFloatState() { _mm_setcsr(saved_); }

 private:
  static constexpr unsigned kRounding = 0x6000, kFlushToZero = 0x8000, kDenormalsAreZero = 0x40;
  unsigned saved_ = _mm_getcsr();
#elif defined(__aarch64__) && defined(__GNUC__)
  // Some C libraries take FPCR's lowest bits for reserved ones, and their FE_DFL_ENV keeps them.
  ScopedDefaultFloatState() {
    asm volatile("mrs %0, fpcr" : "=r"(saved_));
    set(saved_ & ~(kRounding | kFlushToZero | kFlushInputs | kAlternateHandling));
  }
  ~ScopedDefaultFloatState() { set(saved_); }

 private:
  static void set(std::uint64_t control) { asm volatile("msr fpcr, %0" : : "r"(control)); }

  static constexpr std::uint64_t kRounding = 3 << 22, kFlushToZero = 1 << 24, kFlushInputs = 1,
                                 kAlternateHandling = 2;
  std::uint64_t saved_ = 0;
#else
  ScopedDefaultFloatState() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~ScopedDefaultFloatState() { std::fesetenv(&saved_); }

 private:
  std::fenv_t saved_{};
#endif
};

// Compilers move arithmetic across a change of state. They cannot move it out of a function that
// they only reach through a volatile pointer.
template <class Result, class... Args>
TRUEVEC_OUT_OF_LINE Result call_with_state_reset(Result (*function)(Args...),
                                                 std::type_identity_t<Args>... args) noexcept {
  Result (*const volatile opaque)(Args...) = function;
  const ScopedDefaultFloatState state;
  return opaque(args...);
}

template <class Result, class... Args>
Result call_in_default_state(Result (*function)(Args...), Args... args) {
  if (float_state_is_default()) [[likely]]
    return function(args...);
  return call_with_state_reset(function, args...);
}

template <class Work>
TRUEVEC_FLATTEN auto in_default_state(const Work& work) {
  return call_in_default_state(
      +[](const Work* to_do) { return (*to_do)(); }, &work);
}

}  // namespace truevec
