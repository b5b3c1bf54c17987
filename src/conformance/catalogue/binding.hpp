// Moves between C++ values and the flat lists of numbers that cases hold.
#pragma once

#include <array>
#include <limits>
#include <sstream>
#include <tuple>

#include <truevec/shapes.hpp>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

template <class Number>
inline constexpr Format kFormatOf = std::is_same_v<Number, bool>    ? Format::kTruth
                                    : std::is_same_v<Number, float> ? Format::kBinary32
                                                                    : Format::kBinary64;

// A T is a Number, or a struct of nothing but Numbers.
template <class Number, class T>
using Flat = std::array<Number, sizeof(T) / sizeof(Number)>;  // NOLINT(bugprone-sizeof-expression)

template <class Number, class T>
auto flatten(const T& value) {
  return std::bit_cast<Flat<Number, T>>(value);
}

template <class Number, class T>
Values to_values(const T& value) {
  const Flat<Number, T> numbers = flatten<Number>(value);
  return {numbers.begin(), numbers.end()};
}

template <class Number>
Values to_values(Sign sign) {
  return {Value(sign == Sign::undefined ? std::numeric_limits<Number>::quiet_NaN()
                                        : static_cast<Number>(sign))};
}

template <class Number, class T>
T take(const Values& values, std::size_t& next) {
  Flat<Number, T> numbers{};
  for (Number& number : numbers) number = values[next++].as<Number>();
  return std::bit_cast<T>(numbers);
}

template <class Number, class... Args>
std::tuple<Args...> unpack(const Values& values) {
  std::size_t next = 0;
  return {take<Number, Args>(values, next)...};  // Braces evaluate from left to right.
}

template <class T, class Byte>
std::span<T> as_span_of(std::span<Byte> bytes) {
  return {reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T)};
}

// Names a row's parameters from a list such as "a b t" or "a, b, t".
template <class Number, class... Args>
void describe_parameters(Operation& operation, const char* names) {
  std::istringstream words(names);
  for (const std::size_t count : {std::tuple_size_v<Flat<Number, Args>>...}) {
    Parameter& parameter = operation.parameters.emplace_back(
        Parameter{.name = {}, .count = count, .shared = count == 1});
    words >> parameter.name;
    std::erase(parameter.name, ',');
    operation.argument_count += count;
  }
  operation.argument_format = kFormatOf<Number>;
}

}  // namespace truevec::conformance
