// Prints the tapes and stages of formulas that are no operation. Between them they use the rules
// that the operations leave out, and show that the theorems do not depend on the catalogue.
#include "forms.hpp"

namespace truevec::formula {
namespace {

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
  TRUEVEC_TRACE(example_ray, float)
  TRUEVEC_TRACE(example_power, float)
}
