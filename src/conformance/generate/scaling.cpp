// Exact ties, and ties anywhere in the range, by multiplying arguments.
#include <bit>
#include <vector>

#include "conformance/generate/tie_search.hpp"

namespace truevec::conformance::tie_search {
namespace {

// Numbers of the arguments that are multiplied together.
struct Group {
  std::size_t begin = 0, end = 0;
  int degree = 0;  // Doubling them multiplies the result by 2^degree.
};

// Each parameter, and last all of them but a scalar.
std::vector<Group> groups_of(const Operation& operation) {
  std::vector<Group> groups;
  for (const Parameter& parameter : operation.parameters) {
    const std::size_t begin = groups.empty() ? 0 : groups.back().end;
    groups.push_back({begin, begin + parameter.count});
  }
  groups.push_back({0, operation.argument_count - (operation.parameters.back().shared ? 1 : 0)});
  return groups;
}

Aim multiplied(Aim aim, const Group& group, double factor, int exponent) {
  for (std::size_t i = group.begin; i < group.end; ++i) {
    Value& argument = aim.request.arguments[i];
    set(argument, std::ldexp(argument.to_double() * factor, exponent));
  }
  return aim;
}

bool have_same_digits(const oracle::Digits& a, const oracle::Digits& b) {
  return a.leading == b.leading && a.trailing == b.trailing;
}

int lowest_bit(const oracle::Digits& exact) {
  return exact.exponent + std::countr_zero(exact.leading);
}

bool is_short(const oracle::Digits& exact) { return is_finite_nonzero(exact) && !exact.has_more; }

std::optional<Aim> if_midpoint(const Aim& aim) {
  const oracle::Digits exact = aim.exact();
  if (is_short(exact) && lowest_bit(exact) == ulp_exponent(exact, aim.format()) - 1) return aim;
  return std::nullopt;
}

int top_exponent(Format format) { return format == Format::kBinary32 ? 127 : 1023; }

// Tries to multiply the result, which is `exact`, by 2^shift. The groups that it is proportional to
// share that. Those whose size does not matter get any size.
Aim shifted(Aim aim, const oracle::Digits& exact, int shift, Random& random) {
  const std::vector<Group> groups = groups_of(*aim.request.operation);
  std::vector<Group> homogeneous;
  int sharers = 0;
  for (const Group& group : groups) {
    if (&group == &groups.back() && !homogeneous.empty()) break;
    const oracle::Digits doubled = multiplied(aim, group, 1, 1).exact();
    if (!have_same_digits(doubled, exact)) continue;
    homogeneous.push_back({group.begin, group.end, doubled.exponent - exact.exponent});
    if (homogeneous.back().degree != 0) ++sharers;
  }
  const int reach = top_exponent(aim.format()) * 3 / 4;
  for (const Group& group : homogeneous) {
    const int step =
        group.degree == 0 ? random.integer(-reach, reach) : shift / sharers-- / group.degree;
    shift -= step * group.degree;
    aim = multiplied(aim, group, 1, step);
  }
  return aim;
}

}  // namespace

std::optional<Aim> stretch(Aim aim, Random& random) {
  const oracle::Digits exact = aim.exact();
  if (!is_short(exact)) return std::nullopt;
  const int precision = precision_of(aim.format());
  const std::uint64_t odd = exact.leading >> std::countr_zero(exact.leading);
  const std::uint64_t least = std::uint64_t{1} << precision, most = 2 * least - 1;
  // A midpoint is an odd number from `least` to `most`, and the last is where overflow starts.
  const bool is_last = most % odd == 0 && random.one_in(8);
  const std::uint64_t factor = (is_last ? most : least + random.bits() % least) / odd | 1;
  const std::vector<Group> groups = groups_of(*aim.request.operation);
  const Group& group = groups[any_below(groups.size(), random)];
  return if_midpoint(multiplied(std::move(aim), group, static_cast<double>(factor), -precision));
}

std::optional<Aim> sink(Aim aim, Random& random) {
  const oracle::Digits exact = aim.exact();
  if (!is_short(exact)) return std::nullopt;
  const int half_least = ulp_exponent({}, aim.format()) - 1;
  return if_midpoint(shifted(std::move(aim), exact, half_least - lowest_bit(exact), random));
}

std::optional<Aim> relocate(Aim aim, Random& random) {
  const oracle::Digits exact = aim.exact();
  const int top = top_exponent(aim.format());
  const bool rounds_over = std::countl_one(exact.leading) >= precision_of(aim.format());
  const int wanted = rounds_over ? top : random.integer(1 - top, top);
  aim = shifted(std::move(aim), exact, wanted - (exact.exponent + 63), random);
  return have_same_digits(aim.exact(), exact) ? std::optional(aim) : std::nullopt;
}

}  // namespace truevec::conformance::tie_search
