#include "conformance/judge/hazards.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "conformance/generate/request.hpp"
#include "conformance/judge/identities.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr auto kHazardNames = std::to_array<std::string_view>(
    {"overflow", "underflow", "flushed-subnormal", "nan-from-finite", "cancellation", "wrong-sign",
     "small-angle", "cross-self", "asymmetry", "lerp-equal", "lerp-end", "axis-normalize",
     "self-angle", "cosine-range"});

constexpr std::array<std::string_view, kHazardNames.size()> kMeanings{
    "overflow on the way to a result that is in range",
    "underflow on the way to a result that is in range",
    "a subnormal result is flushed to zero",
    "NaN from finite input",
    "cancellation leaves no correct digit",
    "cancellation leaves the wrong sign",
    "a small angle is lost",
    "a vector crossed with itself is not zero",
    "swapping the arguments changes more than the sign",
    "blending a point with itself moves it",
    "lerp misses its end point",
    "an axis vector does not normalize to 1",
    "the angle of a vector with itself is not zero",
    "a cosine is outside [-1, 1]"};

// Far more than rounding explains, unless terms cancel.
constexpr double kGrossShare = 0x1p-8;

// No value on the way is smaller than the result, so only flushing can lose a subnormal one.
bool has_one_step(const Operation& operation) {
  constexpr auto kStems = std::to_array<std::string_view>(
      {"add", "subtract", "negate", "scale", "convert_direction", "convert_axial"});
  return std::find(kStems.begin(), kStems.end(), operation.stem()) != kStems.end();
}

// If the usual formulas get this number right once the vectors are scaled to about 1, then their
// range is what went wrong.
std::optional<Hazard> range_hazard(const Request& request, std::size_t index, double actual) {
  const Operation& operation = *request.operation;
  Request scaled = request;
  const std::span<Value> vectors(
      scaled.arguments.data(),
      scaled.arguments.size() - (operation.parameters.back().shared ? 1 : 0));
  double largest = 0;
  for (const Value& value : vectors) largest = std::max(largest, std::abs(value.to_double()));
  if (largest == 0) return std::nullopt;
  for (Value& value : vectors)
    value = nearest_value(std::ldexp(value.to_double(), -std::ilogb(largest)), value.format);
  const Allowances allowances = operation.textbook(scaled, 1);
  if (!allowances) return std::nullopt;
  const double size = std::abs(operation.oracle(scaled)[index].rounded.to_double());
  // Cancellation can explain a zero, but never an infinity.
  if (std::isfinite(actual) && !((*allowances)[index].above < size * kGrossShare))
    return std::nullopt;
  return largest > 1 ? Hazard::kOverflow : Hazard::kUnderflow;
}

// For a number that is grossly wrong.
std::optional<Hazard> cause_of(const Request& request, std::size_t index, double actual,
                               double expected) {
  const Operation& operation = *request.operation;
  const double least_normal = operation.result_format == Format::kBinary32 ? 0x1p-126 : 0x1p-1022;
  if (std::abs(expected) < least_normal) {
    const bool flushed = actual == 0 && has_one_step(operation);
    return flushed ? std::optional(Hazard::kFlushedSubnormal) : std::nullopt;
  }
  // Any rounding can tip the largest results over.
  if (std::abs(expected) > (operation.result_format == Format::kBinary32 ? 0x1p127 : 0x1p1023))
    return std::nullopt;
  const Allowances allowances = operation.textbook(request, 1);
  // Other wrong numbers can have other causes. A vector that became zero is at a right angle to
  // all.
  const bool is_lost =
      !std::isfinite(actual) || std::abs(actual) <= std::abs(expected) * kGrossShare ||
      (operation.stem() == "angle" &&
       actual == nearest_value(std::numbers::pi / 2, operation.result_format).to_double());
  if (!allowances) return is_lost ? range_hazard(request, index, actual) : std::nullopt;

  // Beyond the bound it is a failure, which needs no other name.
  const double error = std::abs(actual - expected);
  const Allowance& allowance = (*allowances)[index];
  if (error < std::abs(expected) / 2 || !(error <= std::max(allowance.below, allowance.above)))
    return std::nullopt;
  if (operation.stem() == "angle") return Hazard::kSmallAngle;
  return actual != 0 && (actual < 0) != (expected < 0) ? Hazard::kWrongSign : Hazard::kCancellation;
}

}  // namespace

std::span<const std::string_view> hazard_names() { return kHazardNames; }

std::string_view name_of(Hazard hazard) {
  return kHazardNames.at(static_cast<std::size_t>(hazard));
}

std::string_view meaning_of(Hazard hazard) {
  return kMeanings.at(static_cast<std::size_t>(hazard));
}

Hazard hazard_named(std::string_view name) {
  return static_cast<Hazard>(index_of_name("hazard", name, kHazardNames));
}

std::vector<Hazard> hazards_in(const Request& request, const Values& actual,
                               const Expectation& expectation, int /*suite*/) {
  std::vector<Hazard> found;
  // A hazard is told from a failure by the textbook bound.
  if (request.operation->is_discrete() || !request.operation->textbook ||
      !all_finite(request.arguments) || !all_finite(rounded_values(expectation)))
    return found;
  const auto note = [&](std::optional<Hazard> hazard) {
    if (hazard && std::find(found.begin(), found.end(), *hazard) == found.end())
      found.push_back(*hazard);
  };
  for (std::size_t i = 0; i < actual.size(); ++i) {
    const double number = actual[i].to_double(), expected = expectation[i].rounded.to_double();
    if (std::abs(number - expected) <= std::abs(expected) * kGrossShare) continue;
    if (std::isnan(number)) note(Hazard::kNanFromFinite);
    note(cause_of(request, i, number, expected));
  }
  note(broken_identity(request, actual));
  return found;
}

}  // namespace truevec::conformance
