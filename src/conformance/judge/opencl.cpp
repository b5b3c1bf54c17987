#include "conformance/judge/opencl.hpp"

#include <algorithm>
#include <array>

namespace truevec::conformance::opencl {
namespace {

// One number of a result, on a device that flushes no operand.
struct Component {
  [[nodiscard]] float argument(std::size_t position) const {
    return arguments[position].as<float>();
  }

  const Values& arguments;
  std::size_t index;
  const oracle::Digits& exact;
};

bool is_tiny(double number) { return number != 0 && std::abs(number) < kLeastNormalFloat; }

bool is_zero(const Value& value) { return value.to_double() == 0; }

Interval only(float number) { return {number, number, true}; }

// A result that is subnormal before rounding may become a zero of either sign.
Interval rounded_to_nearest(const Component& c) {
  const Interval rounded = only(c.exact.rounded<float>());
  const auto inward = c.exact.negative ? oracle::Rounding::up : oracle::Rounding::down;
  return is_tiny(c.exact.rounded<double>(inward)) ? hull(rounded, {}) : rounded;
}

// An infinity passes if 2^128 would.
Interval within(double tolerance, const Component& c) {
  if (c.exact.kind != oracle::Kind::kFinite) return rounded_to_nearest(c);
  const auto below = c.exact.rounded<double>(oracle::Rounding::down);
  const auto above = c.exact.rounded<double>(oracle::Rounding::up);
  const Interval near{above - tolerance <= -0x1p128 ? -HUGE_VAL : float_at_least(above, -tolerance),
                      below + tolerance >= 0x1p128 ? HUGE_VAL : float_at_most(below, tolerance)};
  return hull(near, rounded_to_nearest(c)).or_flushed();
}

Interval within_ulps(double ulps, const Component& c) {
  const auto outward = c.exact.negative ? oracle::Rounding::down : oracle::Rounding::up;
  return within(ulps * standard_ulp(c.exact.rounded<double>(outward)), c);
}

// Each of the 2n - 1 steps may lose eps M^2, or be flushed. None need survive an overflow.
Interval sum_of_products(std::initializer_list<std::array<std::size_t, 2>> factors,
                         const Component& c) {
  if (!all_finite(c.arguments)) return Interval::unbounded();
  double largest = 0, total = 0;
  for (const Value& value : c.arguments) largest = std::max(largest, std::abs(value.to_double()));
  for (const auto& [first, second] : factors)
    total += std::abs(static_cast<double>(c.argument(first)) * c.argument(second));
  if (total * (1 + 0x1p-22) > kLargestFloat) return Interval::unbounded();
  const double step = largest == 0 ? 0 : 0x1p-23 * largest * largest + kLeastNormalFloat;
  return within(static_cast<double>(2 * factors.size() - 1) * step, c);
}

// a + b s in two steps, each of which may be flushed.
Interval unfused(float a, float b, float s) {
  const float product = b * s;
  const Interval sum = only(a + product).or_flushed();
  return is_tiny(static_cast<double>(b) * s) ? hull(sum, {a, a}) : sum;
}

Interval multiply_add(const Component& c) {
  return hull(rounded_to_nearest(c),
              unfused(c.argument(c.index), c.argument(3 + c.index), c.argument(6)));
}

// The standard gives both a tolerance and a formula, which misses it on large numbers.
Interval mix(const Component& c) {
  const float a = c.argument(c.index), step = c.argument(3 + c.index) - a, t = c.argument(6);
  if (!std::isfinite(step) || !std::isfinite(t) || t < 0 || t > 1) return Interval::unbounded();
  return hull(within(1e-3, c), hull(unfused(a, step, t), only(std::fma(step, t, a))));
}

// A flushed divisor gives an infinity of either sign.
Interval quotient(const Component& c) {
  return is_tiny(c.argument(3)) ? Interval::unbounded() : within_ulps(2.5, c);
}

Interval cross_component(const Component& c) {
  const std::size_t j = (c.index + 1) % 3, k = (c.index + 2) % 3;
  return sum_of_products({{j, 3 + k}, {k, 3 + j}}, c);
}

Interval unit_component(const Component& c) {
  if (std::ranges::all_of(c.arguments, is_zero)) return only(c.argument(c.index));
  return within_ulps(2 + static_cast<double>(c.arguments.size()), c);
}

struct Rule {
  std::string_view operation;
  Interval (*number)(const Component&);
};

constexpr auto kRules = std::to_array<Rule>({
    {"add", rounded_to_nearest},
    {"subtract", rounded_to_nearest},
    {"negate", rounded_to_nearest},
    {"scale", rounded_to_nearest},
    {"divide", quotient},
    {"add_scaled", multiply_add},
    {"lerp", mix},
    {"dot",
     [](const Component& c) {
       return sum_of_products({{0, 3}, {1, 4}, {2, 5}}, c);
     }},
    {"length_squared",
     [](const Component& c) {
       return sum_of_products({{0, 0}, {1, 1}, {2, 2}}, c);
     }},
    {"cross", cross_component},
    {"length", [](const Component& c) { return within_ulps(4.25, c); }},
    {"distance", [](const Component& c) { return within_ulps(8.5, c); }},
    {"normalize", unit_component},
    {"quaternion_normalize", unit_component},
});

// Every other request that a flushing device may answer in place of this one. `distance` is the
// length of a difference, which may be flushed like an operand.
std::vector<Request> flushed_forms(const Request& request) {
  std::vector<Request> forms{request};
  const auto flush = [&](std::size_t first, std::size_t second) {
    for (std::size_t i = 0, count = forms.size(); i < count; ++i) {
      Request form = forms[i];
      form.arguments[first] = form.arguments[second] = Value(0.0F);
      forms.push_back(std::move(form));
    }
  };
  const Values& x = request.arguments;
  for (std::size_t i = 0; i < x.size(); ++i) {
    if (is_tiny(x[i].to_double())) flush(i, i);
  }
  for (std::size_t i = 0; i < 3 && request.operation->name == "distance"; ++i) {
    const double a = x[i].to_double(), b = x[3 + i].to_double();
    if (is_tiny(a - b) && std::max(std::abs(a), std::abs(b)) >= kLeastNormalFloat) flush(i, 3 + i);
  }
  forms.erase(forms.begin());
  return forms;
}

}  // namespace

bool covers(const Operation& operation) { return rule_in(kRules, operation) != nullptr; }

Expectation expectation_for(const Request& request) {
  const Rule* const rule = rule_in(kRules, *request.operation);
  const auto is_infinite = [](const Value& value) { return std::isinf(value.to_double()); };
  if (rule == nullptr || rule->number != unit_component ||
      std::ranges::none_of(request.arguments, is_infinite))
    return request.operation->oracle(request);
  Request replaced = request;
  for (Value& value : replaced.arguments) {
    const auto number = value.as<float>();
    value = Value(std::isinf(number) ? std::copysign(1.0F, number) : 0 * number);
  }
  return request.operation->oracle(replaced);
}

Intervals accepted(const Request& request, const Expectation& expectation) {
  const Rule& rule = *rule_in(kRules, *request.operation);
  PerNumber<Interval> results;
  for (std::size_t i = 0; i < expectation.size(); ++i)
    results.push_back(rule.number({request.arguments, i, expectation[i].exact}));
  for (const Request& form : flushed_forms(request)) {
    const Expectation flushed = expectation_for(form);
    for (std::size_t i = 0; i < results.size(); ++i) {
      results[i] = hull(results[i], rule.number({form.arguments, i, flushed[i].exact}));
      results[i].keeps_sign = false;
    }
  }
  if (std::ranges::any_of(results, &Interval::is_unbounded)) return std::nullopt;
  return results;
}

}  // namespace truevec::conformance::opencl
