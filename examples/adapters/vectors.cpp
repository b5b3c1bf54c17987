#include <cmath>
#include <optional>

#include "adapter.hpp"

// The library under test.
struct Vec {
  float x, y, z;
};

float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

std::optional<Vec> try_normalize(Vec v) {
  const float length = std::sqrt(dot(v, v));
  if (length == 0) return std::nullopt;
  return Vec{v.x / length, v.y / length, v.z / length};
}

int main() {
  truevec::adapter::Adapter<Vec> adapter("My vectors 1.0");
  adapter.on("dot", dot);
  adapter.on("length_squared", [](Vec v) { return dot(v, v); });
  adapter.on("normalize", try_normalize);
  return adapter.run();
}
