// The operations of spec/geometry.md that are one formula without cases. The proofs list them.
#include <truevec/oracle/geometry.hpp>

#include "oracle/to_reals.hpp"

namespace truevec::oracle {
namespace {

#include "oracle/geometry_parts.inl"

}  // namespace

using Scalar = float;
#include "oracle/geometry.inl"

namespace f64 {

using Scalar = double;
#include "oracle/geometry.inl"  // NOLINT(readability-duplicate-include)

}  // namespace f64
}  // namespace truevec::oracle
