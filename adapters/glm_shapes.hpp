// GLM's quaternions and matrices as arguments and results. A transform is a mat4x3.
#pragma once

#include <array>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include "adapter.hpp"

// By name, since the order in memory depends on the release and on macros.
template <class T, glm::qualifier Q>
struct truevec::adapter::Shape<glm::qua<T, Q>> {
  static constexpr int kCount = 4;
  static auto& number(auto& q, int i) {
    return *std::array{&q.x, &q.y, &q.z, &q.w}[static_cast<std::size_t>(i)];
  }
};

template <glm::length_t Columns, glm::length_t Rows, class T, glm::qualifier Q>
struct truevec::adapter::Shape<glm::mat<Columns, Rows, T, Q>> {
  static constexpr int kCount = Columns * Rows;
  static auto& number(auto& m, int i) { return m[i / Rows][i % Rows]; }
};
