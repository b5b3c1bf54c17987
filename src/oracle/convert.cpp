// The conversions of frames.hpp, with the library's types in place of lists of numbers.
#include <truevec/oracle/convert.hpp>

#include <bit>

#include "oracle/frames.hpp"
#include "oracle/to_digits.hpp"

namespace truevec::oracle {
namespace {

using Formula = Reals (*)(const Arguments&);
using Numbers = std::vector<double>;

// A cast would lose a subnormal float if the caller flushes to zero.
template <class T, class Shape>
Numbers numbers_in(const Shape& shape, Numbers numbers = {}) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the Shape may be a T.
  for (const T number : std::bit_cast<std::array<T, sizeof(Shape) / sizeof(T)>>(shape))
    numbers.push_back(to_digits(Number(number)).rounded<double>());
  return numbers;
}

template <class Result, class... Frames>
Result evaluate(Formula formula, const Numbers& numbers, const Frames&... frames) {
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

template <class T>
Real convert_distance(const Frame& from, const Frame& to, T s) {
  return evaluate<Real>(convert_distance, numbers_in<T>(s), from, to);
}

template <class T>
Real convert_area(const Frame& from, const Frame& to, T s) {
  return evaluate<Real>(convert_area, numbers_in<T>(s), from, to);
}

template <class T>
Vec3<Real> convert_position(const Frame& from, const Frame& to, Vec3<T> v) {
  return evaluate<Vec3<Real>>(convert_position, numbers_in<T>(v), from, to);
}

template <class T, class Origin>
Vec3<Real> convert_to_local(const Frame& from, const Frame& to, Vec3<T> v, Vec3<Origin> origin) {
  return evaluate<Vec3<Real>>(convert_to_local, numbers_in<Origin>(origin, numbers_in<T>(v)), from,
                              to);
}

template <class T, class Origin>
Vec3<Real> convert_to_world(const Frame& from, const Frame& to, Vec3<T> v, Vec3<Origin> origin) {
  return evaluate<Vec3<Real>>(convert_to_world, numbers_in<Origin>(origin, numbers_in<T>(v)), from,
                              to);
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

#define TRUEVEC_INSTANTIATE(T)                                                                    \
  template Real convert_distance(const Frame&, const Frame&, T);                                  \
  template Real convert_area(const Frame&, const Frame&, T);                                      \
  template Vec3<Real> convert_position(const Frame&, const Frame&, Vec3<T>);                      \
  template Vec3<Real> convert_direction(const Frame&, const Frame&, Vec3<T>);                     \
  template Vec3<Real> convert_axial(const Frame&, const Frame&, Vec3<T>);                         \
  template Vec3<Real> convert_extents(const Frame&, const Frame&, Vec3<T>);                       \
  template Vec3<Real> convert_to_local(const Frame&, const Frame&, Vec3<T>, Vec3f);               \
  template Vec3<Real> convert_to_local(const Frame&, const Frame&, Vec3<T>, Vec3d);               \
  template Vec3<Real> convert_to_world(const Frame&, const Frame&, Vec3<T>, Vec3f);               \
  template Vec3<Real> convert_to_world(const Frame&, const Frame&, Vec3<T>, Vec3d);               \
  template Box<Real> convert_box(const Frame&, const Frame&, const Box<T>&);                      \
  template Triangle<Real> convert_triangle(const Frame&, const Frame&, const Triangle<T>&);       \
  template Quaternion<Real> convert_quaternion(const Frame&, const Frame&, const Quaternion<T>&); \
  template Matrix3<Real> convert_matrix(const Frame&, const Frame&, const Matrix3<T>&);           \
  template Transform<Real> convert_transform(const Frame&, const Frame&, const Transform<T>&);    \
  template Quaternion<Real> convert_attitude(const Frame&, const Frame&, const Frame&,            \
                                             const Frame&, const Quaternion<T>&);

TRUEVEC_INSTANTIATE(float)
TRUEVEC_INSTANTIATE(double)

}  // namespace truevec::oracle
