#include "conformance/generate/shrink.hpp"

#include <cmath>
#include <tuple>

#include "conformance/generate/request.hpp"

namespace truevec::conformance {
namespace {

// Ordered by how simple a value is, so that shrinking ends.
auto complexity(const Value& value) {
  const double number = value.to_double();
  const bool ordinary = std::isfinite(number) && number != 0;
  const int bits =
      ordinary ? 64 - std::countr_zero(std::bit_cast<std::uint64_t>(number) | (1ULL << 52)) : 0;
  return std::tuple(!std::isfinite(number), bits, ordinary ? std::abs(std::ilogb(number)) : 0,
                    std::signbit(number));
}

std::vector<double> candidates(double number) {
  std::vector<double> result{0, 1, -number};
  if (!std::isfinite(number) || number == 0) return result;
  const int exponent = std::ilogb(number);
  const double significand = std::ldexp(number, -exponent);
  for (const int bits : {0, 1, 2, 4, 8, 12, 16, 20, 32, 44}) {
    result.push_back(std::ldexp(std::round(std::ldexp(significand, bits)), exponent - bits));
  }
  for (const int nearer : {0, exponent / 2, exponent - (exponent > 0 ? 1 : -1)})
    result.push_back(std::ldexp(significand, nearer));
  return result;
}

// Each lacks one of up to eight parts of the list.
std::vector<Request> shorter_lists(const Request& request) {
  const std::size_t width = request.operation->argument_count;
  const std::size_t length = request.arguments.size() / width,
                    parts = std::min<std::size_t>(length, 8);
  std::vector<Request> shorter(parts, request);
  for (std::size_t i = 0; i < parts; ++i) {
    Values& numbers = shorter[i].arguments;
    const auto start_of = [&](std::size_t part) {
      return numbers.begin() + static_cast<std::ptrdiff_t>(length * part / parts * width);
    };
    numbers.erase(start_of(i), start_of(i + 1));
  }
  return shorter;
}

}  // namespace

std::vector<Request> simpler_requests(const Request& request) {
  std::vector<Request> simpler;
  if (request.operation->takes_list) simpler = shorter_lists(request);
  // Each number gives a dozen copies of the whole request.
  if (request.arguments.size() > 2 * kMostFixedNumbers) return simpler;
  for (std::size_t i = 0; i < request.arguments.size(); ++i) {
    const Value& old = request.arguments[i];
    for (const double candidate : candidates(old.to_double())) {
      const Value value = nearest_value(candidate, old.format);
      if (complexity(value) < complexity(old)) simpler.emplace_back(request).arguments[i] = value;
    }
  }
  return simpler;
}

}  // namespace truevec::conformance
