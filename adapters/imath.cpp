// Imath. Its reflect normalizes the normal, where ours uses it as given. No negation makes the two
// agree unless the normal's length is exactly 1, so reflect is unsupported. So is quaternion_angle:
// angle4D is half of it, and tells q from -q.
//
// Imath multiplies a row vector by a matrix. Our columns are its rows, and products are reversed.
#include <Imath/ImathBoxAlgo.h>
#include <Imath/ImathFun.h>
#include <Imath/ImathMatrixAlgo.h>
#include <Imath/ImathPlane.h>
#include <Imath/ImathQuat.h>
#include <Imath/ImathVec.h>
#include <Imath/ImathVecAlgo.h>

#include <optional>
#include <stdexcept>

#include "adapter.hpp"
#include "description.hpp"

namespace {

// A 4x4 matrix, of which a case has only the affine part.
template <class T>
struct Transform {
  Imath::Matrix44<T> matrix;
};

}  // namespace

template <class T>
struct truevec::adapter::Shape<Imath::Quat<T>> {
  static constexpr int kCount = 4;
  static auto& number(auto& q, int i) { return i < 3 ? q.v[i] : q.r; }
};

template <class T>
struct truevec::adapter::Shape<Imath::Matrix33<T>> {
  static constexpr int kCount = 9;
  static auto& number(auto& m, int i) { return m[i / 3][i % 3]; }
};

template <class T>
struct truevec::adapter::Shape<Imath::Matrix44<T>> {
  static constexpr int kCount = 16;
  static auto& number(auto& m, int i) { return m[i / 4][i % 4]; }
};

template <class T>
struct truevec::adapter::Shape<Transform<T>> {
  static constexpr int kCount = 12;
  static auto& number(auto& x, int i) { return x.matrix[i / 3][i % 3]; }
};

template <class T>
struct truevec::adapter::Shape<Imath::Box<Imath::Vec3<T>>> {
  static constexpr int kCount = 6;
  static auto& number(auto& box, int i) { return (i < 3 ? box.min : box.max)[i % 3]; }
};

namespace {

using Adapter = truevec::adapter::Adapter<Imath::V3f, Imath::V3d>;

// Unless it is asked to throw, it inverts a singular matrix to the identity.
template <class Result, class Matrix>
std::optional<Result> inverse_of(const Matrix& m) {
  try {
    return Result{m.inverse(true)};
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

template <class T>
void add_vectors(Adapter& adapter, const std::string& suffix) {
  using In = const Imath::Vec3<T>&;
  adapter.on("add" + suffix, [](In a, In b) { return a + b; });
  adapter.on("subtract" + suffix, [](In a, In b) { return a - b; });
  adapter.on("negate" + suffix, [](In v) { return -v; });
  adapter.on("scale" + suffix, [](In v, T s) { return v * s; });
  adapter.on("add_scaled" + suffix, [](In a, In b, T s) { return a + b * s; });
  adapter.on("lerp" + suffix, [](In a, In b, T t) { return Imath::lerp(a, b, t); });
  adapter.on("dot" + suffix, [](In a, In b) { return a.dot(b); });
  adapter.on("cross" + suffix, [](In a, In b) { return a.cross(b); });
  adapter.on("length_squared" + suffix, [](In v) { return v.length2(); });
  adapter.on("length" + suffix, [](In v) { return v.length(); });
  adapter.on("normalize" + suffix, [](In v) { return v.normalized(); });
  // These two take the axis first.
  adapter.on("reject" + suffix, [](In v, In n) { return Imath::orthogonal(n, v); });
  adapter.on("project" + suffix, [](In v, In n) { return Imath::project(n, v); });
  adapter.on("triangle_normal" + suffix,
             [](In a, In b, In c) { return Imath::Plane3<T>(a, b, c).normal; });
  adapter.on("nearly_equal" + suffix, [](In a, In b, T t) { return a.equalWithAbsError(b, t); });
  adapter.on("divide" + suffix, [](In v, T s) { return v / s; });
}

template <class T>
void add_rotations(Adapter& adapter, const std::string& suffix) {
  using Vector = Imath::Vec3<T>;
  using Quaternion = Imath::Quat<T>;
  using In = const Quaternion&;
  adapter.on("rotate" + suffix, [](In q, const Vector& v) { return q.rotateVector(v); });
  adapter.on("quaternion_product" + suffix, [](In q, In r) { return q * r; });
  adapter.on("quaternion_normalize" + suffix, [](In q) { return q.normalized(); });
  adapter.on("quaternion_inverse" + suffix, [](In q) { return q.inverse(); });
  adapter.on("quaternion_to_matrix" + suffix, [](In q) { return q.toMatrix33(); });
  // It takes only a 4x4 matrix.
  adapter.on("matrix_to_quaternion" + suffix, [](const Imath::Matrix33<T>& m) {
    return Imath::extractQuat(Imath::Matrix44<T>(m, Vector(0)));
  });
  adapter.on("rotation_between" + suffix,
             [](const Vector& a, const Vector& b) { return Quaternion().setRotation(a, b); });
  adapter.on("from_axis_angle" + suffix,
             [](const Vector& n, T angle) { return Quaternion().setAxisAngle(n, angle); });
}

template <class T>
void add_matrices(Adapter& adapter, const std::string& suffix) {
  using Vector = Imath::Vec3<T>;
  using Matrix = Imath::Matrix33<T>;
  using Matrix4 = Imath::Matrix44<T>;
  adapter.on("triple" + suffix, [](const Matrix& m) { return m.determinant(); });
  adapter.on("transform_vector" + suffix, [](const Matrix& m, const Vector& v) { return v * m; });
  adapter.on("matrix_product" + suffix, [](const Matrix& m, const Matrix& n) { return n * m; });
  adapter.on("matrix_inverse" + suffix, [](const Matrix& m) { return inverse_of<Matrix>(m); });
  adapter.on("transform_point" + suffix,
             [](const Transform<T>& x, const Vector& v) { return v * x.matrix; });
  adapter.on("transform_box_outward" + suffix,
             [](const Transform<T>& x, const Imath::Box<Vector>& box) {
               return Imath::affineTransform(box, x.matrix);
             });
  adapter.on("transform_product" + suffix, [](const Transform<T>& x, const Transform<T>& y) {
    return Transform<T>{y.matrix * x.matrix};
  });
  adapter.on("transform_inverse" + suffix,
             [](const Transform<T>& x) { return inverse_of<Transform<T>>(x.matrix); });
  adapter.on("matrix4_product" + suffix, [](const Matrix4& a, const Matrix4& b) { return b * a; });
  adapter.on("matrix4_inverse" + suffix, [](const Matrix4& a) { return inverse_of<Matrix4>(a); });
  adapter.on("matrix4_determinant" + suffix, [](const Matrix4& a) { return a.determinant(); });
  adapter.on("project_point" + suffix, [](const Matrix4& a, const Vector& v) { return v * a; });
}

template <class T>
void add_operations(Adapter& adapter, const std::string& suffix) {
  add_vectors<T>(adapter, suffix);
  add_rotations<T>(adapter, suffix);
  add_matrices<T>(adapter, suffix);
}

}  // namespace

int main() {
  Adapter adapter(truevec::adapter::description(
      "Imath", {IMATH_VERSION_MAJOR, IMATH_VERSION_MINOR, IMATH_VERSION_PATCH}));
  add_operations<float>(adapter, "");
  add_operations<double>(adapter, ":f64");
  return adapter.run();
}
