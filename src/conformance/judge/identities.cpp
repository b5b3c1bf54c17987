#include "conformance/judge/identities.hpp"

#include <algorithm>
#include <cmath>

#include <truevec/vec3.hpp>

#include "conformance/generate/arguments.hpp"

namespace truevec::conformance {
namespace {

bool is_one_of(const Request& request, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), request.operation->stem()) != names.end();
}

// What swapping the first two arguments multiplies the result by, or 0 if there is no such number.
double symmetry_of(const Request& request) {
  if (is_one_of(request, {"cross", "direction", "orientation", "signed_angle"})) return -1;
  return is_one_of(request, {"dot", "distance", "distance_squared", "cos_angle", "angle",
                             "quaternion_angle"})
             ? 1
             : 0;
}

std::span<const Value> argument_at(const Request& request, std::size_t position) {
  const std::size_t count = request.operation->parameters.front().count;
  return std::span(request.arguments).subspan(position * count, count);
}

Request swapped(const Request& request) {
  Request other = request;
  std::ranges::copy(argument_at(request, 0),
                    std::ranges::copy(argument_at(request, 1), other.arguments.begin()).out);
  return other;
}

// Empty unless the argument is a quaternion or a matrix.
Numbers identity_like(Argument argument) {
  if (argument.shape() == Shape::kQuaternion) return {0, 0, 0, 1};
  if (!argument.is_matrix()) return {};
  std::ranges::fill(argument.numbers, 0);
  for (std::size_t i = 0; i < argument.rows(); ++i) argument.at(i, i) = 1;
  return argument.numbers;
}

Vec3d vector_at(const Values& values, std::size_t first) {
  return {values[first].to_double(), values[first + 1].to_double(), values[first + 2].to_double()};
}

std::optional<Hazard> broken_by_lerp(const Values& arguments, Vec3d result) {
  const Vec3d a = vector_at(arguments, 0), b = vector_at(arguments, 3);
  const double t = arguments.back().to_double();
  if (a == b && result != a) return Hazard::kLerpEqual;
  if ((t == 0 && result != a) || (t == 1 && result != b)) return Hazard::kLerpEnd;
  return std::nullopt;
}

bool misses_axis(const Values& v, const Values& result) {
  const auto is_axis = [](const Value& x, const Value& unit) {
    return unit.to_double() == (x.to_double() == 0 ? 0 : std::copysign(1.0, x.to_double()));
  };
  return std::ranges::count_if(v, [](const Value& x) { return x.to_double() != 0; }) == 1 &&
         !std::ranges::equal(v, result, is_axis);
}

// Where the format holds the exact result.
bool identity_moves(const Request& request, const Values& actual, const Expectation& expectation) {
  if (request.frames || request.operation->parameters.front().shape() == Shape::kVector)
    return false;
  const Argument first = arguments_of(request).front();
  const auto is_held = [](const Expected& each) {
    return !each.exact.has_more && each.exact.excess_over(each.rounded.to_double()) == 0;
  };
  return first.numbers == identity_like(first) && std::ranges::all_of(expectation, is_held) &&
         !std::ranges::equal(actual, rounded_values(expectation), {}, &Value::to_double,
                             &Value::to_double);
}

std::optional<Hazard> broken_anywhere(const Request& request, const Values& actual) {
  const std::string_view name = request.operation->stem();
  const auto is_twice_the_same = [&] {
    return std::ranges::equal(argument_at(request, 0), argument_at(request, 1), {},
                              &Value::to_double, &Value::to_double);
  };
  if (name == "lerp") return broken_by_lerp(request.arguments, vector_at(actual, 0));
  if (name == "cross" && is_twice_the_same() && vector_at(actual, 0) != Vec3d{})
    return Hazard::kCrossSelf;
  if (name.ends_with("normalize") && misses_axis(request.arguments, actual))
    return Hazard::kAxisNormalize;
  if (request.operation->returns_angle() && is_twice_the_same() && actual[0].to_double() != 0)
    return Hazard::kSelfAngle;
  if (name == "cos_angle" && std::abs(actual[0].to_double()) > 1) return Hazard::kCosineRange;
  return std::nullopt;
}

}  // namespace

std::vector<Request> identity_probes(const Request& request) {
  std::vector<Request> probes;
  if (symmetry_of(request) != 0) probes.push_back(swapped(request));
  if (is_one_of(request, {"cross", "lerp", "cos_angle", "angle"})) {
    Values& twice = probes.emplace_back(request).arguments;
    std::copy_n(twice.begin(), 3, twice.begin() + 3);
  }
  const Value zero = nearest_value(0, request.operation->argument_format);
  if (request.operation->stem() == "lerp") {
    for (const Value& end : {zero, nearest_value(1, zero.format)})
      probes.emplace_back(request).arguments.back() = end;
  }
  if (request.operation->stem() == "normalize")
    probes.emplace_back(request).arguments = {zero, request.arguments[1], zero};
  if (request.operation->stem() == "quaternion_normalize")
    probes.emplace_back(request).arguments = {zero, zero, zero, request.arguments[3]};
  return probes;
}

std::vector<Request> degenerate_probes(const Request& request, std::uint64_t dice) {
  const Operation& operation = *request.operation;
  if (operation.takes_list || operation.result_format == Format::kTruth) return {};
  const Arguments arguments = arguments_of(request);
  const std::size_t chosen = dice % arguments.size(), next = (chosen + 1) % arguments.size();
  const Argument& argument = arguments[chosen];
  std::vector<Request> probes;
  const auto replace = [&](std::size_t position, const Numbers& numbers) {
    Arguments changed = arguments;
    changed[position].numbers = numbers;
    probes.push_back(request_of(operation, changed));
  };
  if (argument.is_matrix()) {
    Numbers singular = argument.numbers;
    std::copy_n(argument.numbers.begin(), argument.rows(), &singular[argument.rows()]);
    replace(chosen, singular);
  } else if (argument.shape() != Shape::kScalar) {
    replace(chosen, Numbers(argument.numbers.size()));
    if (next != chosen && arguments[next].shape() == argument.shape())
      replace(next, argument.numbers);
  }
  if (const Numbers identity = identity_like(arguments[0]); !identity.empty()) replace(0, identity);
  return probes;
}

// Outside the textbook domain the range is to blame, and has hazards of its own.
std::optional<Hazard> broken_identity(const Request& request, const Values& actual,
                                      const Expectation& expectation, int suite) {
  std::optional<Hazard> hazard = broken_anywhere(request, actual);
  if (!hazard && identity_moves(request, actual, expectation)) hazard = Hazard::kIdentityMoves;
  return hazard && request.operation->textbook(request, suite) ? hazard : std::nullopt;
}

bool breaks_symmetry(const Request& request, const Values& answer, const Request& probe,
                     const Values& probe_answer, int suite) {
  const double sign = symmetry_of(request);
  if (sign == 0 || swapped(request).arguments != probe.arguments ||
      request.arguments == probe.arguments)
    return false;
  const auto matches = [&](const Value& a, const Value& b) {
    return a.to_double() == sign * b.to_double();
  };
  return !std::ranges::equal(answer, probe_answer, matches) &&
         request.operation->textbook(request, suite);
}

}  // namespace truevec::conformance
