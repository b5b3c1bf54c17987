#include "conformance/generate/recipes.hpp"

#include <algorithm>
#include <map>
#include <numbers>

#include "conformance/generate/request.hpp"

namespace truevec::conformance {
namespace recipes {
namespace {

double ordinary(Random& random) { return single(random.signed_magnitude(-8, 8)); }

Vec3d ordinary_vector(Random& random) {
  return three_of([&] { return ordinary(random); });
}

// Zero, for an exact tie, or a share of `size` from the edge of binary64's precision down.
double nudge(Random& random, double size) {
  return random.one_in(4) ? 0 : size * random.signed_magnitude(-75, -48);
}

// The same, for a term that will be squared or multiplied by another.
double half_nudge(Random& random, double size) {
  return random.one_in(6) ? 0 : size * random.signed_magnitude(-38, -24);
}

// p q is a midpoint, and small_p small_q moves it by a hair.
struct Factors {
  double p = 0, q = 0, small_p = 0, small_q = 0;
};

Factors midpoint_factors(Random& random) {
  Factors factors;
  if (random.one_in(32)) {  // The midpoint (2^25 - 1) 2^103, where results start to overflow.
    factors = {.p = 18631 * 0x1p51, .q = 1801 * 0x1p52};
  } else if (random.one_in(12)) {  // An odd multiple of 2^-150, between two subnormals.
    factors = {.p = random.odd(1, 4095) * 0x1p-75, .q = random.odd(1, 63) * 0x1p-75};
  } else {  // An odd number of 25 bits.
    const int q = random.odd(3, 4095);
    const int p = random.odd((1 << 24) / q + 1, (1 << 25) / q);
    factors = {.p = p * random.power_of_two(-30, 0), .q = q * random.power_of_two(-20, 0)};
  }
  factors.p *= random.sign();
  factors.small_p = half_nudge(random, factors.p);
  factors.small_q = half_nudge(random, factors.q);
  return factors;
}

// The largest float whose square is at most `square`, and so leaves a remainder that is not
// negative.
double root_below(double square) {
  const double root = std::sqrt(std::max(square, 0.0));
  return std::floor(root / float_ulp(root)) * float_ulp(root);
}

// Each component takes up what the one before left over, which gains 23 bits a time.
Vec3d with_squared_length(double square) {
  const double x = root_below(square);
  const double y = root_below(square - x * x);
  return {x, y, std::sqrt(std::max((square - x * x) - y * y, 0.0))};
}

// (x, y, z) with (y^2 + z^2) / x^2 within 2^-46 of `tangent_squared`. The smaller that is, the
// closer the cosine comes to its target.
Vec3d with_slope(Random& random, double tangent_squared) {
  const double x = std::abs(ordinary(random));
  const Vec3d sideways = with_squared_length(tangent_squared * (x * x));
  return {x, sideways.x, single(std::sqrt(sideways.y * sideways.y + sideways.z * sideways.z))};
}

// x / length is a hair from `cosine`, which is in (0, 1) and has at most 26 bits.
Vec3d with_cosine(Random& random, double cosine) {
  return with_slope(random, (1 - cosine * cosine) / (cosine * cosine));
}

Vec3d with_midpoint_cosine(Random& random) {
  return with_cosine(random, midpoint_near(1 - random.magnitude(-25, -2)));
}

// (3k, 4k), whose length 5k is a midpoint.
Vec3d pythagorean(Random& random) {
  const double odd = random.odd((1 << 24) / 5 + 1, (1 << 24) / 3);
  const double k = odd * random.power_of_two(-40, 0);
  return {3 * k, 4 * k, half_nudge(random, k)};
}

// Two points whose difference is exactly v, once it is rounded.
Inputs points_apart(Random& random, Vec3d v) {
  const double step = float_ulp(v.x);
  const double shift =
      std::copysign(std::floor(random.uniform(0, 1) * std::abs(v.x) / step) * step, v.x);
  return {.a = {single(v.x) - shift, v.y, 0}, .b = {-shift, 0, -v.z}};
}

// For |x| <= 1/2, where 12 terms of each series leave less than 2^-100.
double tangent(double x) {
  double sine = 1, cosine = 1;
  for (int n = 24; n > 0; n -= 2) {
    sine = 1 - sine * x * x / (n * (n + 1));
    cosine = 1 - cosine * x * x / (n * (n - 1));
  }
  return x * sine / cosine;
}

// For `subtract` too: a - b is as near a tie.
Inputs add(Random& random) {
  const Vec3d a = ordinary_vector(random);
  const auto half_ulp = [&](double of) {
    const double near_one = random.pick({1.0, 1 + 0x1p-23, 1 - 0x1p-24});
    return float_ulp(of) / 2 * near_one * random.sign();
  };
  return {.a = a, .b = {half_ulp(a.x), half_ulp(a.y), half_ulp(a.z)}};
}

Inputs scale(Random& random) {
  const Factors f = midpoint_factors(random);
  return {.a = {f.p, ordinary(random), f.small_p}, .s = f.q};
}

Inputs add_scaled(Random& random) {
  if (random.one_in(2)) {
    const Factors f = midpoint_factors(random);
    return {.a = {nudge(random, f.p * f.q), ordinary(random), 0}, .b = {f.p, 0, f.p}, .s = f.q};
  }
  // (1 + e) (1 - e) of half a unit in the last place, which may be a subnormal's.
  const double a = single(random.one_in(4) ? random.magnitude(-135, -120) : ordinary(random));
  const double e = random.integer(1, 8) * 0x1p-23;
  const double s = std::ldexp(1.0, std::ilogb(float_ulp(a)) / 2);
  const double b = float_ulp(a) / 2 / s * (1 + e);
  return {.a = {a, a, ordinary(random)}, .b = {b, -b, b}, .s = s * (1 - e)};
}

Inputs lerp(Random& random) {
  if (random.one_in(3))
    return {.a = ordinary_vector(random), .b = ordinary_vector(random), .s = 0.5};
  const Factors f = midpoint_factors(random);
  const double start = nudge(random, std::min(std::abs(f.p), std::abs(f.p * f.q)));
  return {.a = {start, ordinary(random), 0}, .b = {f.p, ordinary(random), f.p}, .s = f.q};
}

Inputs dot(Random& random) {
  const Factors f = midpoint_factors(random);
  if (random.one_in(3)) {  // The midpoint is all that is left of terms that cancel.
    const double large = single(f.p * random.magnitude(1, 40));
    return {.a = {large, f.p, -large}, .b = {f.q, f.q, f.q}};
  }
  return {.a = {f.p, f.small_p, 0}, .b = {f.q, f.small_q, ordinary(random)}};
}

Inputs cross(Random& random) {
  const Factors f = midpoint_factors(random);
  return {.a = {ordinary(random), f.p, f.small_p}, .b = {ordinary(random), f.small_q, f.q}};
}

Inputs triple(Random& random) {
  const Factors f = midpoint_factors(random);
  return {.a = {f.p, ordinary(random), f.small_p},
          .b = {0, 1, 0},
          .c = {-f.small_q, ordinary(random), f.q}};
}

Inputs length_squared(Random& random) {
  if (random.one_in(3)) {
    const double odd = random.odd(4097, 5791);  // Its square has 25 bits.
    const double x = odd * random.power_of_two(-30, 10);
    return {.a = {x, half_nudge(random, x), 0}};
  }
  const double square =
      random.one_in(8) ? random.magnitude(-150, -120) : random.magnitude(-40, 127);
  return {.a = with_squared_length(midpoint_near(square))};
}

Inputs length(Random& random) {
  if (random.one_in(3)) return {.a = pythagorean(random)};
  const double size =
      midpoint_near(random.one_in(8) ? random.magnitude(-135, 127) : random.magnitude(-20, 20));
  return {.a = with_squared_length(size * size)};
}

Inputs distance_squared(Random& random) { return points_apart(random, length_squared(random).a); }

Inputs distance(Random& random) {
  if (!random.one_in(3)) return points_apart(random, length(random).a);
  const Inputs sum = add(random);  // Along an axis, the distance is a difference.
  return {.a = {sum.a.x, half_nudge(random, sum.a.x), sum.a.z}, .b = {sum.b.x, 0, sum.a.z}};
}

Inputs normalize(Random& random) {
  // An odd subnormal over a length a hair above 2.
  if (random.one_in(8)) return {.a = {2, random.odd(1, 999) * 0x1p-149, half_nudge(random, 1)}};
  return {.a = with_midpoint_cosine(random)};
}

Inputs reflect(Random& random) {
  const Factors f = midpoint_factors(random);  // The first component is -(q + a hair) p.
  return {.a = {0, f.q, f.small_q}, .b = {f.p, 0.5, half_nudge(random, 1)}};
}

Inputs reflect_scaled(Random& random) {
  if (random.one_in(2)) {
    Inputs inputs = reflect(random);
    inputs.s = random.power_of_two(-3, 3);
    return inputs;
  }
  const Factors f = midpoint_factors(random);  // The normal all but misses the first component.
  return {.a = {f.p, f.small_p, 0}, .b = {half_nudge(random, 1), 1, 0}, .s = f.q};
}

Inputs project(Random& random) {
  const Inputs sum = add(random);  // Onto a diagonal, the projection is a mean.
  const double k = ordinary(random);
  return {.a = {sum.a.x, sum.b.x, half_nudge(random, sum.a.x)}, .b = {k, k, half_nudge(random, k)}};
}

Inputs projection_length(Random& random) {
  if (random.one_in(3)) return {.a = pythagorean(random), .b = {3, 4, half_nudge(random, 1)}};
  return {.a = {random.power_of_two(-8, 8), 0, 0}, .b = with_midpoint_cosine(random)};
}

Inputs cos_angle(Random& random) {
  return {.a = {ordinary(random), 0, 0}, .b = with_midpoint_cosine(random)};
}

Inputs angle(Random& random) {
  if (random.one_in(8)) {  // atan(t) is a hair below t, which is a midpoint.
    const double y = single(random.magnitude(-149, -28));
    return {.a = {2, -float_ulp(y), 0}, .b = {2, 2 * y, 0}};
  }
  // A midpoint near a right or a straight angle, whose small offset binary64 can hold well.
  constexpr double kPiTail = 0x1.1a62633145c07p-53;
  const double turns = random.pick({0.5, 1.0});
  const double near = turns * std::numbers::pi -
                      (turns == 1 ? random.magnitude(-21, -2) : random.signed_magnitude(-21, -2));
  const double slope = tangent((turns * std::numbers::pi - midpoint_near(near)) + turns * kPiTail);
  Vec3d b = with_slope(random, turns == 1 ? slope * slope : 1 / (slope * slope));
  if (turns == 1 || slope < 0) b.x = -b.x;
  return {.a = {std::abs(ordinary(random)), 0, 0}, .b = b};
}

Inputs triangle_normal(Random& random) {
  const Vec3d n = with_midpoint_cosine(random);  // These edges have the cross product n.x n.
  return {.b = {-n.y, n.x, 0}, .c = {-n.z, 0, n.x}};
}

Inputs is_normalized(Random& random) {
  const double tolerance =
      single(random.one_in(2) ? random.integer(0, 4096) * 0x1p-23 : random.magnitude(-28, -2));
  const double size = 1 + tolerance * random.sign();
  Vec3d v = with_squared_length(size * size);
  if (v.y == 0) v.y = half_nudge(random, 1);
  return {.a = v, .s = tolerance};
}

Inputs nearly_equal(Random& random) {
  const double tolerance = std::abs(ordinary(random));
  const Vec3d rest = ordinary_vector(random);
  return {.a = {tolerance, rest.y, rest.z},
          .b = {nudge(random, tolerance), rest.y, rest.z},
          .s = tolerance};
}

Inputs within_cone(Random& random) {
  const double side = random.sign();
  if (random.one_in(3)) {  // Parallel, or nearly, against a cosine of 1 or -1.
    const Vec3d a{ordinary(random), ordinary(random), 0};
    return {.a = a, .b = Vec3d{a.x, a.y, half_nudge(random, a.x)} * (2 * side), .s = side};
  }
  if (random.one_in(4)) {  // Perpendicular, or nearly, against a cosine of 0.
    const Vec3d a = ordinary_vector(random);
    return {.a = a, .b = {-a.y, a.x, nudge(random, a.x)}};
  }
  const double cosine = single(1 - random.magnitude(-24, -2));
  return {.a = {side * std::abs(ordinary(random)), 0, 0},
          .b = with_cosine(random, cosine),
          .s = side * cosine};
}

// Random inputs with all their bits set, but for two small components that steer the first result
// to about 2^-60 of a midpoint. Unlike the recipes above, these make every step of a binary64
// evaluation round, so they test its error bound.
Inputs steer_to_midpoint(const Operation& operation, Random& random) {
  Inputs inputs = three_vectors([&] { return random_point(random); });
  inputs.s = random.uniform(1, 2);
  inputs.a.y = inputs.b.z = 0;
  const auto result = [&] {
    return operation.oracle(make_request(operation, inputs)).front().exact;
  };
  const double target = midpoint_near(result().rounded<double>());
  // One secant step with each: the first leaves about 2^-48, which the second takes up.
  for (double* const knob : {&inputs.a.y, &inputs.b.z}) {
    constexpr double kProbe = 0x1p-26;
    const double miss = result().excess_over(target);
    *knob = kProbe;
    const double slope = (result().excess_over(target) - miss) / kProbe;
    *knob = slope == 0 ? 0 : -miss / slope;
  }
  return inputs;
}

// The recipes favour the x axis. Turning and mirroring all vectors alike keeps a tie a tie.
Inputs reoriented(Inputs inputs, Random& random) {
  const int turns = random.integer(0, 2);
  const bool swap = random.one_in(2);
  const Vec3d signs = three_of([&] { return random.sign(); });
  for (Vec3d* v : {&inputs.a, &inputs.b, &inputs.c}) {
    if (swap) std::swap(v->y, v->z);
    for (int turn = 0; turn < turns; ++turn) *v = {v->z, v->x, v->y};
    *v = {v->x * signs.x, v->y * signs.y, v->z * signs.z};
  }
  return inputs;
}

}  // namespace
}  // namespace recipes

std::optional<Habits> habits_in_suite_1(std::string_view name) {
  using enum MeshPart;
  constexpr bool kSteerable = true;
  static const std::map<std::string_view, Habits> kHabits{
      {"add", {recipes::add, kCorners}},
      {"subtract", {recipes::add, kCorners}},
      {"negate", {recipes::scale, kEdges}},
      {"scale", {recipes::scale, kEdges}},
      {"add_scaled", {recipes::add_scaled, kCorners}},
      {"lerp", {recipes::lerp, kCorners}},
      {"dot", {recipes::dot, kEdges, kSteerable}},
      {"cross", {recipes::cross, kEdges}},
      {"triple", {recipes::triple, kEdges, kSteerable}},
      {"length_squared", {recipes::length_squared, kEdges}},
      {"length", {recipes::length, kEdges}},
      {"distance_squared", {recipes::distance_squared, kCorners, kSteerable}},
      {"distance", {recipes::distance, kCorners, kSteerable}},
      {"normalize", {recipes::normalize, kEdges}},
      {"reflect", {recipes::reflect, kEdges, kSteerable}},
      {"reflect_scaled", {recipes::reflect_scaled, kEdges, kSteerable}},
      {"project", {recipes::project, kEdges, kSteerable}},
      {"projection_length", {recipes::projection_length, kEdges, kSteerable}},
      {"cos_angle", {recipes::cos_angle, kEdges, kSteerable}},
      {"angle", {recipes::angle, kEdges, kSteerable}},
      {"triangle_normal", {recipes::triangle_normal, kCorners, kSteerable}},
      {"is_valid", {recipes::scale, kEdges}},
      {"is_normalized", {recipes::is_normalized, kEdges}},
      {"nearly_equal", {recipes::nearly_equal, kCorners}},
      {"within_cone", {recipes::within_cone, kEdges}},
  };
  const auto found = kHabits.find(name);
  return found == kHabits.end() ? std::nullopt : std::optional(found->second);
}

Inputs tie_by_recipe(const Operation& operation, Random& random) {
  const bool steer = operation.habits.steerable && random.one_in(3);
  return recipes::reoriented(
      steer ? recipes::steer_to_midpoint(operation, random) : operation.habits.near_tie(random),
      random);
}

}  // namespace truevec::conformance
