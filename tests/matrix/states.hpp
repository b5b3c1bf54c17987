// The floating-point modes and SIMD targets that this platform can run in.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace truevec::matrix {

struct State {
  std::string name;
  std::function<void(const std::function<void()>& work)> run;
};

// From the default to the one furthest from it.
// Each throws std::runtime_error if the mode does not take effect, or if `work` changes it.
std::vector<State> float_modes();

// The best comes first.
std::vector<State> simd_targets();

}  // namespace truevec::matrix
