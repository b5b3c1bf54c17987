// Runs a user's formula on the best target that this CPU has. It assumes the default
// floating-point state.
#pragma once

#include <span>

#include <truevec/any_array.hpp>

#include "symbolic/program.hpp"

namespace truevec::symbolic {

using Arrays = std::span<const detail::AnyArray>;

template <class Float>
struct Interpreter {
  // The first stage alone. An output that is in doubt is NaN, and then it returns false.
  bool (*estimate)(const Program&, const Float* inputs, Float* outputs);
  void (*on_arrays)(const Program&, Arrays inputs, Arrays outputs);
};

// The argument only picks the format.
const Interpreter<float>& best_interpreter(float);
const Interpreter<double>& best_interpreter(double);

}  // namespace truevec::symbolic
