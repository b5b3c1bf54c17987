// A predicate's threshold, by bisection.
#include <array>
#include <limits>
#include <numeric>
#include <vector>

#include "conformance/generate/tie_search.hpp"

namespace truevec::conformance::tie_search {
namespace {

std::uint64_t sign_bit(Format format) { return std::uint64_t{1} << (8 * size_of(format) - 1); }

// Neighbouring numbers have neighbouring ranks.
std::int64_t rank_of(const Value& value) {
  const auto size = static_cast<std::int64_t>(value.bits % sign_bit(value.format));
  return value.bits >= sign_bit(value.format) ? -size : size;
}

Value with_rank(std::int64_t rank, Format format) {
  return {format, static_cast<std::uint64_t>(std::abs(rank)) | (rank < 0 ? sign_bit(format) : 0)};
}

// If the answer differs between the ends, sets the argument to either side of where it changes.
bool bisect(Request& request, std::size_t position, std::array<double, 2> ends, Random& random) {
  const Format format = request.operation->argument_format;
  Request probe = request;
  const auto answer_at = [&](std::int64_t rank) {
    probe.arguments[position] = with_rank(rank, format);
    return oracle_result(probe);
  };
  std::int64_t low = rank_of(nearest_value(ends[0], format));
  std::int64_t high = rank_of(nearest_value(ends[1], format));
  const Values at_low = answer_at(low);
  if (answer_at(high) == at_low) return false;
  while (low + 1 < high) {
    const std::int64_t middle = std::midpoint(low, high);
    (answer_at(middle) == at_low ? low : high) = middle;
  }
  request.arguments[position] = with_rank(random.one_in(2) ? low : high, format);
  return true;
}

}  // namespace

std::optional<Request> to_threshold(Request request, int small_arguments, Random& random) {
  const std::size_t count = request.arguments.size();
  const bool has_scalar = request.operation->parameters.back().shared;
  const std::size_t coarse = has_scalar ? count - 1 : any_below(count, random);
  std::vector<std::size_t> fine(static_cast<std::size_t>(small_arguments));
  for (std::size_t& position : fine) {
    position = (coarse + 1 + any_below(count - 1, random)) % count;
    set(request.arguments[position], 0);
  }
  if (!bisect(request, coarse, {-16, 16}, random) &&
      !bisect(request, coarse, {0, std::numeric_limits<double>::infinity()}, random))
    return std::nullopt;

  // That leaves the last bit of a number near 1. A small one has much finer steps.
  const double reach = std::ldexp(1.0, -precision_of(request.operation->argument_format) / 4);
  bool came_closer = fine.empty();
  for (const std::size_t position : fine) {
    if (bisect(request, position, {0, reach}, random) ||
        bisect(request, position, {-reach, 0}, random))
      came_closer = true;
  }
  return came_closer ? std::optional(request) : std::nullopt;
}

}  // namespace truevec::conformance::tie_search
