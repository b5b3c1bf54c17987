#include <array>
#include <compare>

#include "adapter.hpp"

// The library under test.
struct Vec {
  float x, y, z;
};
struct Quat {
  float w, x, y, z;
};

Quat inverse(Quat q) { return {q.w, -q.x, -q.y, -q.z}; }

float determinant(Vec a, Vec b, Vec c, Vec d) {
  for (Vec* v : {&b, &c, &d}) *v = {v->x - a.x, v->y - a.y, v->z - a.z};
  return b.x * (c.y * d.z - c.z * d.y) + b.y * (c.z * d.x - c.x * d.z) +
         b.z * (c.x * d.y - c.y * d.x);
}

template <>
struct truevec::adapter::Shape<Quat> {
  static constexpr int kCount = 4;
  static float& number(Quat& q, int i) {
    return *std::array{&q.x, &q.y, &q.z, &q.w}[static_cast<std::size_t>(i)];
  }
};

int main() {
  truevec::adapter::Adapter<Vec> adapter("My geometry 1.0");
  adapter.on("quaternion_inverse", inverse);
  adapter.on("orientation",
             [](Vec a, Vec b, Vec c, Vec d) { return determinant(a, b, c, d) <=> 0; });
  return adapter.run();
}
