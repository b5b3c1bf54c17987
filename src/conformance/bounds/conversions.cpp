#include "conformance/bounds/conversions.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "conformance/catalogue/frames.hpp"

namespace truevec::conformance::textbook {
namespace {

// The factor takes four: each scale, a reciprocal and their product.
constexpr int kScaleRoundings = 5, kAreaRoundings = 10, kOffsetRoundings = 6,
              kAttitudeRoundings = 8;

double unit_roundoff(Format format) { return format == Format::kBinary32 ? 0x1p-24 : 0x1p-53; }

// With room to spare for the errors themselves.
bool is_ordinary(double value, Format format) {
  const bool floats = format == Format::kBinary32;
  return value == 0 || (std::abs(value) >= (floats ? 2 * FLT_MIN : 0x1p-960) &&
                        std::abs(value) <= (floats ? FLT_MAX : DBL_MAX) / 2);
}

// `count` roundings lose at most count u of `magnitude`, to first order.
struct Rounding {
  int count = 0;
  double magnitude = 0;
};

// The result of the same request with the arguments in [begin, end) set to zero.
Expectation without(Request request, std::size_t begin, std::size_t end) {
  for (std::size_t i = begin; i < end; ++i) request.arguments[i].bits = 0;
  return request.operation->oracle(request);
}

double size_of(const Expected& expected) { return std::abs(expected.exact.rounded<double>()); }

PerNumber<Rounding> losses(Steps steps, const Request& request, const Expectation& expectation) {
  PerNumber<Rounding> result;
  if (steps == Steps::kToLocal || steps == Steps::kToWorld) {
    const Expectation from_v = without(request, 3, 6), from_origin = without(request, 0, 3);
    for (std::size_t i = 0; i < 3; ++i)
      result.push_back({kOffsetRoundings, size_of(from_v[i]) + size_of(from_origin[i])});
  } else if (steps == Steps::kAttitude) {
    double magnitude = 0;
    for (const Value& value : request.arguments) magnitude += std::abs(value.to_double());
    result.assign(4, {kAttitudeRoundings, magnitude});
  } else {
    for (const Expected& expected : expectation) {
      const bool moves = steps == Steps::kMove || (steps == Steps::kTransform && result.size() < 9);
      const int scaling = steps == Steps::kArea ? kAreaRoundings : kScaleRoundings;
      result.push_back({moves ? 0 : scaling, size_of(expected)});
    }
  }
  return result;
}

// Whether every order of applying the two scales stays in range.
bool factors_are_ordinary(Steps steps, const Request& request) {
  const Format format = request.operation->argument_format;
  const auto value_of = [](const oracle::PlainFrame& frame) {
    return std::ldexp(static_cast<double>(frame.numerator) / static_cast<double>(frame.denominator),
                      frame.exponent);
  };
  const double from = value_of(request.frames->for_oracle()[0]),
               to = value_of(request.frames->for_oracle()[1]);
  const bool scales = steps != Steps::kMove && steps != Steps::kAttitude;
  for (double factor : {1.0, to, 1 / from, to / from}) {
    factor = scales ? std::pow(factor, steps == Steps::kArea ? 2 : 1) : 1;
    const auto stays = [&](const Value& value) {
      const double product = value.to_double() * factor;
      return is_ordinary(product, format) && (product != 0 || value.to_double() == 0);
    };
    if (!is_ordinary(factor, format) ||
        !std::all_of(request.arguments.begin(), request.arguments.end(), stays))
      return false;
  }
  return true;
}

}  // namespace

Allowances conversion(Steps steps, const Request& request) {
  if (!factors_are_ordinary(steps, request)) return std::nullopt;
  const Format in = request.operation->argument_format, out = request.operation->result_format;
  const bool narrows = in == Format::kBinary64 && out == Format::kBinary32;
  const Expectation expectation = request.operation->oracle(request);
  PerNumber<Allowance> allowances;
  for (const Rounding& loss : losses(steps, request, expectation)) {
    const double size = size_of(expectation[allowances.size()]);
    if (!is_ordinary(size, in) || !is_ordinary(size, out) || !is_ordinary(loss.magnitude, out))
      return std::nullopt;
    // An outward box must hold the exact one, so it steps out by the bound, which doubles it.
    const bool outward = steps == Steps::kOutwardBox;
    const double carried = loss.count * unit_roundoff(in) * loss.magnitude;
    const double bound =
        (carried + (narrows ? unit_roundoff(out) * (size + carried) : 0)) * (1 + 0x1p-20);
    const bool is_min = allowances.size() < 3;
    allowances.push_back(outward ? Allowance{is_min ? 2 * bound : 0, is_min ? 0 : 2 * bound}
                                 : Allowance{bound, bound});
  }
  return allowances;
}

}  // namespace truevec::conformance::textbook
