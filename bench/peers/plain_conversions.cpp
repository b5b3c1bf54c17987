// Each conversion as people write it by hand for one pair of frames: swizzle, then multiply by a
// rounded factor. The axes are those of +x-z+y to +x+y+z.
#include <map>

#include <truevec/shapes.hpp>

#include "loops.hpp"

namespace truevec::bench {
namespace {

template <class Out, class In>
struct Plain {
  using V = Vec3<In>;
  using Wider = decltype(Out() * In());

  static Out times(Wider x, Factor k) { return static_cast<Out>(x * static_cast<Wider>(k.value)); }
  static Vec3<Out> position(V v, Factor k) {
    return {times(v.x, k), times(-v.z, k), times(v.y, k)};
  }
  static Vec3<Out> direction(V v) { return position(v, {1}); }
  static Vec3<Out> opposite(V v) { return position(v, {-1}); }
  static Matrix3<Out> matrix(const Matrix3<In>& m) {
    return {direction(m.x), opposite(m.z), direction(m.y)};
  }
  static Box<Out> box(const Box<In>& b, Factor k) {
    return {position({b.min.x, b.min.y, b.max.z}, k), position({b.max.x, b.max.y, b.min.z}, k)};
  }
  static Quaternion<Out> quaternion(Quaternion<In> q, Factor k) {
    return {times(q.x, k), times(-q.z, k), times(q.y, k), times(q.w, k)};
  }

  static PeerLoops find(std::string_view stem) {
    static const std::map<std::string_view, PeerLoops> kLoops{
        {"convert_distance", loops([](In s, Factor k) { return times(s, k); })},
        {"convert_area", loops([](In s, Factor k) { return times(s, {k.value * k.value}); })},
        {"convert_position", loops([](V v, Factor k) { return position(v, k); })},
        {"convert_to_local", loops([](V v, V o, Factor k) {
           return position({v.x - o.x, v.y - o.y, v.z - o.z}, k);
         })},
        {"convert_to_world", loops([](V v, V o, Factor k) {
           const Vec3<Out> p = position(v, k);
           return Vec3<Out>{p.x + static_cast<Out>(o.x), p.y + static_cast<Out>(o.y),
                            p.z + static_cast<Out>(o.z)};
         })},
        {"convert_direction", loops([](V v) { return direction(v); })},
        {"convert_axial", loops([](V v) { return direction(v); })},
        {"convert_extents", loops([](V v, Factor k) {
           return position({v.x, v.y, -v.z}, k);
         })},
        {"convert_box", loops([](Box<In> b, Factor k) { return box(b, k); })},
        {"convert_box_outward", loops([](Box<In> b, Factor k) { return box(b, k); })},
        {"convert_triangle", loops([](Triangle<In> t, Factor k) {
           return Triangle<Out>{position(t.a, k), position(t.b, k), position(t.c, k)};
         })},
        {"convert_quaternion", loops([](Quaternion<In> q) { return quaternion(q, {1}); })},
        {"convert_matrix", loops([](Matrix3<In> m) { return matrix(m); })},
        {"convert_transform", loops([](Transform<In> t, Factor k) {
           return Transform<Out>{matrix(t.matrix), position(t.translation, k)};
         })},
        {"convert_attitude", loops([](Quaternion<In> q) {
           return quaternion({q.x + q.w, q.y + q.z, q.z - q.y, q.w - q.x}, {0.7071067811865476});
         })},
    };
    return kLoops.at(stem);
  }
};

}  // namespace

PeerLoops plain_conversion_loops(std::string_view stem, bool from_double, bool to_double) {
  if (from_double)
    return to_double ? Plain<double, double>::find(stem) : Plain<float, double>::find(stem);
  return to_double ? Plain<double, float>::find(stem) : Plain<float, float>::find(stem);
}

}  // namespace truevec::bench
