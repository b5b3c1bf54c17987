#include "conformance/generate/families.hpp"

#include <algorithm>

#include "conformance/generate/conversions.hpp"
#include "conformance/generate/inputs.hpp"
#include "conformance/generate/request.hpp"
#include "conformance/generate/special.hpp"
#include "conformance/generate/steering.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr std::array<std::string_view, 8> kFamilyNames{"unit",   "world", "grid",    "wide",
                                                       "cancel", "tie",   "special", "mesh"};

std::string_view last_parameter(const Operation& operation) {
  return operation.parameters.back().name;
}

// A scalar such as callers pass.
double everyday_scalar(const Operation& operation, Random& random) {
  const std::string_view name = last_parameter(operation);
  if (name == "t") return random.uniform(0, 1);
  if (name == "tolerance")
    return random.one_in(2) ? random.magnitude(-27, -10) : random.magnitude(-9, 3);
  if (name == "min_cosine") return random.uniform(-1, 1);
  return random.uniform(-2, 2);
}

Inputs unit(const Operation& operation, Random& random) {
  Inputs inputs = three_vectors([&] { return random_direction(random); });
  inputs.s = everyday_scalar(operation, random);
  return inputs;
}

Inputs world(const Operation& operation, Random& random) {
  const double far = random.power_of_two(8, 17), near = random.power_of_two(-4, 3);
  const Vec3d centre = random_point(random) * far;
  Inputs inputs = three_vectors([&] { return centre + random_point(random) * near; });
  inputs.s = everyday_scalar(operation, random);
  return inputs;
}

Inputs grid(Random& random) {
  const int extent = random.pick({1, 2, 8, 8, 100, 8192});  // Products of the largest can be ties.
  const auto coordinate = [&] {
    const double size = random.integer(0, extent);
    return size * random.sign();
  };
  Inputs inputs = three_vectors([&] {
    if (!random.one_in(4)) return three_of(coordinate);
    const auto axis = random.pick<Vec3d>({{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    return axis * random.sign();
  });
  inputs.s = random.integer(-4, 8) / 4.0;
  return inputs;
}

Inputs wide(const Operation& operation, Random& random) {
  const bool doubles = operation.argument_format == Format::kBinary64 && random.one_in(2);
  const int least = doubles ? -1074 : -149, most = doubles ? 1022 : 126;
  const auto anything = [&] { return random.signed_magnitude(least, most); };
  const double common = anything();
  // One size for all vectors, one for each vector, or one for each number.
  const int spread = random.integer(0, 2);
  Inputs inputs = three_vectors([&] {
    if (spread == 2) return three_of(anything);
    const double size = spread == 0 ? common : anything();
    return random_point(random) * size;
  });
  inputs.s = random.one_in(2) ? anything() : everyday_scalar(operation, random);
  return inputs;
}

// `v`, moved by anything from nothing to a few thousand units in its last place.
Vec3d jittered(Vec3d v, Random& random) {
  const double share = random.one_in(4) ? 0 : random.power_of_two(-26, -11);
  const Vec3d offset = random_point(random) * share;
  return {v.x + v.x * offset.x, v.y + v.y * offset.y, v.z + v.z * offset.z};
}

Inputs cancel(const Operation& operation, Random& random) {
  const double size = random.power_of_two(-6, 10);
  Inputs inputs{.a = single(random_point(random) * size)};
  inputs.s = everyday_scalar(operation, random);
  const int kind = random.integer(0, 4);
  if (kind <= 1) {  // Perpendicular.
    inputs.b = jittered(plain_unit(plain_cross(inputs.a, random_direction(random))), random);
  } else if (kind == 2 && operation.parameters.size() > 1 && operation.parameters[1].name == "n") {
    // The reflection has a component near zero.
    inputs.b = single(random_direction(random));
    inputs.a.x = 0;
    inputs.a = inputs.a - inputs.b * (2 * plain_dot(inputs.a, inputs.b));
  } else {  // Parallel, with the scalar that makes a + b s or a + t (b - a) vanish.
    const double k = random.one_in(3) ? random.sign() : random.signed_magnitude(-2, 1);
    inputs.b = jittered(inputs.a * k, random);
    if (last_parameter(operation) == "s") inputs.s = -1 / k;
    if (last_parameter(operation) == "t" && k != 1) inputs.s = 1 / (1 - k);
  }
  // On the line through a and b: a flat volume, and a sliver of a triangle.
  const double along = random.uniform(-1, 2);
  inputs.c = jittered(inputs.a + (single(inputs.b) - inputs.a) * along, random);
  // So large that products overflow although what is left of their sum does not.
  const double swell = random.one_in(8) ? random.power_of_two(58, 70) : 1;
  return {inputs.a * swell, inputs.b * swell, inputs.c * swell, inputs.s};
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

Inputs tie(const Operation& operation, Random& random) {
  const bool steer = operation.habits.steerable && random.one_in(3);
  return reoriented(
      steer ? steer_to_midpoint(operation, random) : operation.habits.near_tie(random), random);
}

Inputs corners_of(const Mesh& mesh, std::uint64_t triangle, std::size_t first_corner) {
  std::size_t corner = first_corner;
  return three_vectors([&] {
    const Vec3f v = mesh.vertices[mesh.triangles[triangle % mesh.triangles.size()][corner++ % 3]];
    return Vec3d{v.x, v.y, v.z};
  });
}

Vec3d normal_of(const Inputs& corners) {
  return plain_unit(plain_cross(corners.b - corners.a, corners.c - corners.a));
}

Inputs from_mesh(const Operation& operation, const Mesh& mesh, std::uint64_t position,
                 Random& random) {
  // A prime above any mesh's size, so that a few cases spread out and many cover every triangle.
  constexpr std::uint64_t kStride = 2'654'435'761;
  const std::uint64_t triangle = position % mesh.triangles.size() * kStride;
  const Inputs corners = corners_of(mesh, triangle, static_cast<std::size_t>(random.integer(0, 2)));
  Inputs inputs = corners;
  if (!operation.habits.takes_points) {
    // The triangle's own normal is perpendicular to its edges; the next one's may not be.
    const Vec3d normal = normal_of(random.one_in(2) ? corners : corners_of(mesh, triangle + 1, 0));
    inputs = {.a = corners.b - corners.a, .b = corners.c - corners.a, .c = normal};
    if (operation.parameters.size() > 1 && operation.parameters[1].name == "n") inputs.b = normal;
    if (random.one_in(4)) inputs.a = normal_of(corners);
  }
  inputs.s = random.one_in(4) ? 0.5 : everyday_scalar(operation, random);
  return inputs;
}

Inputs draw(const Operation& operation, Family family, std::uint64_t position, const Mesh* mesh,
            Random& random) {
  switch (family) {
    case Family::kUnit:
      return unit(operation, random);
    case Family::kWorld:
      return world(operation, random);
    case Family::kGrid:
      return grid(random);
    case Family::kWide:
      return wide(operation, random);
    case Family::kCancel:
      return cancel(operation, random);
    case Family::kTie:
      return operation.frame_count == 0 ? tie(operation, random) : unit(operation, random);
    case Family::kMesh:
      return from_mesh(operation, *mesh, position, random);
    case Family::kSpecial:
      break;
  }
  if (random.one_in(3)) return grid(random);
  return random.one_in(2) ? cancel(operation, random) : wide(operation, random);
}

}  // namespace

std::string_view name_of(Family family) {
  return kFamilyNames.at(static_cast<std::size_t>(family));
}

Family family_named(std::string_view name) {
  return static_cast<Family>(index_of_name("family", name, kFamilyNames));
}

Request generate(const Operation& operation, Family family, std::uint64_t seed, std::uint64_t index,
                 const Material& material) {
  Random random(seed, {operation.name, name_of(family)}, index);
  const std::uint64_t position =
      material.mesh == nullptr ? 0 : seed % material.mesh->triangles.size() + index;
  Request request =
      make_request(operation, draw(operation, family, position, material.mesh, random));
  if (operation.frame_count > 0) adapt_to_conversion(request, family, material.frames, random);
  return family == Family::kSpecial ? with_special_values(request, random) : request;
}

}  // namespace truevec::conformance
