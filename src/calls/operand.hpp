// An argument or the result of an array form, whatever its type.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <truevec/number_views.hpp>
#include <truevec/shape_views.hpp>
#include <truevec/vec3_views.hpp>

namespace truevec::calls {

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

class Operand {
 public:
  template <class T>
  Operand(Strided<T> view) : Operand(region_of(view), false) {}
  Operand(std::span<float> numbers) : Operand(Strided(numbers)) {}
  Operand(const TruthOutput& view) : Operand(truths_of(view)) {}

  template <class T>
  Operand(const NumberInput<T>& view)
      : Operand(repeated_of(view) ? Operand(repeated_of(view)) : Operand(numbers_of(view))) {}
  explicit Operand(const auto* repeated)
      : Operand(region_of(Strided(std::span(repeated, 1))), true) {}
  Operand(const FloatArgument& number) : Operand(&number.value) {}

  template <class T>
  Operand(const Vec3Input<T>& view) : Operand(vectors_of(view)) {}
  template <class T>
  Operand(const Vec3Output<T>& view) : Operand(vectors_of(view)) {}

  template <class Shape>
  Operand(const ShapeInput<Shape>& view)
      : Operand(repeated_of(view) ? Operand(repeated_of(view)) : Operand(shapes_of(view))) {}
  template <class Shape>
  Operand(const ShapeOutput<Shape>& view) : Operand(shapes_of(view)) {}

  // One for whole elements, or one for each component.
  [[nodiscard]] std::span<const Region> regions() const { return {regions_.data(), region_count_}; }
  [[nodiscard]] const Region& front() const { return regions_[0]; }
  [[nodiscard]] bool is_in_components() const { return region_count_ > 1; }
  // Then its one element stands for all.
  [[nodiscard]] bool is_repeated() const { return is_repeated_; }

 private:
  Operand(const Region& whole, bool is_repeated) : is_repeated_(is_repeated) {
    regions_[0] = whole;
  }

  template <class T>
  explicit Operand(const detail::Vectors<T>& vectors) : Operand(vectors.strided) {
    if (vectors.arrangement == detail::Arrangement::kRepeated) {
      *this = Operand(&vectors.repeated);
    } else if (vectors.arrangement == detail::Arrangement::kComponentArrays) {
      const auto& [x, y, z] = vectors.components;
      regions_ = {region_of(Strided(x)), region_of(Strided(y)), region_of(Strided(z))};
      region_count_ = 3;
    }
  }

  std::array<Region, 3> regions_;  // Unset beyond the count.
  std::size_t region_count_ = 1;
  bool is_repeated_ = false;
};

}  // namespace truevec::calls
