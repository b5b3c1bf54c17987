// One argument or result of a case. It is kept as bits, so that a NaN's payload survives.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <type_traits>
#include <vector>

#include <boost/container/static_vector.hpp>

namespace truevec::conformance {

enum class Format { kBinary32, kBinary64, kTruth };

// In memory.
inline std::size_t size_of(Format format) {
  if (format == Format::kTruth) return sizeof(bool);
  return format == Format::kBinary32 ? sizeof(float) : sizeof(double);
}

// The bits of a number's significand.
inline int precision_of(Format format) { return format == Format::kBinary32 ? 24 : 53; }

struct Value {
  Value() = default;
  Value(Format its_format, std::uint64_t its_bits) : format(its_format), bits(its_bits) {}
  explicit Value(float number) : bits(std::bit_cast<std::uint32_t>(number)) {}
  explicit Value(double number) : Value(Format::kBinary64, std::bit_cast<std::uint64_t>(number)) {}
  explicit Value(bool truth) : Value(Format::kTruth, truth ? 1 : 0) {}

  // The format must be T's.
  template <class T>
  [[nodiscard]] T as() const {
    if constexpr (std::is_same_v<T, float>) {
      return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    } else {
      return std::bit_cast<T>(bits);
    }
  }

  // Any format, with true as 1.
  [[nodiscard]] double to_double() const {
    if (format == Format::kTruth) return static_cast<double>(bits);
    return format == Format::kBinary32 ? as<float>() : as<double>();
  }

  friend bool operator==(const Value&, const Value&) = default;

  Format format = Format::kBinary32;
  std::uint64_t bits = 0;
};

inline bool is_same_or_both_nan(const Value& a, const Value& b) {
  return a == b || (std::isnan(a.to_double()) && std::isnan(b.to_double()));
}

// Of an operation's arguments, unless they are a list, or of its result: two 4x4 matrices.
inline constexpr std::size_t kMostFixedNumbers = 32;

template <class T>
using PerNumber = boost::container::static_vector<T, kMostFixedNumbers>;

using Values = std::vector<Value>;

inline bool all_finite(const Values& values) {
  return std::all_of(values.begin(), values.end(),
                     [](const Value& value) { return std::isfinite(value.to_double()); });
}

}  // namespace truevec::conformance
