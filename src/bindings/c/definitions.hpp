// Spells the parameters of a C function, for the macros that define them from a list. The types are
// those of the single form's prototype, so a function that the header lacks does not compile.
#pragma once

#include "bindings/c/arrays.hpp"
#include "calls/parameters.hpp"

namespace truevec::bindings {

// `Skipped` is the number of Conversions that come first.
template <auto Single, size_t Skipped = 0>
struct Prototype {
  template <size_t Position>
  using At = calls::ArgumentAt<Single, Skipped + Position>;
  using Result = calls::ReturnedBy<Single>;
};

}  // namespace truevec::bindings

// Each is for TRUEVEC_NUMBERED, with a Prototype in brackets.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_C_VALUE(prototype, position, name) TRUEVEC_SAME prototype::At<position> name
#define TRUEVEC_C_ARRAY(prototype, position, name) \
  const TRUEVEC_SAME prototype::At<position>*name, size_t name##_stride
#define TRUEVEC_CPP_VALUE(prototype, position, name) in_cpp(name)
#define TRUEVEC_CPP_ARRAY(prototype, position, name) Input(#name, name, name##_stride)
// NOLINTEND(bugprone-macro-parentheses)
