#include "conformance/generate/conversions.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "conformance/catalogue/frames.hpp"
#include "conformance/generate/near.hpp"
#include "oracle/to_digits.hpp"

namespace truevec::conformance {
namespace {

// With exactly this many bits.
std::int64_t random_integer(int bits, Random& random) {
  return static_cast<std::int64_t>((random.bits() | std::uint64_t{1} << 63) >> (64 - bits));
}

oracle::Number exact_integer(std::int64_t value) { return {false, value, 0}; }

Scale everyday_scale(Random& random) {
  static const std::array kScales{Scale(1),         Scale(1),         Scale(100),
                                  Scale(100),       Scale(1000),      Scale(1, 100),
                                  Scale(5000, 127), Scale(1250, 381), Scale(3937, 100),
                                  Scale(32),        Scale(3),         Scale::from_float(0.01f)};
  return kScales.at(random.bits() % kScales.size());
}

Scale draw_scale(Family family, Random& random) {
  if ((family != Family::kWide && family != Family::kCancel) || random.one_in(2))
    return everyday_scale(random);
  const int bits = random.integer(2, 62);
  const std::int64_t numerator = random_integer(bits, random);
  return {numerator,
          random_integer(family == Family::kWide ? random.integer(2, 62) : bits, random)};
}

Scale scale_near_one(Format format, Random& random) {
  constexpr std::int64_t kOne = std::int64_t{1} << 60;
  return {kOne + static_cast<std::int64_t>(near_distance(format, random) * 0x1p60), kOne};
}

// A body is as left- or right-handed as its world, or its attitude would be no rotation.
std::shared_ptr<const Frames> with_bodies(const Operation& operation, std::vector<Frame> frames,
                                          Random& random) {
  while (frames.size() < operation.frame_count) {
    const Frame body = frame_number(random.integer(0, 47));
    if (body.is_right_handed() == frames[frames.size() - 2].is_right_handed())
      frames.push_back(body);
  }
  return std::make_shared<const Frames>(std::move(frames));
}

// The ratio n / d with x n - m d = 1 or -1, for coprime x and m. Then x n / d is within 1 / d of m.
Scale ratio_that_nearly_takes(std::int64_t x, std::int64_t m, Random& random) {
  std::array<std::int64_t, 3> previous{x, 1, 0}, current{m, 0, 1};  // Each is x a + m b, a, b.
  while (current[0] != 0) {
    const std::int64_t times = previous[0] / current[0];
    for (std::size_t i = 0; i < 3; ++i) previous[i] -= times * current[i];
    std::swap(previous, current);
  }
  const std::int64_t side = random.one_in(2) ? 1 : -1;
  const std::int64_t more =
      1 + random_integer(random.integer(1, 60 - static_cast<int>(std::bit_width(
                                                    static_cast<std::uint64_t>(std::max(x, m))))),
                         random);
  return {side * previous[1] + more * m, more * x - side * previous[2]};
}

// Ties that no everyday scale comes near: the scale is made for the number.
Scale make_tie_by_scale(Request& request, Random& random) {
  const Operation& operation = *request.operation;
  const std::int64_t x = random_integer(precision_of(operation.argument_format), random);
  // A midpoint, or a float where the rounding is outward.
  std::int64_t m = random_integer(precision_of(operation.result_format) +
                                      (operation.stem() == "convert_box_outward" ? 0 : 1),
                                  random) |
                   1;
  while (std::gcd(x, m) != 1) m += 2;
  const bool has_origin = operation.parameters.size() == 2;
  for (std::size_t i = 0; i < request.arguments.size(); ++i) {
    const double unit = random.power_of_two(-50, -20);
    request.arguments[i] =
        nearest_value(has_origin && i >= 3 ? 0 : static_cast<double>(x) * unit * random.sign(),
                      operation.argument_format);
  }
  if (operation.stem() == "convert_area") {
    const oracle::Digits root =
        digits_over_root(exact_integer(m), exact_integer(m) * exact_integer(x));  // sqrt(m / x)
    return {static_cast<std::int64_t>(root.leading >> 1), std::int64_t{1} << 62};
  }
  return random.one_in(4) ? Scale(m, x) : ratio_that_nearly_takes(x, m, random);
}

// Moves the last argument that the first result depends on, until that result is zero
// or, if `to_midpoint`, the next rounding boundary. The closer it starts, the closer it ends.
void steer(Request& request, bool to_midpoint) {
  const Operation& operation = *request.operation;
  const auto result = [&] { return operation.oracle(request).front().exact; };
  Request probe = request;
  std::fill(probe.arguments.begin(), probe.arguments.end(), Value(operation.argument_format, 0));
  for (std::size_t i = request.arguments.size(); i-- > 0;) {
    probe.arguments[i] = nearest_value(1, operation.argument_format);
    const auto slope = operation.oracle(probe).front().exact.rounded<double>();
    if (slope == 0) continue;
    const Value before = std::exchange(request.arguments[i], Value(operation.argument_format, 0));
    if (result().leading == 0) request.arguments[i] = before;  // It is the only one.
    const oracle::Digits now = result();
    const bool to_float = operation.result_format == Format::kBinary32;
    const double half_ulp =
        std::ldexp(0.5, to_float ? now.ulp_exponent<float>() : now.ulp_exponent<double>());
    const double miss =
        to_midpoint
            ? now.excess_over(to_float ? now.rounded<float>() : now.rounded<double>()) - half_ulp
            : now.rounded<double>();
    request.arguments[i] =
        nearest_value(request.arguments[i].to_double() - miss / slope, operation.argument_format);
    return;
  }
}

// Most boxes are not empty.
void sort_corners(Values& box, Random& random) {
  if (random.one_in(10)) return;
  for (std::size_t i = 0; i < 3; ++i) {
    if (box[i].to_double() > box[i + 3].to_double()) std::swap(box[i], box[i + 3]);
  }
}

void normalize_quaternion(Values& q) {
  double squared = 0;
  for (const Value& value : q) squared += value.to_double() * value.to_double();
  for (Value& value : q)
    value = nearest_value(value.to_double() / std::sqrt(squared), value.format);
}

}  // namespace

Frame frame_number(int number, Scale scale) {
  const int right = number / 16, front = (right + 1 + number / 8 % 2) % 3, up = 3 - right - front;
  return {static_cast<Axis>(2 * right + number % 2), static_cast<Axis>(2 * front + number / 2 % 2),
          static_cast<Axis>(2 * up + number / 4 % 2), scale};
}

void adapt_to_conversion(Request& request, Family family,
                         const std::shared_ptr<const Frames>& fixed, Random& random) {
  const Operation& operation = *request.operation;
  const bool is_box = operation.stem().starts_with("convert_box");
  const bool adds = operation.parameters.size() == 2 || operation.frame_count == 4;
  const bool tie_by_scale = family == Family::kTie && !fixed &&
                            operation.habits.mesh_part == MeshPart::kCorners && random.one_in(2);

  std::vector<Frame> frames = fixed ? fixed->list() : std::vector<Frame>();
  while (frames.size() < 2) {
    Scale scale = draw_scale(family, random);
    if (family == Family::kNear && !frames.empty() && random.one_in(2)) {
      frames.front() = frame_number(random.integer(0, 47));
      scale = scale_near_one(operation.argument_format, random);
    }
    if (tie_by_scale) scale = frames.empty() ? Scale() : make_tie_by_scale(request, random);
    frames.push_back(frame_number(random.integer(0, 47), scale));
  }
  frames.resize(std::min(frames.size(), operation.frame_count));
  const bool fits = fixed && fixed->list().size() == operation.frame_count;
  request.frames = fits ? fixed : with_bodies(operation, frames, random);

  if (family == Family::kUnit && operation.argument_count == 4)
    normalize_quaternion(request.arguments);
  if (family == Family::kTie && !tie_by_scale && !is_box) steer(request, /*to_midpoint=*/true);
  if (family == Family::kCancel && adds) steer(request, /*to_midpoint=*/false);
  if (is_box) sort_corners(request.arguments, random);
}

}  // namespace truevec::conformance
