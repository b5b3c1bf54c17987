// One target's loops over arrays. They assume the default floating-point state.
#pragma once

#include <cstddef>

#include "stages/stage.hpp"

namespace truevec::calls {

// There is always room for this many inputs, and inputs and outputs, counted in numbers.
inline constexpr std::size_t kMostInputs = 32, kMostNumbers = 48;
inline constexpr std::size_t kMostArguments = 5;

template <class Float>
struct Loop {
  using Function = void (*)(std::size_t count, const Float* const* inputs, Float* const* outputs);

  // A pointer for each argument: to vectors as xyz, xyz, ..., or to one other shape for all. An
  // operation may lack this loop.
  Function packed;
  // A pointer for each number of each argument, to an array of those.
  Function separated;
  // For the single calls of a compact form in doubles, if its loops have lanes.
  scalar::StageFunction in_lanes = nullptr;
};

template <class Float>
struct Loops {
  const char* target;
#define TRUEVEC_OPERATION(name, ...) Loop<Float> name;
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_FORMULA TRUEVEC_OPERATION
#include "formula/operations.def"
};

// Of the best target that this CPU has. The argument only picks the format.
const Loops<float>& best_loops(float);
const Loops<double>& best_loops(double);

}  // namespace truevec::calls
