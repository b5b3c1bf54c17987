#pragma once

#include <truevec/export.hpp>

namespace truevec {

/// The instruction set that the array forms use on this CPU: "AVX-512", "AVX2", "SSE4", "NEON", or
/// "scalar" if it has none of them or the library was built without Highway. Later releases may add
/// names. It decides the speed, and never a result.
[[nodiscard]] TRUEVEC_API const char* simd_target() noexcept;

}  // namespace truevec
