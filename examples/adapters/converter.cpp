#include <array>

#include "adapter.hpp"

// From Y up and centimetres (+x-z+y:100) to Z up and metres (navigation).
template <class T>
struct Vec {
  T x, y, z;
};
using Box = std::array<Vec<float>, 2>;
using Triangle = std::array<Vec<float>, 3>;
using Quaternion = std::array<float, 4>;

template <class T>
Vec<T> position(Vec<T> v) {
  return {v.x / 100, -v.z / 100, v.y / 100};
}

Box box(const Box& ends) {
  const Vec<float> low = position(ends[0]), high = position(ends[1]);
  return {{{low.x, high.y, low.z}, {high.x, low.y, high.z}}};
}

Triangle triangle(const Triangle& t) { return {position(t[0]), position(t[1]), position(t[2])}; }

Quaternion rotation(const Quaternion& q) { return {q[0], -q[2], q[1], q[3]}; }

int main() {
  truevec::adapter::Adapter<Vec<float>, Vec<double>> adapter("My importer 1.0");
  adapter.on("convert_position", position<float>);
  adapter.on("convert_position:f64", position<double>);
  adapter.on("convert_position:f64:f32", position<double>);
  adapter.on("convert_box", box);
  adapter.on("convert_triangle", triangle);
  adapter.on("convert_quaternion", rotation);
  return adapter.run();
}
