#pragma once

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include <truevec/frame.hpp>

namespace truevec {

template <class T>
Checked<T> refusal(const std::string& reason) {
  return {.value = std::nullopt, .error = reason};
}

template <class T>
T value_or_throw(const Checked<T>& checked) {
  if (checked.value) return *checked.value;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw std::invalid_argument(checked.error);
#else
  std::fprintf(stderr, "truevec: %s\n", checked.error.c_str());
  std::abort();
#endif
}

}  // namespace truevec
