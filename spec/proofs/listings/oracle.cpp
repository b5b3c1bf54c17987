// Lists the formulas of the oracle's vector operations.
#include <utility>

#include "oracle_numbers.hpp"

#define Number listing::Exact
#define Real listing::Exact
#define float listing::Exact
#define double listing::Exact
#define Vec3f Vec3<listing::Exact>
#define Vec3d Vec3<listing::Exact>
#include "oracle/operations.cpp"
#undef Vec3d
#undef Vec3f
#undef double
#undef float
#undef Real
#undef Number

int main() {
  using namespace truevec;
  using listing::define;
  using listing::listed;
  const Vec3 a = listing::vector("a"), b = listing::vector("b"), c = listing::vector("c");
  const listing::Exact s(listing::Symbol("s"));
  define("add a b", [&] { return listed(oracle::add(a, b)); });
  define("subtract a b", [&] { return listed(oracle::subtract(a, b)); });
  define("negate a", [&] { return listed(oracle::negate(a)); });
  define("scale a s", [&] { return listed(oracle::scale(a, s)); });
  define("add_scaled a b s", [&] { return listed(oracle::add_scaled(a, b, s)); });
  define("lerp a b s", [&] { return listed(oracle::lerp(a, b, s)); });
  define("dot a b", [&] { return oracle::dot(a, b); });
  define("cross a b", [&] { return listed(oracle::cross(a, b)); });
  define("triple a b c", [&] { return oracle::triple(a, b, c); });
  define("length_squared a", [&] { return oracle::length_squared(a); });
  define("length a", [&] { return oracle::length(a); });
  define("distance_squared a b", [&] { return oracle::distance_squared(a, b); });
  define("distance a b", [&] { return oracle::distance(a, b); });
  define("normalize a", [&] { return listed(oracle::normalize(a)); });
  define("reflect a b", [&] { return listed(oracle::reflect(a, b)); });
  define("reflect_scaled a b s", [&] { return listed(oracle::reflect_scaled(a, b, s)); });
  define("cos_angle a b", [&] { return oracle::cos_angle(a, b); });
  define("angle a b", [&] { return oracle::angle(a, b); });
  define("triangle_normal a b c", [&] { return listed(oracle::triangle_normal(a, b, c)); });
}
