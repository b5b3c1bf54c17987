// The formulas of spec/sums.md.
#include <truevec/oracle/sums.hpp>

#include <stdexcept>
#include <vector>

#include <truevec/oracle/overloads.hpp>

#include "oracle/enclosure.hpp"
#include "oracle/node.hpp"
#include "oracle/to_digits.hpp"
#include "oracle/to_reals.hpp"

namespace truevec::oracle {
namespace {

#include "oracle/sums_parts.inl"

template <class Float>
Real total_area(const Triangles<Float>& triangles) {
  const Number squares = triangles.total(Number(0), squared_area);
  if (!squares.is_finite() || squares.is_zero()) return to_real(squares);

  // Each root is cut to a multiple of 2^-shift. The rational ones all become exact, and a sum with
  // any other in it is irrational, so it lies strictly inside some interval of equal bits.
  for (int bits = 192;; bits *= 2) {
    const int shift = bits - top_bit(squares) / 2;
    Integer inexact = 0;
    const Number low =
        triangles.total(Number(0), [&](const Vector& a, const Vector& b, const Vector& c) {
          const Quotient square = whole_quotient(squared_area(a, b, c), 1, 2 * shift);
          const Integer whole = whole_root(square.whole);
          if (square.has_remainder || whole * whole != square.whole) ++inexact;
          return Number(false, whole, -shift);
        });
    if (inexact == 0) return to_real(low);
    if (have_same_bits(to_digits(low), to_digits(low + Number(false, inexact, -shift)))) {
      std::vector copy(triangles.corners.begin(), triangles.corners.end());
      return deferred(just_past(to_digits(low)), [kept = std::move(copy)] {
        std::vector<Vec3<Real>> corners;
        for (const Vec3<Float>& corner : kept) corners.push_back(exactly(corner));
        return on_reals::mesh_area(corners);
      });
    }
  }
}

}  // namespace

using Scalar = float;
#include "oracle/sums.inl"

namespace f64 {

using Scalar = double;
#include "oracle/sums.inl"  // NOLINT(readability-duplicate-include)

}  // namespace f64
}  // namespace truevec::oracle
