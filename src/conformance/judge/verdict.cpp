#include "conformance/judge/verdict.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr std::array<std::string_view, 3> kProfileNames{"exact", "faithful", "textbook"};
constexpr double kInfinity = std::numeric_limits<double>::infinity();

double error_in_ulps(const Value& actual, const Expected& expected) {
  if (!std::isfinite(actual.to_double()) || expected.exact.kind != oracle::Kind::kFinite) {
    if (is_same_or_both_nan(actual, expected.rounded)) return 0;
    return kInfinity;
  }
  const oracle::Real& exact = expected.exact;
  const int ulp = actual.format == Format::kBinary32 ? exact.ulp_exponent<float>()
                                                     : exact.ulp_exponent<double>();
  const double error = std::abs(exact.excess_over(actual.to_double(), ulp));
  if (std::isnan(error)) return kInfinity;
  return error;
}

bool is_faithful(const Value& actual, const Expected& expected) {
  if (actual.format == Format::kTruth) return false;
  const auto neighbour = [&](oracle::Rounding rounding) {
    return actual.format == Format::kBinary32 ? expected.exact.rounded<float>(rounding)
                                              : expected.exact.rounded<double>(rounding);
  };
  return actual.to_double() == neighbour(oracle::Rounding::down) ||
         actual.to_double() == neighbour(oracle::Rounding::up);
}

bool is_within(const Value& actual, const Expected& expected, const Allowance& allowance) {
  if (actual.format == Format::kTruth) return allowance.above > 0;
  const double shortfall = expected.exact.excess_over(actual.to_double());
  return shortfall <= allowance.below && -shortfall <= allowance.above;
}

Verdict judge_result(Profile profile, const Allowances& allowances, const Request& request,
                     const Values& result) {
  Verdict verdict{.correctly_rounded = true};
  const Expectation expectation = request.operation->oracle(request);
  for (std::size_t i = 0; i < expectation.size(); ++i) {
    const bool is_right = is_same_or_both_nan(result[i], expectation[i].rounded);
    if (request.operation->is_discrete()) {
      verdict.error = is_right ? 0 : 1;
    } else {
      verdict.error = std::max(verdict.error, error_in_ulps(result[i], expectation[i]));
    }
    if (is_right) continue;
    verdict.correctly_rounded = false;
    const bool tolerated =
        allowances ? is_within(result[i], expectation[i], (*allowances)[i])
                   : profile == Profile::kFaithful && is_faithful(result[i], expectation[i]);
    if (!tolerated) verdict.kind = Verdict::Kind::kFailed;
  }
  if (!verdict.correctly_rounded) verdict.hazards = hazards_in(request, result, expectation);
  return verdict;
}

}  // namespace

std::string_view name_of(Profile profile) {
  return kProfileNames.at(static_cast<std::size_t>(profile));
}

Profile profile_named(std::string_view name) {
  return static_cast<Profile>(index_of_name("profile", name, kProfileNames));
}

Verdict judge(Profile profile, const Request& request, const Answer& answer) {
  if (answer.kind == Answer::Kind::kUnsupported) return {.kind = Verdict::Kind::kUnsupported};
  if (profile == Profile::kTextbook && !request.operation->textbook) profile = Profile::kExact;
  const Allowances allowances =
      profile == Profile::kTextbook ? request.operation->textbook(request) : std::nullopt;
  Verdict verdict = answer.kind == Answer::Kind::kRejected
                        ? Verdict{.kind = Verdict::Kind::kFailed, .error = kInfinity}
                        : judge_result(profile, allowances, request, answer.result);
  if (profile == Profile::kTextbook && !allowances) verdict.kind = Verdict::Kind::kOutsideDomain;
  return verdict;
}

}  // namespace truevec::conformance
