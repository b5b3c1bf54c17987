#include "sums/area_estimate.hpp"

#include <cmath>

#include "base/attributes.hpp"
#include "sums/grid.hpp"
#include "sums/terms.hpp"

namespace truevec::sums {
namespace {

#include "base/fusing.inl"
#include "base/residuals.inl"

// A component of K, (high + low) 2^exponent. Unless it is zero, 1 <= |high| <= 2^160.
struct Component {
  void add(double part) {
    const double total = high + part;
    low += sum_residual(high, part, total);
    high = total;
  }

  double high = 0, low = 0;
  int exponent = 0;
};

using Components = std::array<Component, 3>;

// Each pair of limbs is a double. Only the top one can be negative, and a sum that cancels is
// exact.
template <std::size_t Count>
Component component_of(const Limbs<Count>& integer, int exponent) {
  const auto part = [&](std::size_t i) {
    return static_cast<double>(integer.pair(i)) * power_of_two(2 * kLimbBits * static_cast<int>(i));
  };
  Component result{.high = part(Count / 2 - 1), .exponent = exponent};
  for (std::size_t i = Count / 2 - 1; i-- > 0;) result.add(part(i));
  return result;
}

// Five digits hold at least 129 bits. The sign is dropped.
Component component_of(const exact::View& number) {
  const int dropped = std::max(number.count - 5, 0);
  Component result{.exponent = exact::kDigitBits * (number.lowest + dropped)};
  for (int i = number.count - 1; i >= dropped; --i)
    result.add(number.digits[i] * power_of_two(exact::kDigitBits * (i - dropped)));
  return result;
}

// Brings all three to the largest exponent. One that is scaled by 2^-300 no longer matters, and is
// dropped so that no square underflows.
int align(Components& k) {
  int largest = 2 * kLeastExponent<double> - exact::kDigitBits;  // Below that of any K.
  for (const Component& c : k) largest = std::max(largest, c.high == 0 ? largest : c.exponent);
  for (Component& c : k) {
    const int shift = std::min(c.exponent - largest, 0);
    const double factor = shift < -300 ? 0 : power_of_two(shift);
    c = {c.high * factor, c.low * factor, largest};
  }
  return largest;
}

template <class Float>
void add_length(Components k, LongSum<4>& total) {
  const int exponent = align(k);
  const auto add = [&](double part) {
    const Decoded number = decoded(part);
    total.add(number.significand, number.exponent + exponent);
  };
  if constexpr (sizeof(Float) == 4) {
    add(std::sqrt(k[0].high * k[0].high + k[1].high * k[1].high + k[2].high * k[2].high));
  } else {
    Component squares;
    for (const Component& c : k) {
      const double square = c.high * c.high;
      squares.add(square);
      squares.low += product_residual(c.high, c.high, square) + 2 * c.high * c.low;
    }
    if (squares.high == 0) return;
    // One step of Newton's.
    const double root = std::sqrt(squares.high), square = root * root;
    add(root);
    add(((squares.high - square) - product_residual(root, root, square) + squares.low) /
        (2 * root));
  }
}

template <class Float>
TRUEVEC_NO_INLINE void add_off_grid(const Face<Float>& face, LongSum<4>& total) {
  const auto k = normal_of(exact_face(face));
  const exact::View x = k.x.view(), y = k.y.view(), z = k.z.view();
  if (x.is_finite() && y.is_finite() && z.is_finite()) {
    add_length<double>({component_of(x), component_of(y), component_of(z)}, total);
  } else {
    total.add(dot_product(k, k).view());
  }
}

}  // namespace

template <class Float>
TRUEVEC_FLATTEN LongSum<4> estimate_doubled_area(const Mesh<Float>& mesh) {
  LongSum<4> total;
  for (std::size_t i = 0; i < mesh.size(); ++i) {
    if (GridFace<Float> face; face.assign(mesh[i])) [[likely]] {
      const auto k = normal_of(face);
      const auto [x, y, z] = face.unit;
      add_length<Float>(
          {component_of(k.x, y + z), component_of(k.y, z + x), component_of(k.z, x + y)}, total);
    } else {
      add_off_grid(mesh[i], total);
    }
  }
  return total;
}

template LongSum<4> estimate_doubled_area(const Mesh<float>&);
template LongSum<4> estimate_doubled_area(const Mesh<double>&);

}  // namespace truevec::sums
