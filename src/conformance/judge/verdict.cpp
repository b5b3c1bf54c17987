#include "conformance/judge/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace truevec::conformance {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

Loss loss_of(const Value& actual, const Expected& expected, const Allowance& allowance) {
  const double ulp = ulp_of(expected), widest = std::max({allowance.below, allowance.above, 0.0});
  // No bound is tighter than correct rounding.
  Loss loss{.bound_in_ulps = std::max(widest / ulp, 0.5),
            .free_ulps = 0.5 + allowance.assumed / ulp};
  const double error = error_in_ulps(actual, expected);
  // In doubles, the ulps of an exact zero are too many to count.
  loss.share =
      std::isfinite(loss.bound_in_ulps) && std::isfinite(error)
          ? (error - loss.free_ulps) / loss.bound_in_ulps
          : (std::abs(expected.exact.excess_over(actual.to_double())) - allowance.assumed) / widest;
  loss.share = std::isnan(loss.share) ? kInfinity : std::max(loss.share, 0.0);
  return loss;
}

// `yardstick` has bounds, unless the case is outside their domain.
Loss worst_loss(const Acceptance& yardstick, const Values& answer) {
  const Values result = yardstick.aligned(answer);
  Loss worst;
  for (std::size_t i = 0; i < result.size() && yardstick.allowances; ++i) {
    Loss loss = yardstick.is_discrete
                    ? Loss{.share = yardstick.share(i, result[i])}
                    : loss_of(result[i], yardstick.expectation[i], (*yardstick.allowances)[i]);
    // A standard may accept an infinity for a finite number.
    if (loss.share > 1 && yardstick.accepts(i, result[i]))
      loss.share = yardstick.share(i, result[i]);
    loss.index = i;
    if (loss.share > worst.share) worst = loss;
  }
  return worst;
}

Verdict judge_result(const Acceptance& acceptance, const Request& request, const Values& answer,
                     int suite) {
  Verdict verdict{.correctly_rounded = true};
  const Values result = acceptance.aligned(answer);
  for (std::size_t i = 0; i < result.size(); ++i) {
    const Expected& expected = acceptance.expectation[i];
    const bool is_right = is_same_or_both_nan(result[i], expected.rounded);
    verdict.correctly_rounded = verdict.correctly_rounded && is_right;
    verdict.error = acceptance.is_discrete
                        ? (is_right ? 0 : 1)
                        : std::max(verdict.error, error_in_ulps(result[i], expected));
    if (acceptance.is_judged)
      verdict.share = std::max(verdict.share, acceptance.share(i, result[i]));
  }
  if (verdict.share > 1) verdict.kind = Verdict::Kind::kFailed;
  if (verdict.correctly_rounded) return verdict;
  verdict.hazards = hazards_in(request, result, acceptance.expectation, suite);
  const bool has_no_bounds = acceptance.is_judged && !acceptance.allowances;
  verdict.loss = worst_loss(
      has_no_bounds ? Acceptance(Profile::kTextbook, request, suite) : acceptance, answer);
  if (request.operation->returns_angle() && acceptance.is_judged) {
    const double sine = std::abs(std::sin(acceptance.expectation[0].rounded.to_double()));
    verdict.loss.is_near_an_end = sine < 0x1p-6;
  }
  return verdict;
}

}  // namespace

Verdict judge(Profile profile, const Request& request, const Answer& answer, int suite) {
  if (answer.kind == Answer::Kind::kUnsupported) return {.kind = Verdict::Kind::kUnsupported};
  const Acceptance acceptance(profile, request, suite);
  Verdict verdict{.error = kInfinity};
  if (answer.kind == Answer::Kind::kResult) {
    verdict = judge_result(acceptance, request, answer.result, suite);
  } else if (acceptance.is_judged) {
    verdict = {Verdict::Kind::kFailed, false, kInfinity, kInfinity, {.share = kInfinity}};
  }
  if (!acceptance.is_judged) verdict.kind = Verdict::Kind::kOutsideDomain;
  return verdict;
}

}  // namespace truevec::conformance
