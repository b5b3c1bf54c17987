// Rotations, matrices and signs on arrays, against GLM's.
#include <random>

#include <truevec/truevec.hpp>

#include "tables.hpp"
#include "workload.hpp"

namespace truevec::bench {
namespace {

// Numbers that are uniform in [-10, 10], for each argument and the result, read as any shape.
class Numbers {
 public:
  Numbers() {
    std::mt19937 random(1);
    std::uniform_real_distribution<float> uniform(-10, 10);
    for (std::vector<float>& array : arrays_) {
      array.resize(kInCache * 16);
      for (float& number : array) number = uniform(random);
    }
  }

  template <class Shape>
  Strided<Shape> many(std::size_t position) {
    return {arrays_.at(position).data(), kInCache, sizeof(Shape)};
  }
  template <class Shape>
  Shape one() {
    Shape shape;
    std::memcpy(&shape, arrays_[0].data(), sizeof shape);
    return shape;
  }
  template <class Shape>
  Strided<Shape> out() {
    return many<Shape>(4);
  }

  PeerArrays for_peers() {
    return {.vectors = {arrays_[0].data(), arrays_[1].data(), arrays_[2].data(), arrays_[3].data()},
            .out = arrays_[4].data(),
            .count = kInCache};
  }

 private:
  std::array<std::vector<float>, 5> arrays_;
};

}  // namespace

Table geometry_table() {
  static Numbers n;
  Table table{"Rotations, matrices and signs",
              "Arrays of 1,024 in floats, against GLM's. *By one* is one quaternion or matrix "
              "against packed "
              "points; the goal is 3.0 for `rotate` and 5.0 for `transform_point`.",
              {"operation", "array ratio", "array ns"}};
  const auto row = [&](const std::string& name, void (*call)(), double goal = INFINITY) {
    const Timing ours = timed("geometry/" + name + "/array", kInCache, call);
    const Timing glm =
        timed("geometry/" + name + "/GLM", kInCache,
              [loop = glm_geometry_peer().at(name).inlined] { loop(n.for_peers()); });
    table.rows.push_back({text(name), ratio_at_most(goal, {ours}, {glm}), nanoseconds({ours})});
  };
  using Q = Quaternion<float>;
  using M = Matrix3<float>;
  using A = Matrix4<float>;
  using V = Vec3f;
  row(
      "rotate, by one", [] { (void)rotate(n.one<Q>(), n.many<V>(1), n.out<V>()); }, 3);
  row("rotate", [] { (void)rotate(n.many<Q>(0), n.many<V>(1), n.out<V>()); });
  row(
      "transform_point, by one",
      [] { (void)transform_point(n.one<Transform<float>>(), n.many<V>(1), n.out<V>()); }, 5);
  row("project_point, by one", [] { (void)project_point(n.one<A>(), n.many<V>(1), n.out<V>()); });
  row("quaternion_product",
      [] { (void)quaternion_product(n.many<Q>(0), n.many<Q>(1), n.out<Q>()); });
  row("matrix_inverse", [] { (void)matrix_inverse(n.many<M>(0), n.out<M>()); });
  row("matrix4_product", [] { (void)matrix4_product(n.many<A>(0), n.many<A>(1), n.out<A>()); });
  row("matrix4_inverse", [] { (void)matrix4_inverse(n.many<A>(0), n.out<A>()); });
  row("orientation", [] {
    (void)orientation(n.many<V>(0), n.many<V>(1), n.many<V>(2), n.many<V>(3), n.out<Sign>());
  });
  return table;
}

}  // namespace truevec::bench
