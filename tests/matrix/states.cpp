#include "states.hpp"

#include <bit>
#include <stdexcept>
#include <utility>

#ifdef TRUEVEC_MATRIX_HIGHWAY
#include "batch/unused_targets.hpp"
#include "single/dispatch.hpp"
#define HWY_DISABLED_TARGETS TRUEVEC_UNUSED_TARGETS
#include <hwy/targets.h>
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
#ifndef TRUEVEC_MATRIX_HIGHWAY
  return {as_it_is("no-Highway")};
#elif defined(HWY_COMPILE_ONLY_STATIC)
  return {as_it_is(hwy::TargetName(HWY_STATIC_TARGET))};
#else
  std::vector<State> targets;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    targets.push_back({hwy::TargetName(target), [target](const Work& work) {
                         hwy::SetSupportedTargetsForTest(target);
                         choose_calls();
                         work();
                         hwy::SetSupportedTargetsForTest(0);
                         choose_calls();
                       }});
  }
  return targets;
#endif
}

}  // namespace truevec::matrix
