// Eigen. Its isApprox is relative, so nearly_equal is unsupported. So is triangle_normal:
// Hyperplane::Through promises no orientation, and takes any plane through a sliver's long edge.
#include <Eigen/Geometry>
#include <vector>

#include "adapter.hpp"
#include "description.hpp"

template <class T, int Size>
struct truevec::adapter::Shape<Eigen::Matrix<T, Size, Size>> {
  static constexpr int kCount = Size * Size;
  static auto& number(auto& m, int i) { return m(i % Size, i / Size); }
};

template <class T>
struct truevec::adapter::Shape<Eigen::Quaternion<T>> {
  static constexpr int kCount = 4;
  static auto& number(auto& q, int i) { return q.coeffs()[i]; }
};

template <class T>
struct truevec::adapter::Shape<Eigen::Transform<T, 3, Eigen::Affine>> {
  static constexpr int kCount = 12;
  static auto& number(auto& x, int i) { return x(i % 3, i / 3); }
};

template <class T>
struct truevec::adapter::Shape<Eigen::AlignedBox<T, 3>> {
  static constexpr int kCount = 6;
  static auto& number(auto& box, int i) { return (i < 3 ? box.min() : box.max())[i % 3]; }
};

namespace {

using Adapter = truevec::adapter::Adapter<Eigen::Vector3f, Eigen::Vector3d>;

template <class T>
auto as_columns(const std::vector<Eigen::Matrix<T, 3, 1>>& list) {
  return Eigen::Matrix<T, 3, Eigen::Dynamic>::Map(list.empty() ? nullptr : list[0].data(), 3,
                                                  static_cast<Eigen::Index>(list.size()));
}

template <class T>
void add_vectors(Adapter& adapter, const std::string& suffix) {
  using Vector = Eigen::Matrix<T, 3, 1>;
  using In = const Vector&;
  using List = const std::vector<Vector>&;
  adapter.on("add" + suffix, [](In a, In b) -> Vector { return a + b; });
  adapter.on("subtract" + suffix, [](In a, In b) -> Vector { return a - b; });
  adapter.on("negate" + suffix, [](In v) -> Vector { return -v; });
  adapter.on("scale" + suffix, [](In v, T s) -> Vector { return v * s; });
  adapter.on("add_scaled" + suffix, [](In a, In b, T s) -> Vector { return a + b * s; });
  adapter.on("dot" + suffix, [](In a, In b) { return a.dot(b); });
  adapter.on("cross" + suffix, [](In a, In b) -> Vector { return a.cross(b); });
  adapter.on("triple" + suffix, [](In a, In b, In c) {
    return (Eigen::Matrix<T, 3, 3>() << a, b, c).finished().determinant();
  });
  adapter.on("length_squared" + suffix, [](In v) { return v.squaredNorm(); });
  adapter.on("length" + suffix, [](In v) { return v.norm(); });
  adapter.on("normalize" + suffix, [](In v) -> Vector { return v.normalized(); });
  adapter.on("is_valid" + suffix, [](In v) { return v.allFinite(); });
  adapter.on("divide" + suffix, [](In v, T s) -> Vector { return v / s; });
  // A line and a plane through the origin. Each requires a unit vector.
  adapter.on("project" + suffix, [](In v, In n) -> Vector {
    return Eigen::ParametrizedLine<T, 3>(Vector::Zero(), n.normalized()).projection(v);
  });
  adapter.on("reject" + suffix, [](In v, In n) -> Vector {
    return Eigen::Hyperplane<T, 3>(n.normalized(), T{0}).projection(v);
  });
  adapter.on("sum" + suffix, [](List list) -> Vector { return as_columns(list).rowwise().sum(); });
  adapter.on("mean" + suffix,
             [](List list) -> Vector { return as_columns(list).rowwise().mean(); });
}

template <class T>
void add_rotations(Adapter& adapter, const std::string& suffix) {
  using Vector = Eigen::Matrix<T, 3, 1>;
  using Quaternion = Eigen::Quaternion<T>;
  using In = const Quaternion&;
  adapter.on("rotate" + suffix, [](In q, const Vector& v) { return q * v; });
  adapter.on("quaternion_product" + suffix, [](In q, In r) { return q * r; });
  adapter.on("quaternion_normalize" + suffix, [](In q) { return q.normalized(); });
  adapter.on("quaternion_inverse" + suffix, [](In q) { return q.inverse(); });
  adapter.on("quaternion_angle" + suffix, [](In q, In r) { return q.angularDistance(r); });
  adapter.on("quaternion_to_matrix" + suffix, [](In q) { return q.toRotationMatrix(); });
  adapter.on("matrix_to_quaternion" + suffix,
             [](const Eigen::Matrix<T, 3, 3>& m) { return Quaternion(m); });
  adapter.on("rotation_between" + suffix,
             [](const Vector& a, const Vector& b) { return Quaternion::FromTwoVectors(a, b); });
  // AngleAxis requires a unit axis.
  adapter.on("from_axis_angle" + suffix, [](const Vector& n, T angle) {
    return Quaternion(Eigen::AngleAxis<T>(angle, n.normalized()));
  });
}

template <class T>
void add_matrices(Adapter& adapter, const std::string& suffix) {
  using Vector = Eigen::Matrix<T, 3, 1>;
  using Matrix = Eigen::Matrix<T, 3, 3>;
  using Transform = Eigen::Transform<T, 3, Eigen::Affine>;
  using Matrix4 = Eigen::Matrix<T, 4, 4>;
  adapter.on("transform_vector" + suffix,
             [](const Matrix& m, const Vector& v) -> Vector { return m * v; });
  adapter.on("matrix_product" + suffix,
             [](const Matrix& m, const Matrix& n) -> Matrix { return m * n; });
  adapter.on("matrix_inverse" + suffix, [](const Matrix& m) -> Matrix { return m.inverse(); });
  adapter.on("transform_point" + suffix,
             [](const Transform& x, const Vector& v) -> Vector { return x * v; });
  adapter.on(
      "transform_box_outward" + suffix,
      [](const Transform& x, const Eigen::AlignedBox<T, 3>& box) { return box.transformed(x); });
  adapter.on("transform_product" + suffix,
             [](const Transform& x, const Transform& y) -> Transform { return x * y; });
  adapter.on("transform_inverse" + suffix, [](const Transform& x) { return x.inverse(); });
  adapter.on("matrix4_product" + suffix,
             [](const Matrix4& a, const Matrix4& b) -> Matrix4 { return a * b; });
  adapter.on("matrix4_inverse" + suffix, [](const Matrix4& a) -> Matrix4 { return a.inverse(); });
  adapter.on("matrix4_determinant" + suffix, [](const Matrix4& a) { return a.determinant(); });
  adapter.on("project_point" + suffix, [](const Matrix4& a, const Vector& v) -> Vector {
    return (a * v.homogeneous()).hnormalized();
  });
}

template <class T>
void add_operations(Adapter& adapter, const std::string& suffix) {
  add_vectors<T>(adapter, suffix);
  add_rotations<T>(adapter, suffix);
  add_matrices<T>(adapter, suffix);
}

}  // namespace

int main() {
#ifdef EIGEN_PATCH_VERSION  // From Eigen 5, the world version stays 3 and is no part of the name.
  const auto version = {EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION, EIGEN_PATCH_VERSION};
#else
  const auto version = {EIGEN_WORLD_VERSION, EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION};
#endif
  Adapter adapter(truevec::adapter::description("Eigen", version));
  add_operations<float>(adapter, "");
  add_operations<double>(adapter, ":f64");
  return adapter.run();
}
