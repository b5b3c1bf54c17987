// Hypotheses about the size of the errors: a factor, a step in floats, an estimate, or rounding.
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "conformance/diagnosis/hypotheses.hpp"
#include "conformance/generate/request.hpp"

namespace truevec::conformance::hypotheses {
namespace {

// A conversion leaves the matrix of a transform without a unit.
std::size_t first_with_a_unit(const Evidence& it) {
  return it.request.operation->stem() == "convert_transform" ? 9 : 0;
}

// Actual over expected, in the largest number. It may be infinite or NaN.
double factor_in(const Evidence& it) {
  std::size_t largest = first_with_a_unit(it);
  for (std::size_t i = largest; i < it.expected.size(); ++i) {
    if (std::abs(it.expected[i]) > std::abs(it.expected[largest])) largest = i;
  }
  return it.actual[largest] / it.expected[largest];
}

Fit is_scaled_by(double factor, const Evidence& it) {
  Numbers predicted = it.expected;
  for (std::size_t i = first_with_a_unit(it); i < predicted.size(); ++i) predicted[i] *= factor;
  // The factor was itself measured on a rounded answer.
  return it.fit_of(predicted, 2 * std::abs(factor) * it.noise);
}

// In order. A failure that rounding could explain has no factor to speak of.
Numbers factors_in(const Sample& sample) {
  Numbers factors;
  for (const Evidence& it : sample.cases) {
    if (std::isnormal(factor_in(it)) && it.error > it.noise) factors.push_back(factor_in(it));
  }
  std::sort(factors.begin(), factors.end());
  return factors;
}

std::string words_for_factor(double factor) {
  constexpr double kDegrees = 180 / std::numbers::pi;
  const int leading_zeros = static_cast<int>(-std::log10(std::abs(factor - 1)));
  const bool is_degree =
      std::abs(factor / kDegrees - 1) < 1e-4 || std::abs(factor * kDegrees - 1) < 1e-4;
  return fmt::format("the result is {:.{}g} times the right one, as from {}", factor,
                     std::max(6, leading_zeros + 2),
                     is_degree ? "mixing degrees and radians" : "a wrong unit or constant");
}

void add_constant_factor(const Sample& sample, Hypotheses& list) {
  const Numbers factors = factors_in(sample);
  // Where the results are all alike, so are the factors, whatever their cause.
  const auto size_of_result = [](const Evidence& it) { return largest_of(it.expected); };
  const auto [least, most] = std::ranges::minmax_element(sample.cases, {}, size_of_result);
  if (factors.empty() || size_of_result(*most) < 1.1 * size_of_result(*least)) return;
  const double factor = factors[factors.size() / 2];
  const bool converts = sample.operation.frame_count > 0;
  // The few errors that just pass a bound are all about as large as it is.
  if (factor == 1 || (!converts && !sample.most_inputs_fail() &&
                      std::abs(factor - 1) < 1024 * roundoff_of(sample.operation)))
    return;
  list.push_back({words_for_factor(factor),
                  [=](const Evidence& it) { return is_scaled_by(factor, it); }, kBeyondChance});
  if (!converts) return;
  list.push_back({words_for_factor(factor) + "; the other way, it is divided by that",
                  [=](const Evidence& it) {
                    const Fit fit = is_scaled_by(factor, it);
                    return fit == Fit::kFor ? fit : is_scaled_by(1 / factor, it);
                  },
                  kBeyondChance});
}

bool answers_in_floats(const Evidence& it) {
  return std::ranges::all_of(it.actual, [](double number) {
    return nearest_value(number, Format::kBinary32).to_double() == number;
  });
}

// A float's roundings are 2^29 times a double's, and its range is less.
Fit has_errors_of_floats(const Evidence& it) {
  const double size = largest_of(numbers_of(it.request.arguments));
  if (it.error > 0x1p30 * it.noise)
    return size > 0x1p-30 && size < 0x1p30 ? it.in_domain(false) : Fit::kSilent;
  return it.error > 0x1p22 * it.noise ? Fit::kFor : Fit::kSilent;
}

// An estimate scales the whole result, for nearly any input, by a factor that wanders up to a
// limit.
void add_estimate(const Sample& sample, Hypotheses& list) {
  const bool ends_in_root_or_quotient = sample.is_of(
      {"length", "distance", "normalize", "project", "projection_length", "cos_angle", "divide",
       "triangle_normal", "direction", "triangle_area", "quaternion_normalize", "nlerp",
       "quaternion_inverse", "matrix_inverse", "matrix4_inverse", "project_point", "mesh_area"});
  Numbers errors = factors_in(sample);
  if (!ends_in_root_or_quotient || !sample.most_inputs_fail() || errors.empty()) return;
  for (double& error : errors) error = std::abs(error - 1);
  std::sort(errors.begin(), errors.end());
  const double typical = errors[errors.size() / 2];
  if (typical > 0x1p-5 || typical < 16 * roundoff_of(sample.operation)) return;
  const auto test = [=](const Evidence& it) {
    const double factor = factor_in(it), error = std::abs(factor - 1);
    if (!(error <= 8 * typical)) return it.in_domain(false);
    return error < typical / 8 ? Fit::kSilent : is_scaled_by(factor, it);
  };
  list.push_back({fmt::format("about {:.0f} correct bits, as from an unrefined reciprocal or root "
                              "estimate",
                              -std::log2(typical)),
                  test, 2 * kBeyondChance});
}

}  // namespace

Fit is_within(const Evidence& evidence, double ulps, double bounds) {
  if (evidence.error == 0) return Fit::kSilent;  // The sign of a zero.
  for (std::size_t i = 0; i < evidence.actual.size(); ++i) {
    const double ulp =
        2 * roundoff_of(*evidence.request.operation) * std::abs(evidence.expected[i]);
    const double bound = evidence.allowed.empty() ? 0 : evidence.allowed[i];
    if (!(std::abs(evidence.actual[i] - evidence.expected[i]) <=
          std::max(ulps * ulp, bounds * bound)))
      return evidence.in_domain(false);
  }
  return fit_if(std::isfinite(evidence.error));
}

void add_inaccuracies(const Sample& sample, Hypotheses& list) {
  add_constant_factor(sample, list);
  if (roundoff_of(sample.operation) < 0x1p-24 &&
      (sample.most_inputs_fail() || std::ranges::all_of(sample.cases, answers_in_floats))) {
    list.push_back(
        {"too few correct bits for a double, as from a step in floats", has_errors_of_floats});
  }
  add_estimate(sample, list);
  list.push_back(
      {"rounding in the last bits", [](const Evidence& it) { return is_within(it, 16, 0); }});
  list.push_back({"errors of at most four times the textbook bound",
                  [](const Evidence& it) { return is_within(it, 16, 4); }, kBeyondChance});
}

}  // namespace truevec::conformance::hypotheses
