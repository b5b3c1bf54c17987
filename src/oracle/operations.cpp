#include <truevec/oracle/operations.hpp>

#include "oracle/to_real.hpp"
#include "oracle/vector.hpp"

namespace truevec::oracle {
namespace {

Vec3<Real> to_reals(const Vector& v) { return {to_real(v.x), to_real(v.y), to_real(v.z)}; }

Vec3<Real> unit_vector(const Vector& v) {
  const Number squared = length_squared(v);
  if (squared.is_zero()) return to_reals(v);
  return {over_root(v.x, squared), over_root(v.y, squared), over_root(v.z, squared)};
}

// The cosine is `along / sqrt(lengths_squared)`.
struct Cosine {
  template <class Float>
  Cosine(Vec3<Float> a, Vec3<Float> b)
      : along(dot(Vector(a), Vector(b))),
        lengths_squared(length_squared(Vector(a)) * length_squared(Vector(b))) {}

  Number along, lengths_squared;
};

}  // namespace

using Scalar = float;
#include "oracle/formulas.inl"

namespace f64 {

using Scalar = double;
#include "oracle/formulas.inl"  // NOLINT(readability-duplicate-include)

}  // namespace f64
}  // namespace truevec::oracle
