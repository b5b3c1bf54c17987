#include "states.hpp"

#include <bit>
#include <stdexcept>
#include <utility>

#include <truevec/simd_target.hpp>

#ifdef TRUEVEC_MATRIX_HIGHWAY
#include "simd/kept_targets.hpp"
#endif

#ifndef __wasm__
#include "support/float_modes.hpp"
#endif

namespace truevec::matrix {
namespace {

using Work = std::function<void()>;

[[maybe_unused]] State as_it_is(std::string name) {
  return {std::move(name), [](const Work& work) { work(); }};
}

#ifndef __wasm__
std::uint32_t sum_bits(std::uint32_t a, std::uint32_t b) {
  const volatile auto left = std::bit_cast<float>(a), right = std::bit_cast<float>(b);
  const volatile float sum = left + right;
  return std::bit_cast<std::uint32_t>(float{sum});
}

// What 1 + 3/4 ulp and its negative come to.
int observed_rounding() {
  const bool up = sum_bits(0x3f800000, 0x33c00000) != 0x3f800000;
  const bool down = sum_bits(0xbf800000, 0xb3c00000) != 0xbf800000;
  if (up) return down ? FE_TONEAREST : FE_UPWARD;
  return down ? FE_DOWNWARD : FE_TOWARDZERO;
}

void run_in_mode(int rounding, std::uint64_t flush_bits, const Work& work) {
  // A program that is linked with -ffast-math starts out flushing.
  test::set_control_register(test::control_register() & ~test::kFlushBits.back());
  const test::ScopedFloatMode mode(rounding, flush_bits);
  if (observed_rounding() != rounding || (sum_bits(1, 1) == 0) != (flush_bits != 0))
    throw std::runtime_error("a floating-point mode had no effect");
  const std::uint64_t before = test::control_register();
  work();
  if (test::control_register() != before || std::fegetround() != rounding)
    throw std::runtime_error("the library changed the floating-point mode");
}
#endif

#if defined(TRUEVEC_MATRIX_HIGHWAY) && !defined(HWY_COMPILE_ONLY_STATIC)
void pretending(std::int64_t targets, const Work& work) {
  hwy::SetSupportedTargetsForTest(targets);
  choose_calls();
  work();
  hwy::SetSupportedTargetsForTest(0);
  choose_calls();
}

// Found without Highway, which wants AES beside each x86 target.
std::string best_target_of_cpu() {
#if defined(__x86_64__)
  if (!__builtin_cpu_supports("aes") || !__builtin_cpu_supports("sse4.2")) return "scalar";
  if (TRUEVEC_WIDEST_TARGET != 0 && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw"))
    return "AVX-512";
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? "AVX2" : "SSE4";
#elif defined(__aarch64__)
  return "NEON";
#else
  return "scalar";
#endif
}

void require_target(const std::string& wanted, const std::string& cpu) {
  if (simd_target() != wanted)
    throw std::runtime_error(cpu + " gets the target " + simd_target() + ", not " + wanted);
}
#endif

}  // namespace

std::vector<State> float_modes() {
#ifdef __wasm__
  return {as_it_is("the only mode")};
#else
  std::vector<State> modes;
  for (const auto& [rounding, name] : {std::pair(FE_TONEAREST, "to nearest"),
                                       {FE_DOWNWARD, "down"},
                                       {FE_UPWARD, "up"},
                                       {FE_TOWARDZERO, "towards zero"}}) {
    for (const std::uint64_t bits : test::kFlushBits) {
      modes.push_back({"rounding " + std::string(name) + ", flush bits " + std::to_string(bits),
                       std::bind_front(run_in_mode, rounding, bits)});
    }
  }
  return modes;
#endif
}

std::vector<State> simd_targets() {
#if !defined(TRUEVEC_MATRIX_HIGHWAY) || defined(HWY_COMPILE_ONLY_STATIC)
  return {as_it_is(simd_target())};
#else
  require_target(best_target_of_cpu(), "this CPU");
  const std::vector<std::int64_t> supported = hwy::SupportedAndGeneratedTargets();
  if (const std::int64_t best = supported.front(); (best & HWY_AVX3) != 0) {
    // Better targets have lower bits, whether or not this release of Highway names them.
    pretending(best | (best - 1),
               [] { require_target("AVX-512", "a CPU with every later target"); });
  }
  std::vector<State> targets;
  for (const std::int64_t target : supported) {
    pretending(target, [&] {
      targets.push_back({simd_target(), std::bind_front(pretending, target)});
    });
  }
  return targets;
#endif
}

}  // namespace truevec::matrix
