#include <truevec/oracle/operations.hpp>

#include "oracle/to_reals.hpp"

namespace truevec::oracle {
namespace {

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
