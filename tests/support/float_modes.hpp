// The floating-point states that callers run in.
#pragma once

#include <cfenv>
#include <cstdint>
#include <vector>

#if defined(__SSE2__)
#include <xmmintrin.h>
#endif

namespace truevec::test {

#if defined(__SSE2__)
inline std::uint64_t control_register() { return _mm_getcsr() & ~0x3fU; }  // Without the flags.
inline void set_control_register(std::uint64_t value) { _mm_setcsr(static_cast<unsigned>(value)); }
inline const std::vector<std::uint64_t> kFlushBits{0, 0x8000, 0x40, 0x8040};
#elif defined(__aarch64__)
inline std::uint64_t control_register() {
  std::uint64_t value = 0;
  asm volatile("mrs %0, fpcr" : "=r"(value));
  return value;
}
inline void set_control_register(std::uint64_t value) {
  asm volatile("msr fpcr, %0" : : "r"(value));
}
// Bit 24 flushes. From Armv8.7, bit 0 flushes inputs alone, and bit 1 makes bit 24 spare them.
inline std::vector<std::uint64_t> flush_bits_of_cpu() {
  const std::uint64_t saved = control_register();
  set_control_register(saved | 1);
  const bool flushes_inputs = (control_register() & 1) != 0;
  set_control_register(saved);
  if (flushes_inputs) return {0, 1 << 24, 1, 1 << 24 | 2, 1 << 24 | 3};
  return {0, 1 << 24};
}
inline const std::vector<std::uint64_t> kFlushBits = flush_bits_of_cpu();
#endif

class ScopedFloatMode {
 public:
  ScopedFloatMode(int rounding, std::uint64_t flush_bits) {
    std::fegetenv(&saved_);
    std::fesetround(rounding);
    set_control_register(control_register() | flush_bits);
  }
  ScopedFloatMode(const ScopedFloatMode&) = delete;
  ScopedFloatMode& operator=(const ScopedFloatMode&) = delete;
  ~ScopedFloatMode() {
    std::fesetenv(&saved_);
    set_control_register(saved_register_);  // MinGW's fesetenv leaves it alone.
  }

 private:
  std::fenv_t saved_{};
  std::uint64_t saved_register_ = control_register();
};

}  // namespace truevec::test
