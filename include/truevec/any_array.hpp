// An argument or the result of an array form, whatever its type. Not part of the interface.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <truevec/number_views.hpp>
#include <truevec/shape_views.hpp>
#include <truevec/vec3_views.hpp>

namespace truevec::detail {

// Elements of `size` bytes each.
struct Region {
  [[nodiscard]] std::uintptr_t start() const { return reinterpret_cast<std::uintptr_t>(first); }
  [[nodiscard]] std::byte* at(std::size_t index) const { return first + index * stride; }
  [[nodiscard]] bool is_array_of(std::size_t number_size) const {
    return stride == size && start() % number_size == 0;
  }

  std::byte* first;  // Nothing is written through an input's.
  std::size_t count, stride, size;
};

template <class T>
Region region_of(Strided<T> view) {
  return {static_cast<std::byte*>(const_cast<void*>(view.data())), view.size(), view.stride(),
          sizeof(T)};
}

class AnyArray {
 public:
  AnyArray(const Region& whole, bool is_repeated) : is_repeated_(is_repeated) {
    regions_[0] = whole;
  }

  template <class T>
  AnyArray(Strided<T> view) : AnyArray(region_of(view), false) {}
  AnyArray(std::span<float> numbers) : AnyArray(Strided(numbers)) {}
  AnyArray(const TruthOutput& view) : AnyArray(truths_of(view)) {}

  template <class T>
  AnyArray(const NumberInput<T>& view)
      : AnyArray(repeated_of(view) ? AnyArray(repeated_of(view)) : AnyArray(numbers_of(view))) {}
  explicit AnyArray(const auto* repeated)
      : AnyArray(region_of(Strided(std::span(repeated, 1))), true) {}
  AnyArray(const FloatArgument& number) : AnyArray(&number.value) {}

  template <class T>
  AnyArray(const Vec3Input<T>& view) : AnyArray(vectors_of(view)) {}
  template <class T>
  AnyArray(const Vec3Output<T>& view) : AnyArray(vectors_of(view)) {}

  template <class Shape>
  AnyArray(const ShapeInput<Shape>& view)
      : AnyArray(repeated_of(view) ? AnyArray(repeated_of(view)) : AnyArray(shapes_of(view))) {}
  template <class Shape>
  AnyArray(const ShapeOutput<Shape>& view) : AnyArray(shapes_of(view)) {}

  // One for whole elements, or one for each component.
  [[nodiscard]] std::span<const Region> regions() const { return {regions_.data(), region_count_}; }
  [[nodiscard]] const Region& front() const { return regions_[0]; }
  [[nodiscard]] bool is_in_components() const { return region_count_ > 1; }
  // Then its one element stands for all.
  [[nodiscard]] bool is_repeated() const { return is_repeated_; }

 private:
  template <class T>
  explicit AnyArray(const Vectors<T>& vectors) : AnyArray(vectors.strided) {
    if (vectors.arrangement == Arrangement::kRepeated) {
      *this = AnyArray(&vectors.repeated);
    } else if (vectors.arrangement == Arrangement::kComponentArrays) {
      const auto& [x, y, z] = vectors.components;
      regions_ = {region_of(Strided(x)), region_of(Strided(y)), region_of(Strided(z))};
      region_count_ = 3;
    }
  }

  std::array<Region, 3> regions_;  // Unset beyond the count.
  std::size_t region_count_ = 1;
  bool is_repeated_ = false;
};

}  // namespace truevec::detail
