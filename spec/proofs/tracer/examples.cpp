// Prints the tapes and stages of formulas that are no operation. Between them they use the rules
// that the operations leave out, and show that the theorems do not depend on the catalogue.
#include "forms.hpp"

namespace truevec::formula {
namespace {

// By a quaternion of any length.
constexpr Vector example_rotation(Vector axis, Symbol w, Vector v) {
  const Vector turned = v * (w * w - dot(axis, axis)) + axis * (2 * dot(axis, v));
  return (turned + cross(axis, v) * (2 * w)) / (dot(axis, axis) + w * w);
}

// Of the matrix with these columns. It divides by a sum that can cancel.
constexpr std::array<Symbol, 9> example_inverse(Vector a, Vector b, Vector c) {
  const Symbol determinant = triple(a, b, c);
  const Vector x = cross(b, c) / determinant, y = cross(c, a) / determinant,
               z = cross(a, b) / determinant;
  return {x.x, y.x, z.x, x.y, y.y, z.y, x.z, y.z, z.z};
}

constexpr Condition example_orientation(Vector a, Vector b, Vector c, Vector d) {
  return triple(a - d, b - d, c - d) >= a.x.constant(0);
}

// Where a ray from the origin meets a sphere. It takes the root of a sum that can cancel.
constexpr Symbol example_ray(Vector along, Symbol radius, Vector centre) {
  const Symbol a = dot(along, along), b = dot(along, centre);
  return (b - sqrt(b * b + a * (radius * radius - dot(centre, centre)))) / a;
}

// Its degree is too high for all floats, and a zero can have a doubtful sign.
constexpr Symbol example_power(Vector a, Vector b) {
  const Symbol square = dot(a, b) * dot(a, b);
  return square * square;
}

}  // namespace
}  // namespace truevec::formula

int main() {
  TRUEVEC_TRACE(example_rotation, float)
  TRUEVEC_TRACE(example_inverse, float)
  TRUEVEC_TRACE(example_orientation, float)
  TRUEVEC_TRACE(example_ray, float)
  TRUEVEC_TRACE(example_power, float)
}
