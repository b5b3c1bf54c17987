#include "conformance/judge/identities.hpp"

#include <algorithm>
#include <cmath>

#include <truevec/vec3.hpp>

#include "conformance/generate/request.hpp"

namespace truevec::conformance {
namespace {

bool is_one_of(const Request& request, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), request.operation->stem()) != names.end();
}

bool is_symmetric(const Request& request) {
  return is_one_of(request, {"dot", "cross", "distance", "distance_squared", "cos_angle", "angle"});
}

Request swapped(Request request) {
  std::swap_ranges(request.arguments.begin(), request.arguments.begin() + 3,
                   request.arguments.begin() + 3);
  return request;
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

bool misses_axis(Vec3d v, Vec3d result) {
  const auto unit = [](double x) { return x == 0 ? 0 : std::copysign(1.0, x); };
  const Vec3d axis{unit(v.x), unit(v.y), unit(v.z)};
  return std::abs(axis.x) + std::abs(axis.y) + std::abs(axis.z) == 1 && result != axis;
}

std::optional<Hazard> broken_anywhere(const Request& request, const Values& actual) {
  const std::string_view name = request.operation->stem();
  const auto is_twice_the_same = [&] {
    return vector_at(request.arguments, 0) == vector_at(request.arguments, 3);
  };
  if (name == "lerp") return broken_by_lerp(request.arguments, vector_at(actual, 0));
  if (name == "cross" && is_twice_the_same() && vector_at(actual, 0) != Vec3d{})
    return Hazard::kCrossSelf;
  if (name == "normalize" && misses_axis(vector_at(request.arguments, 0), vector_at(actual, 0)))
    return Hazard::kAxisNormalize;
  if (name == "angle" && is_twice_the_same() && actual[0].to_double() != 0)
    return Hazard::kSelfAngle;
  if (name == "cos_angle" && std::abs(actual[0].to_double()) > 1) return Hazard::kCosineRange;
  return std::nullopt;
}

}  // namespace

std::vector<Request> identity_probes(const Request& request) {
  std::vector<Request> probes;
  if (is_symmetric(request)) probes.push_back(swapped(request));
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
  return probes;
}

// Outside the textbook domain the range is to blame, and has hazards of its own.
std::optional<Hazard> broken_identity(const Request& request, const Values& actual) {
  const std::optional<Hazard> hazard = broken_anywhere(request, actual);
  return hazard && request.operation->textbook(request, 1) ? hazard : std::nullopt;
}

bool breaks_symmetry(const Request& request, const Values& answer, const Request& probe,
                     const Values& probe_answer) {
  if (!is_symmetric(request) || swapped(request).arguments != probe.arguments ||
      request.arguments == probe.arguments)
    return false;
  const double sign = request.operation->stem() == "cross" ? -1 : 1;
  const auto matches = [&](const Value& a, const Value& b) {
    return a.to_double() == sign * b.to_double();
  };
  return !std::equal(answer.begin(), answer.end(), probe_answer.begin(), matches) &&
         request.operation->textbook(request, 1);
}

}  // namespace truevec::conformance
