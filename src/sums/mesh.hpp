// The inputs of the sums, whatever their arrangement.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include <truevec/vec3.hpp>

namespace truevec::sums {

// Numbers that lie a fixed number of bytes apart, and need not be aligned.
struct Column {
  template <class T>
  [[nodiscard]] T at(std::size_t index) const {
    T number;
    std::memcpy(&number, first + index * stride, sizeof number);
    return number;
  }

  const std::byte* first = nullptr;
  std::size_t stride = 0;
};

// Which vertex each corner is.
struct Corners {
  // A negative index comes out as if it were unsigned.
  [[nodiscard]] std::uint64_t vertex(std::size_t corner) const {
    if (index_size == 0) return corner;
    if (index_size == 4) return indices.at<std::uint32_t>(corner);
    if (index_size == 2) return indices.at<std::uint16_t>(corner);
    return index_size == 8 ? indices.at<std::uint64_t>(corner) : indices.at<std::uint8_t>(corner);
  }

  std::size_t count = 0;
  Column indices{};
  std::size_t index_size = 0;  // Zero if there is no index buffer.
};

template <class T>
struct Face {
  Vec3<T> a, b, c;
};

// Its indices have been checked.
template <class Float>
struct Mesh {
  [[nodiscard]] std::size_t size() const { return corners.count / 3; }

  [[nodiscard]] Face<Float> operator[](std::size_t face) const {
    return {corner(3 * face), corner(3 * face + 1), corner(3 * face + 2)};
  }

  [[nodiscard]] Vec3<Float> corner(std::size_t index) const {
    const auto vertex = static_cast<std::size_t>(corners.vertex(index));
    return {axes[0].at<Float>(vertex), axes[1].at<Float>(vertex), axes[2].at<Float>(vertex)};
  }

  std::array<Column, 3> axes;
  Corners corners;
};

// These assume the default floating-point state.
template <class Float>
Float area_of(const Mesh<Float>* mesh);
template <class Float>
Float volume_of(const Mesh<Float>* mesh);
template <class Float>
Vec3<Float> centroid_of(const Mesh<Float>* mesh);

}  // namespace truevec::sums
