#include "conformance/judge/wgsl.hpp"

#include <algorithm>
#include <array>

namespace truevec::conformance::wgsl {
namespace {

using Numbers = std::span<const Interval>;
using Terms = boost::container::static_vector<Interval, 4>;

constexpr Interval kOne{1, 1}, kTwo{2, 2};

// Any input or output may be flushed, and after an infinity or NaN anything may follow.
Interval settled(double low, double high) {
  return std::isfinite(low) && std::isfinite(high) ? Interval{low, high}.or_flushed()
                                                   : Interval::unbounded();
}

// The least that any number from `low` to `high` becomes when it loses that many ulps. The ulp
// doubles just past a power of two, so a number there can fall further than `low` itself.
double least_within(double ulps, double low, double high) {
  const double least = low - ulps * standard_ulp(low), power = 0x1p24 * standard_ulp(low);
  if (low <= 0 || high <= power) return least;
  return std::min(least, std::nextafter(power, high) - ulps * standard_ulp(2 * power));
}

// The floats that are within that many ulps of some number from `low` to `high`.
Interval within(double ulps, double low, double high) {
  const double least = least_within(ulps, low, high), most = -least_within(ulps, -high, -low);
  if (std::max(-least, most) > kLargestFloat) return Interval::unbounded();
  return settled(float_at_least(least), float_at_most(most));
}

Interval operator-(const Interval& a) { return {-a.high, -a.low}; }

Interval operator+(const Interval& a, const Interval& b) {
  return settled(float_at_most(a.low, b.low), float_at_least(a.high, b.high));
}

Interval operator-(const Interval& a, const Interval& b) { return a + -b; }

// The product of two floats is exact in a double.
Interval operator*(const Interval& a, const Interval& b) {
  if (a.is_unbounded() || b.is_unbounded()) return Interval::unbounded();
  const auto [low, high] =
      std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
  return settled(float_at_most(low), float_at_least(high));
}

Interval operator/(const Interval& a, const Interval& b) {
  const Interval size = b.high < 0 ? -b : b;
  if (a.is_unbounded() || size.low < 0x1p-126 || size.high > 0x1p126) return Interval::unbounded();
  const auto [low, high] =
      std::minmax({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
  return within(2.5, low, high);
}

Interval inverse_sqrt(const Interval& a) {
  return a.low > 0 ? within(2, 1 / std::sqrt(a.high), 1 / std::sqrt(a.low)) : Interval::unbounded();
}

// Adds any two of the terms first, and so on.
Interval sum_in_any_order(const Terms& terms) {
  std::optional<Interval> all;
  for (std::size_t last = 1; last < terms.size(); ++last) {
    for (std::size_t first = 0; first < last; ++first) {
      Terms fewer = terms;
      fewer[first] = terms[first] + terms[last];
      fewer[last] = terms.back();
      fewer.pop_back();
      const Interval sum = sum_in_any_order(fewer);
      all = hull(all.value_or(sum), sum);
    }
  }
  return all.value_or(terms.front());
}

Interval dot_of(Numbers a, Numbers b) {
  Terms products;
  for (std::size_t i = 0; i < a.size(); ++i) products.push_back(a[i] * b[i]);
  return sum_in_any_order(products);
}

Interval length_of(Numbers v) { return kOne / inverse_sqrt(dot_of(v, v)); }

Interval mix(const Interval& a, const Interval& b, const Interval& t) {
  return hull(a * (kOne - t) + b * t, a + (b - a) * t);
}

// Each of these gives number i of a result from all the numbers x of the arguments.

Interval cross_component(Numbers x, std::size_t i) {
  const std::size_t j = (i + 1) % 3, k = (i + 2) % 3;
  return x[j] * x[3 + k] - x[k] * x[3 + j];
}

Interval distance_between(Numbers x, std::size_t /*i*/) {
  return length_of(std::array{x[0] - x[3], x[1] - x[4], x[2] - x[5]});
}

Interval unit_component(Numbers x, std::size_t i) { return x[i] / length_of(x); }

Interval reflected_component(Numbers x, std::size_t i) {
  const Interval along = dot_of(x.first(3), x.last(3)), n = x[3 + i];
  return x[i] - hull(hull((kTwo * along) * n, kTwo * (along * n)), along * (kTwo * n));
}

Interval transformed_component(Numbers x, std::size_t i) {
  return dot_of(std::array{x[i], x[3 + i], x[6 + i]}, x.last(3));
}

struct Rule {
  std::string_view operation;
  Interval (*number)(Numbers x, std::size_t i);
};

constexpr auto kRules = std::to_array<Rule>({
    {"add", [](Numbers x, std::size_t i) { return x[i] + x[3 + i]; }},
    {"subtract", [](Numbers x, std::size_t i) { return x[i] - x[3 + i]; }},
    {"negate", [](Numbers x, std::size_t i) { return -x[i]; }},
    {"scale", [](Numbers x, std::size_t i) { return x[i] * x[3]; }},
    {"divide", [](Numbers x, std::size_t i) { return x[i] / x[3]; }},
    {"add_scaled", [](Numbers x, std::size_t i) { return x[i] + x[3 + i] * x[6]; }},
    {"lerp", [](Numbers x, std::size_t i) { return mix(x[i], x[3 + i], x[6]); }},
    {"dot", [](Numbers x, std::size_t) { return dot_of(x.first(3), x.last(3)); }},
    {"length_squared", [](Numbers x, std::size_t) { return dot_of(x, x); }},
    {"cross", cross_component},
    {"length", [](Numbers x, std::size_t) { return length_of(x); }},
    {"distance", distance_between},
    {"normalize", unit_component},
    {"quaternion_normalize", unit_component},
    {"reflect", reflected_component},
    {"transform_vector", transformed_component},
});

}  // namespace

bool covers(const Operation& operation) { return rule_in(kRules, operation) != nullptr; }

Intervals accepted(const Request& request) {
  PerNumber<Interval> inputs, results;
  for (const Value& value : request.arguments)
    inputs.push_back(settled(value.to_double(), value.to_double()));
  const Rule& rule = *rule_in(kRules, *request.operation);
  for (std::size_t i = 0; i < request.operation->result_count; ++i) {
    results.push_back(rule.number({inputs.data(), inputs.size()}, i));
    if (results.back().is_unbounded()) return std::nullopt;
  }
  return results;
}

}  // namespace truevec::conformance::wgsl
