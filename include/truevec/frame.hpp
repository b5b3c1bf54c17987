// Coordinate frames. A bad one cannot be made: constructors throw std::invalid_argument, and each
// has a `try_` form that returns the same message, for code built without exceptions.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <truevec/export.hpp>

namespace truevec {

/// A value, or why there is none.
template <class T>
struct [[nodiscard]] Checked {
  std::optional<T> value;
  std::string error;

  explicit operator bool() const noexcept { return value.has_value(); }
  const T& operator*() const noexcept { return *value; }
  const T* operator->() const noexcept { return &*value; }
};

enum class Axis { plus_x, minus_x, plus_y, minus_y, plus_z, minus_z };

/// How many of a frame's units make a metre, as an exact fraction from 2^-149 to 2^128. In lowest
/// terms and without their factors of two, its numerator and denominator must fit in 64 bits.
class TRUEVEC_API Scale {
 public:
  constexpr Scale() noexcept = default;  ///< Metres.
  Scale(std::int64_t numerator, std::int64_t denominator = 1);
  /// A decimal (0.01 is 1/100), a hex float, or a ratio of two such: 5000/127, 1/0.0254.
  explicit Scale(std::string_view text);
  /// The exact value of the float or double: from_float(0.01f) is not 1/100.
  static Scale from_float(float value);
  static Scale from_float(double value);

  // Would be cut to an integer: use text or from_float.
  template <class A, class B = int>
  requires std::floating_point<A> || std::floating_point<B> Scale(A, B = 1)
  = delete;

  static Checked<Scale> try_ratio(std::int64_t numerator, std::int64_t denominator = 1);
  template <class A, class B = int>
  requires std::floating_point<A> || std::floating_point<B>
  static Checked<Scale> try_ratio(A, B = 1) = delete;
  static Checked<Scale> try_parse(std::string_view text);
  static Checked<Scale> try_from_float(float value);
  static Checked<Scale> try_from_float(double value);

  /// The value is odd_numerator / odd_denominator * 2^exponent, in lowest terms.
  [[nodiscard]] std::uint64_t odd_numerator() const noexcept { return numerator_; }
  [[nodiscard]] std::uint64_t odd_denominator() const noexcept { return denominator_; }
  [[nodiscard]] int exponent() const noexcept { return exponent_; }

  /// An integer or a ratio of two, if they fit in 64 bits. It parses back to the same scale.
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(const Scale&, const Scale&) = default;

 private:
  struct Fraction;

  std::uint64_t numerator_ = 1, denominator_ = 1;
  int exponent_ = 0;
};

/// Which of a coordinate system's axes point right, front and up, and its scale. Front is where an
/// unrotated model faces, and right is that model's own right hand.
class TRUEVEC_API Frame {
 public:
  constexpr Frame() noexcept = default;  ///< `navigation`, which is +x+y+z:1.
  Frame(Axis right, Axis front, Axis up, Scale units_per_metre = {});
  /// A token such as "+x-z+y:100", or a preset's name such as "unity".
  explicit Frame(std::string_view token);

  static Checked<Frame> try_make(Axis right, Axis front, Axis up, Scale units_per_metre = {});
  static Checked<Frame> try_parse(std::string_view token);

  [[nodiscard]] Axis right() const noexcept { return axes_[0]; }
  [[nodiscard]] Axis front() const noexcept { return axes_[1]; }
  [[nodiscard]] Axis up() const noexcept { return axes_[2]; }
  [[nodiscard]] Scale units_per_metre() const noexcept { return scale_; }
  [[nodiscard]] bool is_right_handed() const noexcept;

  /// Its token, always with axes and a scale.
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(const Frame&, const Frame&) = default;

 private:
  std::array<Axis, 3> axes_{Axis::plus_x, Axis::plus_y, Axis::plus_z};
  Scale scale_;
};

/// A named frame. The name and token never change; the two notes are for people to read.
struct Preset {
  std::string_view name;
  std::string_view token;
  std::string_view front;    ///< What its front is: a model's, a camera's, or north.
  std::string_view assumed;  ///< What no primary source confirms. Empty if nothing.
};

[[nodiscard]] TRUEVEC_API std::span<const Preset> presets() noexcept;

}  // namespace truevec
