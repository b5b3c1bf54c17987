#include <gwnavruntime/basesystem/coordsystem.h>

#include <array>
#include <bit>
#include <limits>
#include <utility>

#include <truevec/convert.hpp>

#include "base/float_state.hpp"

namespace Kaim {
namespace {

// Runs a conversion of the core on a legacy type with the same layout.
template <class Core, class Number = float, class Legacy, class Convert>
Legacy through(const std::optional<truevec::Conversion>& conversion, const Legacy& value,
               Convert convert) {
  if (conversion) return std::bit_cast<Legacy>(convert(*conversion, std::bit_cast<Core>(value)));
  std::array<Number, sizeof(Legacy) / sizeof(Number)> nans{};  // NOLINT(bugprone-sizeof-expression)
  nans.fill(std::numeric_limits<Number>::quiet_NaN());
  return std::bit_cast<Legacy>(nans);
}

template <class Vector>
using NumberOf = decltype(Vector::x);

template <class Vector>
using CoreOf = truevec::Vec3<NumberOf<Vector>>;

std::optional<truevec::Frame> frame_of(const CoordSystemConfig& config) {
  const auto scale = truevec::Scale::try_from_float(config.m_oneMeterInClientUnits);
  if (!scale.value) return std::nullopt;
  const auto axis = [](KyUInt32 number) { return static_cast<truevec::Axis>(number); };
  return truevec::Frame::try_make(axis(config.m_clientAxisForNavigationX),
                                  axis(config.m_clientAxisForNavigationY),
                                  axis(config.m_clientAxisForNavigationZ), *scale.value)
      .value;
}

}  // namespace

void CoordSystem::Setup(const CoordSystemConfig& config) {
  m_config = config;
  m_toNavigation = m_toClient = {};
  if (const std::optional<truevec::Frame> client = frame_of(config)) {
    m_toNavigation.conversion.emplace(*client, truevec::Frame());
    m_toClient.conversion.emplace(truevec::Frame(), *client);
  }
}

Box3f CoordSystem::BoxBetween(const Vec3f& corner, const Vec3f& opposite) {
  return truevec::in_default_state([&] {
    Box3f box(corner, opposite);
    const auto is_beyond_all = [&](KyUInt32 axis) {
      return corner[axis] >= FLT_MAX && opposite[axis] <= -FLT_MAX;
    };
    // The corners of an empty box, not of the largest one.
    if (is_beyond_all(0) && is_beyond_all(1) && is_beyond_all(2)) return box;
    for (KyUInt32 axis = 0; axis < 3; ++axis) {
      if (box.m_min[axis] > box.m_max[axis]) std::swap(box.m_min[axis], box.m_max[axis]);
    }
    return box;
  });
}

template <class Number>
Number CoordSystem::Way::distance(Number s) const {
  return through<Number, Number>(conversion, s, truevec::convert_distance<void, Number>);
}

template <class Number>
Number CoordSystem::Way::area(Number s) const {
  return through<Number, Number>(conversion, s, truevec::convert_area<void, Number>);
}

template <class Vector>
Vector CoordSystem::Way::position(const Vector& v) const {
  return through<CoreOf<Vector>, NumberOf<Vector>>(
      conversion, v, truevec::convert_position<void, NumberOf<Vector>>);
}

template <class Vector>
Vector CoordSystem::Way::direction(const Vector& v) const {
  return through<CoreOf<Vector>, NumberOf<Vector>>(
      conversion, v, truevec::convert_direction<void, NumberOf<Vector>>);
}

template <class Vector>
Vector CoordSystem::Way::axial(const Vector& v) const {
  return through<CoreOf<Vector>, NumberOf<Vector>>(conversion, v,
                                                   truevec::convert_axial<void, NumberOf<Vector>>);
}

template <class Vector>
Vector CoordSystem::Way::extents(const Vector& v) const {
  return through<CoreOf<Vector>, NumberOf<Vector>>(
      conversion, v, truevec::convert_extents<void, NumberOf<Vector>>);
}

Triangle3f CoordSystem::Way::convert(const Triangle3f& triangle) const {
  return through<truevec::Triangle<float>>(conversion, triangle,
                                           truevec::convert_triangle<void, float>);
}

Box3f CoordSystem::Way::convert(const Box3f& box) const {
  const Box3f result =
      through<truevec::Box<float>>(conversion, box, truevec::convert_box<void, float>);
  return result.m_min.x > result.m_max.x ? Box3f() : result;
}

Matrix3x3f CoordSystem::Way::convert(const Matrix3x3f& matrix) const {
  return through<truevec::Matrix3<float>>(conversion, matrix, truevec::convert_matrix<void, float>);
}

Transform CoordSystem::Way::convert(const Transform& transform) const {
  return through<truevec::Transform<float>>(conversion, transform,
                                            truevec::convert_transform<void, float>);
}

template float CoordSystem::Way::distance(float) const;
template double CoordSystem::Way::distance(double) const;
template float CoordSystem::Way::area(float) const;
template double CoordSystem::Way::area(double) const;
template Vec3f CoordSystem::Way::position(const Vec3f&) const;
template truevec::Vec3f CoordSystem::Way::position(const truevec::Vec3f&) const;
template truevec::Vec3d CoordSystem::Way::position(const truevec::Vec3d&) const;
template Vec3f CoordSystem::Way::direction(const Vec3f&) const;
template truevec::Vec3f CoordSystem::Way::direction(const truevec::Vec3f&) const;
template truevec::Vec3d CoordSystem::Way::direction(const truevec::Vec3d&) const;
template Vec3f CoordSystem::Way::axial(const Vec3f&) const;
template truevec::Vec3f CoordSystem::Way::axial(const truevec::Vec3f&) const;
template truevec::Vec3d CoordSystem::Way::axial(const truevec::Vec3d&) const;
template Vec3f CoordSystem::Way::extents(const Vec3f&) const;
template truevec::Vec3f CoordSystem::Way::extents(const truevec::Vec3f&) const;
template truevec::Vec3d CoordSystem::Way::extents(const truevec::Vec3d&) const;

}  // namespace Kaim
