// The conversions of frames.hpp, with the library's types in place of lists of numbers.
#include <truevec/oracle/convert.hpp>

#include <type_traits>
#include <vector>

#include "oracle/frames.hpp"
#include "oracle/to_digits.hpp"

namespace truevec::oracle {
namespace {

// A cast would lose a subnormal float if the caller flushes to zero.
double as_argument(float number) { return to_digits(Number(number)).rounded<double>(); }
double as_argument(double number) { return number; }
Real as_argument(const Real& number) { return number; }

// Doubles, unless one of the types is Real.
template <class... Ts>
auto numbers_in(const auto&... shapes) {
  std::vector<std::conditional_t<(std::is_same_v<Ts, Real> || ...), Real, double>> numbers;
  const auto append = [&](const auto& number) { return numbers.emplace_back(as_argument(number)); };
  (each_number(shapes, append), ...);
  return numbers;
}

template <class Result, class T, class... Frames>
Result evaluate(std::type_identity_t<Reals (*)(const ArgumentsOf<T>&)> formula,
                const std::vector<T>& numbers, const Frames&... frames) {
  const std::array plain_frames{plain(frames)...};
  Reals reals = formula({plain_frames, numbers});
  if constexpr (std::is_same_v<Result, Real>) {
    return reals.front();
  } else {
    auto next = reals.begin();
    return each_number(Result(), [&](const Real& /*zero*/) { return std::move(*next++); });
  }
}

}  // namespace

// NOLINTBEGIN(performance-unnecessary-value-param): these signatures are released.
template <class T>
Real convert_distance(const Frame& from, const Frame& to, T s) {
  return evaluate<Real>(convert_distance, std::vector{as_argument(s)}, from, to);
}

template <class T>
Real convert_area(const Frame& from, const Frame& to, T s) {
  return evaluate<Real>(convert_area, std::vector{as_argument(s)}, from, to);
}

template <class T>
Vec3<Real> convert_position(const Frame& from, const Frame& to, Vec3<T> v) {
  return evaluate<Vec3<Real>>(convert_position, numbers_in<T>(v), from, to);
}

template <class T, class Origin>
Vec3<Real> convert_to_local(const Frame& from, const Frame& to, Vec3<T> v, Vec3<Origin> origin) {
  return evaluate<Vec3<Real>>(convert_to_local, numbers_in<T, Origin>(v, origin), from, to);
}

template <class T, class Origin>
Vec3<Real> convert_to_world(const Frame& from, const Frame& to, Vec3<T> v, Vec3<Origin> origin) {
  return evaluate<Vec3<Real>>(convert_to_world, numbers_in<T, Origin>(v, origin), from, to);
}

template <class T>
Vec3<Real> convert_direction(const Frame& from, const Frame& to, Vec3<T> v) {
  return evaluate<Vec3<Real>>(convert_direction, numbers_in<T>(v), from, to);
}

template <class T>
Vec3<Real> convert_axial(const Frame& from, const Frame& to, Vec3<T> v) {
  return evaluate<Vec3<Real>>(convert_axial, numbers_in<T>(v), from, to);
}

template <class T>
Vec3<Real> convert_extents(const Frame& from, const Frame& to, Vec3<T> v) {
  return evaluate<Vec3<Real>>(convert_extents, numbers_in<T>(v), from, to);
}

template <class T>
Box<Real> convert_box(const Frame& from, const Frame& to, const Box<T>& box) {
  return evaluate<Box<Real>>(convert_box, numbers_in<T>(box), from, to);
}

template <class T>
Triangle<Real> convert_triangle(const Frame& from, const Frame& to, const Triangle<T>& triangle) {
  return evaluate<Triangle<Real>>(convert_triangle, numbers_in<T>(triangle), from, to);
}

template <class T>
Quaternion<Real> convert_quaternion(const Frame& from, const Frame& to, const Quaternion<T>& q) {
  return evaluate<Quaternion<Real>>(convert_quaternion, numbers_in<T>(q), from, to);
}

template <class T>
Matrix3<Real> convert_matrix(const Frame& from, const Frame& to, const Matrix3<T>& m) {
  return evaluate<Matrix3<Real>>(convert_matrix, numbers_in<T>(m), from, to);
}

template <class T>
Transform<Real> convert_transform(const Frame& from, const Frame& to, const Transform<T>& t) {
  return evaluate<Transform<Real>>(convert_transform, numbers_in<T>(t), from, to);
}

template <class T>
Quaternion<Real> convert_attitude(const Frame& from, const Frame& to, const Frame& body_from,
                                  const Frame& body_to, const Quaternion<T>& q) {
  return evaluate<Quaternion<Real>>(convert_attitude, numbers_in<T>(q), from, to, body_from,
                                    body_to);
}
// NOLINTEND(performance-unnecessary-value-param)

#define TRUEVEC_INSTANTIATE(T)                                                                    \
  template Real convert_distance(const Frame&, const Frame&, T);                                  \
  template Real convert_area(const Frame&, const Frame&, T);                                      \
  template Vec3<Real> convert_position(const Frame&, const Frame&, Vec3<T>);                      \
  template Vec3<Real> convert_direction(const Frame&, const Frame&, Vec3<T>);                     \
  template Vec3<Real> convert_axial(const Frame&, const Frame&, Vec3<T>);                         \
  template Vec3<Real> convert_extents(const Frame&, const Frame&, Vec3<T>);                       \
  template Vec3<Real> convert_to_local(const Frame&, const Frame&, Vec3<T>, Vec3f);               \
  template Vec3<Real> convert_to_local(const Frame&, const Frame&, Vec3<T>, Vec3d);               \
  template Vec3<Real> convert_to_local(const Frame&, const Frame&, Vec3<T>, Vec3<Real>);          \
  template Vec3<Real> convert_to_world(const Frame&, const Frame&, Vec3<T>, Vec3f);               \
  template Vec3<Real> convert_to_world(const Frame&, const Frame&, Vec3<T>, Vec3d);               \
  template Vec3<Real> convert_to_world(const Frame&, const Frame&, Vec3<T>, Vec3<Real>);          \
  template Box<Real> convert_box(const Frame&, const Frame&, const Box<T>&);                      \
  template Triangle<Real> convert_triangle(const Frame&, const Frame&, const Triangle<T>&);       \
  template Quaternion<Real> convert_quaternion(const Frame&, const Frame&, const Quaternion<T>&); \
  template Matrix3<Real> convert_matrix(const Frame&, const Frame&, const Matrix3<T>&);           \
  template Transform<Real> convert_transform(const Frame&, const Frame&, const Transform<T>&);    \
  template Quaternion<Real> convert_attitude(const Frame&, const Frame&, const Frame&,            \
                                             const Frame&, const Quaternion<T>&);

TRUEVEC_INSTANTIATE(float)
TRUEVEC_INSTANTIATE(double)
TRUEVEC_INSTANTIATE(Real)

}  // namespace truevec::oracle
