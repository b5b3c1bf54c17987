// How each shape of argument and result is passed to the library's vector operations.
#pragma once

#include <cstring>

#include <truevec/number_views.hpp>
#include <truevec/shape_views.hpp>
#include <truevec/vec3_views.hpp>

#include "conformance/catalogue/binding.hpp"

namespace truevec::conformance {

template <class T>
T value_at(const std::byte* bytes) {
  T value{};
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

template <class T, class Byte>
Strided<T> as_strided(const View<Byte>& view) {
  return {view.first, view.count, view.stride};
}

// A scalar. `Single` is what a single call takes, and `Packed` what goes with packed arrays.
template <class Float>
struct Passing {
  using Number = Float;
  using Single = detail::ArgumentOf<Float>;
  using Packed = Single;

  static Float packed(const Arrays& arrays, std::size_t /*position*/) {
    return arrays.shared->arguments.back().as<Float>();
  }
  static NumberInput<Float> input(const View<const std::byte>& view) {
    if (view.arrangement == Arrangement::kRepeated) return value_at<Float>(view.first);
    return as_strided<const Float>(view);
  }
  static Strided<Float> output(const View<std::byte>& view) { return as_strided<Float>(view); }
};

template <class Float, class Whole>
struct PassingWhole {
  using Number = Float;
  using Single = Whole;
  using Packed = std::span<const Single>;

  static Packed packed(const Arrays& arrays, std::size_t position) {
    return as_span_of<const Single>(arrays.inputs[position]);
  }
};

// A quaternion, a matrix or a box.
template <template <class> class Whole, class Float>
struct Passing<Whole<Float>> : PassingWhole<Float, Whole<Float>> {
  using Single = Whole<Float>;

  static ShapeInput<Single> input(const View<const std::byte>& view) {
    if (view.arrangement == Arrangement::kRepeated) return value_at<Single>(view.first);
    return as_strided<const Single>(view);
  }
  static ShapeOutput<Single> output(const View<std::byte>& view) {
    return as_strided<Single>(view);
  }
};

template <class Float>
struct Passing<Vec3<Float>> : PassingWhole<Float, Vec3<Float>> {
  using Single = Vec3<Float>;

  static Vec3Input<Float> input(const View<const std::byte>& view) {
    if (view.arrangement == Arrangement::kRepeated) return value_at<Single>(view.first);
    if (view.arrangement == Arrangement::kStrided) return as_strided<const Single>(view);
    return components<const Float>(view);
  }
  static Vec3Output<Float> output(const View<std::byte>& view) {
    if (view.arrangement == Arrangement::kStrided) return as_strided<Single>(view);
    return components<Float>(view);
  }

 private:
  template <class T, class Byte>
  static ComponentArrays<T> components(const View<Byte>& view) {
    const auto along = [&](std::size_t axis) {
      return std::span(reinterpret_cast<T*>(view.first + axis * view.stride), view.count);
    };
    return {along(0), along(1), along(2)};
  }
};

template <>
struct Passing<Sign> {
  static ShapeOutput<Sign> output(const View<std::byte>& view) { return as_strided<Sign>(view); }
};

template <>
struct Passing<bool> {
  static TruthOutput output(const View<std::byte>& view) { return as_strided<bool>(view); }
};

}  // namespace truevec::conformance
