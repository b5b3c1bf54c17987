// The quick way to a triangle's exact terms. Nearly always its three coordinates on an axis are
// short integers times one power of two, and then so is each term.
#pragma once

#include "sums/decoded.hpp"
#include "sums/limbs.hpp"
#include "sums/mesh.hpp"

namespace truevec::sums {

// The most that the exponents on one axis may differ. The integers are then at most 2^48 in size
// for floats and 2^77 for doubles, from which spec/sums.md bounds every limb.
inline constexpr int kGridSpan = 24;

template <class Float>
struct GridFace {
  using Coordinate = Limbs<sizeof(Float) == 4 ? 2 : 3>;

  // Whether the face fits. If not, the members mean nothing.
  bool assign(const Face<Float>& face) {
    return assign_axis<&Vec3<Coordinate>::x>(face.a.x, face.b.x, face.c.x, unit.x) &&
           assign_axis<&Vec3<Coordinate>::y>(face.a.y, face.b.y, face.c.y, unit.y) &&
           assign_axis<&Vec3<Coordinate>::z>(face.a.z, face.b.z, face.c.z, unit.z);
  }

  Vec3<Coordinate> a, b, c;
  Vec3<int> unit;  // The exponent of each axis.

 private:
  template <auto Axis>
  bool assign_axis(Float first, Float second, Float third, int& exponent) {
    constexpr int kNotFinite =
        std::numeric_limits<Float>::max_exponent - std::numeric_limits<Float>::digits + 1;
    const Decoded p = decoded(first), q = decoded(second), r = decoded(third);
    const int largest = std::max({p.exponent, q.exponent, r.exponent});
    exponent = std::max(largest - kGridSpan, kLeastExponent<Float>);
    const auto shift = [&](Decoded x) { return x.significand == 0 ? 0 : x.exponent - exponent; };
    if (largest == kNotFinite || (shift(p) | shift(q) | shift(r)) < 0) return false;
    constexpr std::size_t kCount = sizeof(Coordinate) / sizeof(std::int64_t);
    a.*Axis = limbs_of<kCount>(p.significand, shift(p));
    b.*Axis = limbs_of<kCount>(q.significand, shift(q));
    c.*Axis = limbs_of<kCount>(r.significand, shift(r));
    return true;
  }
};

}  // namespace truevec::sums
