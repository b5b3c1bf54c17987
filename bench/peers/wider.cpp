// Computes in a type that is wider than a double, and rounds the result to one.
#include <cmath>

#include <qd/dd_real.h>
#include <truevec/vec3.hpp>

#include "loops.hpp"

namespace truevec::bench {
namespace {

struct InLongDouble {
  static long double product(double a, double b) { return static_cast<long double>(a) * b; }
  static long double root(long double a) { return std::sqrt(a); }
  static double rounded(long double a) { return static_cast<double>(a); }
};

struct InPairs {
  static dd_real product(double a, double b) { return dd_real::mul(a, b); }
  static dd_real root(const dd_real& a) { return sqrt(a); }
  static double rounded(const dd_real& a) { return to_double(a); }
};

template <class Wide>
auto wide_dot(Vec3d a, Vec3d b) {
  return Wide::product(a.x, b.x) + Wide::product(a.y, b.y) + Wide::product(a.z, b.z);
}

template <class Wide>
double wide_minor(double a, double b, double c, double d) {
  return Wide::rounded(Wide::product(a, b) - Wide::product(c, d));
}

template <class Wide>
const Peer& wider_peer() {
  static const Peer kPeer{
      {"dot", loops([](Vec3d a, Vec3d b) { return Wide::rounded(wide_dot<Wide>(a, b)); })},
      {"cross", loops([](Vec3d a, Vec3d b) {
         return Vec3d{wide_minor<Wide>(a.y, b.z, a.z, b.y), wide_minor<Wide>(a.z, b.x, a.x, b.z),
                      wide_minor<Wide>(a.x, b.y, a.y, b.x)};
       })},
      {"length", loops([](Vec3d v) { return Wide::rounded(Wide::root(wide_dot<Wide>(v, v))); })},
      {"normalize", loops([](Vec3d v) {
         const auto factor = 1.0 / Wide::root(wide_dot<Wide>(v, v));
         return Vec3d{Wide::rounded(factor * v.x), Wide::rounded(factor * v.y),
                      Wide::rounded(factor * v.z)};
       })},
  };
  return kPeer;
}

}  // namespace

const Peer& long_double_peer() { return wider_peer<InLongDouble>(); }
const Peer& qd_peer() { return wider_peer<InPairs>(); }

}  // namespace truevec::bench
