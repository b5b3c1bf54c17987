// Runs a kernel on one input: each stage in turn, until one is certain of the result.
#pragma once

#include <optional>

#include "kernels/attributes.hpp"
#include "kernels/bits.hpp"
#include "kernels/scalar.hpp"

namespace truevec::scalar {

// The rounding test. It compares bits, because -0 == +0 although the sign is then undecided.
inline std::optional<float> round_if_certain(const Enclosure<double>& enclosure) {
  const auto one = static_cast<float>(enclosure.one_end);
  const auto other = static_cast<float>(enclosure.other_end);
  if (bits_of(one) != bits_of(other) || is_nan(one)) return std::nullopt;
  return one;
}

inline std::optional<Vec3f> round_if_certain(const Vec3<Enclosure<double>>& v) {
  const auto x = round_if_certain(v.x), y = round_if_certain(v.y), z = round_if_certain(v.z);
  if (!x || !y || !z) return std::nullopt;
  return Vec3f{*x, *y, *z};
}

inline std::optional<bool> sign_if_certain(const Enclosure<double>& slack) {
  if (slack.one_end >= 0 && slack.other_end >= 0) return true;
  if (slack.one_end < 0 && slack.other_end < 0) return false;
  return std::nullopt;
}

template <class Kernel, class Enclosed>
auto result_if_certain(const Enclosed& enclosed) {
  if constexpr (OfKind<Kernel, Predicate>) {
    return sign_if_certain(enclosed);
  } else {
    return round_if_certain(enclosed);
  }
}

// Every formula treats the axes alike, so y is the x of the result on turned arguments.
inline Vec3f turned(Vec3f v) { return {v.y, v.z, v.x}; }
inline float turned(float scalar) { return scalar; }

template <class Kernel, class... Args>
auto settled(const Enclosure<double>& ends, Args... args) {
  const auto result = result_if_certain<Kernel>(ends);
  return result ? *result : Kernel::settle(args...);
}

template <class Kernel, class... Args>
Vec3f settled(const Vec3<Enclosure<double>>& ends, Args... args) {
  return {settled<Kernel>(ends.x, args...), settled<Kernel>(ends.y, turned(args)...),
          settled<Kernel>(ends.z, turned(turned(args))...)};
}

template <class Kernel, class... Args>
TRUEVEC_OUT_OF_LINE auto run_later_stages(Args... args) noexcept {
  return settled<Kernel>(SecondLook<Kernel>::estimate(widen(args)...), args...);
}

template <class Kernel, class... Args>
auto run_stages(Args... args) {
  if constexpr (OfKind<Kernel, Native>) {
    return canonical(Kernel::native(args...));
  } else {
    if (const auto result = result_if_certain<Kernel>(Kernel::estimate(widen(args)...)))
        [[likely]] {
      return *result;
    }
    return run_later_stages<Kernel>(args...);
  }
}

template <class Kernel, class... Args>
TRUEVEC_OUT_OF_LINE auto run_stages_out_of_line(Args... args) {
  return run_stages<Kernel>(args...);
}

inline Vec3f components(Vec3f v) { return v; }
inline Vec3f components(float s) { return {s, s, s}; }

// The whole operation. Assumes the default floating-point state.
template <class Kernel, class... Args>
TRUEVEC_FLATTEN auto evaluate(Args... args) noexcept {
  if constexpr (OfKind<Kernel, Componentwise>) {
    const Vec3 each{run_stages<Kernel>(components(args).x...),
                    run_stages<Kernel>(components(args).y...),
                    run_stages<Kernel>(components(args).z...)};
    if constexpr (OfKind<Kernel, Predicate>) {
      return each.x && each.y && each.z;
    } else {
      return each;
    }
  } else {
    return run_stages<Kernel>(args...);
  }
}

}  // namespace truevec::scalar
