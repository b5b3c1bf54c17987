// What the C++ examples of the docs may use without including it, and how they show a value.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <type_traits>
#include <vector>

#include <truevec/truevec.hpp>

template <class T>
struct NumberIn {
  using Type = T;
};

template <template <class> class Shape, class T>
struct NumberIn<Shape<T>> {
  using Type = T;
};

// Takes a number, a bool, or a shape such as Vec3f.
template <class T>
void show(int line, const T& value) {
  using Number = typename NumberIn<T>::Type;
  std::printf("\nline %d: %c", line, std::is_same_v<Number, float> ? 'f' : 'd');
  for (const Number number : std::bit_cast<std::array<Number, sizeof(T) / sizeof(Number)>>(value))
    std::printf(" %a", static_cast<double>(number));
  std::puts("");
}
