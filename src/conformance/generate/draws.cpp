#include "conformance/generate/draws.hpp"

#include <array>
#include <utility>

namespace truevec::conformance::draws {
namespace {

std::string_view last_parameter(const Operation& operation) {
  return operation.parameters.back().name;
}

int precision_for(const Operation& operation) {
  return precision_of(is_drawn_for_doubles(operation) ? Format::kBinary64 : Format::kBinary32);
}

// A conversion of doubles may return floats, so half of its cases keep to their range.
std::pair<int, int> exponent_range(const Operation& operation, Random& random) {
  if (is_drawn_for_doubles(operation)) return {-1074, 1023};
  if (operation.argument_format == Format::kBinary64 && random.one_in(2)) return {-1074, 1022};
  return {-149, 126};
}

Vec3d with_jitter(Vec3d v, int precision, Random& random) {
  const double share = jitter(precision, random);
  const Vec3d offset = random_point(random) * share;
  return {v.x + v.x * offset.x, v.y + v.y * offset.y, v.z + v.z * offset.z};
}

}  // namespace

double jitter(int precision, Random& random) {
  return random.one_in(4) ? 0 : random.power_of_two(-precision - 2, 1 - precision / 2);
}

bool is_angle(const Parameter& parameter) { return parameter.name == "theta"; }

double everyday_scalar(const Operation& operation, Random& random) {
  const std::string_view name = last_parameter(operation);
  if (name == "t") return random.uniform(0, 1);
  if (name == "tolerance")
    return random.one_in(2) ? random.magnitude(-precision_for(operation) - 3, -10)
                            : random.magnitude(-9, 3);
  if (name == "min_cosine") return random.uniform(-1, 1);
  return is_angle(operation.parameters.back()) ? random.uniform(-7, 7) : random.uniform(-2, 2);
}

Inputs unit(const Operation& operation, Random& random) {
  Inputs inputs = vectors_for(operation, [&] { return random_direction(random); });
  inputs.s = everyday_scalar(operation, random);
  return inputs;
}

Inputs world(const Operation& operation, Random& random) {
  const double far = random.power_of_two(8, precision_for(operation) - 7),
               near = random.power_of_two(-4, 3);
  const Vec3d centre = random_point(random) * far;
  Inputs inputs = vectors_for(operation, [&] { return centre + random_point(random) * near; });
  inputs.s = everyday_scalar(operation, random);
  return inputs;
}

Inputs grid(const Operation& operation, Random& random) {
  const int largest = 2 << precision_for(operation) / 2;  // Its products can be ties.
  const int extent = random.pick({1, 2, 8, 8, 100, largest});
  const auto coordinate = [&] {
    const double size = random.integer(0, extent);
    return size * random.sign();
  };
  Inputs inputs = vectors_for(operation, [&] {
    if (!random.one_in(4)) return three_of(coordinate);
    const auto axis = random.pick<Vec3d>({{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    return axis * random.sign();
  });
  inputs.s = random.integer(-4, 8) / 4.0;
  return inputs;
}

Inputs wide(const Operation& operation, Random& random) {
  const std::pair<int, int> range = exponent_range(operation, random);
  const auto anything = [&] { return random.signed_magnitude(range.first, range.second); };
  const double common = anything();
  // One size for all vectors, one for each vector, or one for each number.
  const int spread = random.integer(0, 2);
  Inputs inputs = vectors_for(operation, [&] {
    if (spread == 2) return three_of(anything);
    const double size = spread == 0 ? common : anything();
    return random_point(random) * size;
  });
  inputs.s = random.one_in(2) ? anything() : everyday_scalar(operation, random);
  return inputs;
}

Inputs cancel(const Operation& operation, Random& random) {
  const bool doubles = is_drawn_for_doubles(operation);
  const auto stored = [&](Vec3d v) { return doubles ? v : single(v); };
  const auto jittered = [&](Vec3d v) { return with_jitter(v, precision_for(operation), random); };
  // A point of the cube has only 52 bits, until it is multiplied.
  const double size = doubles ? random.magnitude(-6, 10) : random.power_of_two(-6, 10);
  Inputs inputs{.a = stored(random_point(random) * size)};
  inputs.s = everyday_scalar(operation, random);
  const int kind = random.integer(0, 4);
  if (kind <= 1) {  // Perpendicular.
    inputs.b = jittered(plain_unit(plain_cross(inputs.a, random_direction(random))));
  } else if (kind == 2 && operation.parameters.size() > 1 && operation.parameters[1].name == "n") {
    // The reflection has a component near zero.
    inputs.b = stored(random_direction(random));
    inputs.a.x = 0;
    inputs.a = inputs.a - inputs.b * (2 * plain_dot(inputs.a, inputs.b));
  } else {  // Parallel, with the scalar that makes a + b s or a + t (b - a) vanish.
    const double k = random.one_in(3) ? random.sign() : random.signed_magnitude(-2, 1);
    inputs.b = jittered(inputs.a * k);
    if (last_parameter(operation) == "s") inputs.s = -1 / k;
    if (last_parameter(operation) == "t" && k != 1) inputs.s = 1 / (1 - k);
  }
  // On the line through a and b: a flat volume, and a sliver of a triangle.
  const auto in_line = [&] {
    const double along = random.uniform(-1, 2);
    return jittered(inputs.a + (stored(inputs.b) - inputs.a) * along);
  };
  inputs.c = in_line();
  // So large that products overflow although what is left of their sum does not.
  const int half_range = doubles ? 512 : 64;
  const double swell = random.one_in(8) ? random.power_of_two(half_range - 6, half_range + 6) : 1;
  const std::array first{inputs.a, inputs.b, inputs.c};
  std::size_t next = 0;
  Inputs swollen = vectors_for(
      operation, [&] { return (next < first.size() ? first.at(next++) : in_line()) * swell; });
  swollen.s = inputs.s;
  return swollen;
}

}  // namespace truevec::conformance::draws
