// The formulas of spec/sums.md.
#include <truevec/oracle/sums.hpp>

#include <stdexcept>
#include <vector>

#include "oracle/arithmetic.hpp"
#include "oracle/enclosure.hpp"
#include "oracle/node.hpp"
#include "oracle/to_digits.hpp"
#include "oracle/to_reals.hpp"

namespace truevec::oracle {
namespace {

// term(0) + term(1) + ..., or `empty` if there is none. Starting from +0 would lose a sum of -0.
template <class T, class Term>
T series(std::size_t count, const T& empty, const Term& term) {
  T total = count == 0 ? empty : term(0);
  for (std::size_t i = 1; i < count; ++i) total = total + term(i);
  return total;
}

Number count_of(const auto& elements) { return {false, elements.size(), 0}; }

template <class Float>
Number total_of(std::span<const Float> numbers) {
  return series(numbers.size(), Number(0), [&](std::size_t i) { return Number(numbers[i]); });
}

template <class Float>
Vector total_of(std::span<const Vec3<Float>> vectors) {
  return series(vectors.size(), Vector(0, 0, 0), [&](std::size_t i) { return Vector(vectors[i]); });
}

template <class Float>
Number total_of_products(std::span<const Float> a, std::span<const Float> b) {
  if (a.size() != b.size()) throw std::invalid_argument("the arrays' lengths differ");
  return series(a.size(), Number(0), [&](std::size_t i) { return Number(a[i]) * Number(b[i]); });
}

// A list of corners in either format.
class Triangles {
 public:
  template <class Float>
  explicit Triangles(std::span<const Vec3<Float>> corners) {
    if (corners.size() % 3 != 0) throw std::invalid_argument("the last triangle lacks a corner");
    if constexpr (sizeof(Float) == 4) {
      floats_ = corners;
    } else {
      doubles_ = corners;
    }
  }

  // The sum of term(a, b, c).
  template <class T, class Term>
  [[nodiscard]] T total(const T& empty, const Term& term) const {
    return series((floats_.size() + doubles_.size()) / 3, empty, [&](std::size_t i) {
      return term(corner(3 * i), corner(3 * i + 1), corner(3 * i + 2));
    });
  }

  // A copy that outlasts the caller's array.
  [[nodiscard]] std::vector<Vec3d> corners() const {
    std::vector<Vec3d> copy(doubles_.begin(), doubles_.end());
    for (const Vec3f& corner : floats_) copy.push_back(each_number(corner, detail::widened));
    return copy;
  }

 private:
  [[nodiscard]] Vector corner(std::size_t i) const {
    return floats_.empty() ? Vector(doubles_[i]) : Vector(floats_[i]);
  }

  std::span<const Vec3f> floats_;
  std::span<const Vec3d> doubles_;
};

Number squared_area(const Vector& a, const Vector& b, const Vector& c) {
  return length_squared(cross(b - a, c - a)) * 0.25;
}

Real area_in_reals(const Triangles& triangles) {
  return triangles.total(Real(), [](const Vector& a, const Vector& b, const Vector& c) {
    return sqrt(real_of(squared_area(a, b, c)));
  });
}

Real total_area(const Triangles& triangles) {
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
      return deferred(just_past(to_digits(low)), [kept = triangles.corners()] {
        return area_in_reals(Triangles(std::span(kept)));
      });
    }
  }
}

Number total_determinant(const Triangles& triangles) {
  return triangles.total(
      Number(0), [](const Vector& a, const Vector& b, const Vector& c) { return triple(a, b, c); });
}

Vec3<Real> centre_of_volume(const Triangles& triangles) {
  const Vector moment =
      triangles.total(Vector(0, 0, 0), [](const Vector& a, const Vector& b, const Vector& c) {
        return (a + b + c) * triple(a, b, c);
      });
  return quotients(moment, 4 * total_determinant(triangles));
}

}  // namespace

using Scalar = float;
#include "oracle/sums.inl"

namespace f64 {

using Scalar = double;
#include "oracle/sums.inl"  // NOLINT(readability-duplicate-include)

}  // namespace f64
}  // namespace truevec::oracle
