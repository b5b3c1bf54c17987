#include "conformance/callable/trial.hpp"

namespace truevec::conformance::callable {
namespace {

// It moves bits alone, so the floating-point state does not matter.
template <class Float>
bool run_subject(const judging::Subject& subject, Request& request, Values& answer) {
  std::vector<Float> arguments, results(request.operation->result_count);
  for (const Value& value : request.arguments) arguments.push_back(value.as<Float>());
  if (!subject.prepare(arguments.data())) return false;
  subject.call(arguments.data(), results.data());
  request.arguments = Values(arguments.begin(), arguments.end());
  answer = Values(results.begin(), results.end());
  return true;
}

Trial::Outcome outcome_of(Profile profile, const Request& request, const Values& answer) {
  using enum Trial::Outcome;
  try {
    // Most of the oracle's time would go on the cases that are outside.
    const bool has_domain = profile.kind >= Profile::kTextbook;
    if (has_domain && !request.operation->textbook(request, kLatestSuite)) return kOutsideDomain;
    const Acceptance acceptance(profile, request);
    for (std::size_t i = 0; i < answer.size(); ++i) {
      if (!acceptance.accepts(i, answer[i])) return kFailed;
    }
    return kPassed;
  } catch (const oracle::Undecided&) {
    return kOutsideDomain;
  }
}

}  // namespace

Trial::Trial(const judging::Subject& subject, Profile profile, Request drawn)
    : request(std::move(drawn)) {
  const auto run = subject.takes_doubles ? run_subject<double> : run_subject<float>;
  if (run(subject, request, answer))
    outcome = shielded([&] { return outcome_of(profile, request, answer); });
}

}  // namespace truevec::conformance::callable
