// A bound of a box's image is one coordinate of one corner's image, rounded outwards.
#include "composed/composed.hpp"
#include "stages/compact.hpp"

namespace truevec::composed {
namespace {

enum class Side { kLower, kUpper };

// Of the box's two ends on an axis, the one that `entry` takes furthest to this side.
template <class Float>
Float furthest(Side side, Float entry, Float min, Float max) {
  const Float end = has_sign(entry) == (side == Side::kLower) ? max : min;
  return entry == 0 && !is_finite(end) ? 1 : end;
}

template <class Float>
Float next_towards(Side side, Float x) {
  // A zero has the sign of the number that was rounded to it, so it always grows.
  return std::bit_cast<Float>(has_sign(x) == (side == Side::kLower) ? bits_of(x) + 1
                                                                    : bits_of(x) - 1);
}

template <class Float>
Float bound_of_image(Side side, const Vec3<Float>& row, Float shift, const Box<Float>& box) {
  const Vec3<Float> corner{furthest(side, row.x, box.min.x, box.max.x),
                           furthest(side, row.y, box.min.y, box.max.y),
                           furthest(side, row.z, box.min.z, box.max.z)};
  const Float nearest = scalar::rounded_once<formula::coordinate_of_image>(row, shift, corner);
  const Float sign = side == Side::kLower ? 1 : -1;
  const Vec3<Float> inwards{sign * row.x, sign * row.y, sign * row.z};
  const bool holds = is_nan(nearest) || scalar::rounded_once<formula::image_reaches>(
                                            inwards, sign * shift, corner, sign * nearest);
  return holds ? nearest : next_towards(side, nearest);
}

}  // namespace

template <class Float>
Box<Float> transform_box_outward(Transform<Float> x, Box<Float> box) noexcept {
  constexpr Float kFar = std::numeric_limits<Float>::infinity();
  if (!(box.min.x <= box.max.x && box.min.y <= box.max.y && box.min.z <= box.max.z))
    return {{kFar, kFar, kFar}, {-kFar, -kFar, -kFar}};
  const auto bounds = [&](Side side) {
    const auto along = [&](Float Vec3<Float>::*axis) {
      const Vec3<Float> row{x.matrix.x.*axis, x.matrix.y.*axis, x.matrix.z.*axis};
      return bound_of_image(side, row, x.translation.*axis, box);
    };
    return Vec3<Float>{along(&Vec3<Float>::x), along(&Vec3<Float>::y), along(&Vec3<Float>::z)};
  };
  return {bounds(Side::kLower), bounds(Side::kUpper)};
}

template Box<float> transform_box_outward(Transform<float>, Box<float>) noexcept;
template Box<double> transform_box_outward(Transform<double>, Box<double>) noexcept;

}  // namespace truevec::composed
