// The order of the hypotheses, and those that can be seen in an answer without arithmetic.
#include "conformance/diagnosis/hypotheses.hpp"

#include <cmath>

#include <fmt/format.h>

#include "conformance/diagnosis/adapter_mistakes.hpp"

namespace truevec::conformance::hypotheses {
namespace {

// Only a stricter profile fails these.
Fit is_sound_rounding(const Evidence& it) {
  if (it.error == 0) return Fit::kSilent;  // The sign of a zero.
  return it.in_domain(judge(Profile::kTextbook, it.request, it.answer, it.suite).kind ==
                      Verdict::Kind::kPassed);
}

void add_wrong_decisions(const Sample& sample, Hypotheses& list) {
  list.push_back(
      {"rounding tips a close decision, which the textbook profile allows", is_sound_rounding});
  const auto answers = [](double value) {
    return [=](const Evidence& it) { return fit_if(it.actual[0] == value); };
  };
  if (!sample.operation.returns_sign) {
    list.push_back({"it says true where false is due", answers(1)});
    list.push_back({"it says false where true is due", answers(0)});
    return;
  }
  list.push_back({"the sign is zero, as from a tolerance", answers(0)});
  if (sample.most_inputs_fail()) {
    list.push_back(
        {"wrong handedness: the sign is the opposite one",
         [](const Evidence& it) { return it.in_domain(it.actual[0] == -it.expected[0]); },
         kBeyondChance});
  }
}

void add_hazards(Hypotheses& list) {
  for (const Hazard hazard : {Hazard::kOverflow, Hazard::kUnderflow, Hazard::kFlushedSubnormal,
                              Hazard::kNanFromFinite, Hazard::kSmallAngle}) {
    const auto has_it = [=](const Evidence& it) {
      const std::vector<Hazard> hazards =
          judge(Profile::kExact, it.request, it.answer, it.suite).hazards;
      return fit_if(std::find(hazards.begin(), hazards.end(), hazard) != hazards.end());
    };
    list.push_back({std::string(meaning_of(hazard)), has_it});
  }
}

void add_sound_rounding(Hypotheses& list) {
  list.push_back(
      {"rounding in the last bits, which the textbook profile allows", [](const Evidence& it) {
         const Fit fit = is_sound_rounding(it);
         return fit == Fit::kFor ? is_within(it, 16, 0) : fit;
       }});
  list.push_back({"rounding errors that the textbook profile allows", is_sound_rounding});
}

void add_adapter_mistake(const Sample& sample, Hypotheses& list) {
  const Evidence& first = sample.cases.front();
  const auto mistake = adapter_mistake(first.request, first.answer);
  if (!mistake || !sample.most_inputs_fail()) return;
  list.push_back({fmt::format("a mistake in the adapter: {}", *mistake),
                  [=](const Evidence& it) {
                    return it.in_domain(adapter_mistake(it.request, it.answer) == mistake);
                  },
                  kBeyondChance});
}

// Whether the answer is the argument of this name, or any argument if there is no name.
Fit returns_argument(const Evidence& it, std::string_view name) {
  const Numbers arguments = numbers_of(it.request.arguments);
  auto first = arguments.begin();
  for (const Parameter& parameter : it.request.operation->parameters) {
    const auto end = first + static_cast<std::ptrdiff_t>(parameter.count);
    if ((name.empty() || name == parameter.name) && Numbers(first, end) == it.actual)
      return Fit::kFor;
    first = end;
  }
  return it.in_domain(false);
}

void add_shortcuts(const Sample& sample, Hypotheses& list) {
  list.push_back({sample.is_of({"normalize", "direction", "triangle_normal"})
                      ? "a length cut-off: a vector of some sizes is taken for zero"
                      : "the result is zero, as from a cut-off",
                  [](const Evidence& it) {
                    return it.in_domain(it.actual == Numbers(it.actual.size(), 0.0));
                  }});
  if (sample.operation.takes_list) return;
  for (const Parameter& parameter : sample.operation.parameters) {
    list.push_back(
        {fmt::format("the argument {} is returned unchanged, as by a shortcut or a cut-off",
                     parameter.name),
         [&parameter](const Evidence& it) { return returns_argument(it, parameter.name); }});
  }
  list.push_back({"an argument is returned unchanged, as by a shortcut or a clamp",
                  [](const Evidence& it) { return returns_argument(it, ""); }});
}

Fit has_only_wrong_zeros(const Evidence& it) {
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < it.actual.size(); ++i) {
    if (it.is_right(i)) continue;
    if (it.actual[i] != 0) return it.in_domain(false);
    ++wrong;
  }
  return it.in_domain(wrong > 0);
}

// These say less than a cause does, so they come last.
void add_patterns(const Sample& sample, Hypotheses& list) {
  list.push_back(
      {"each wrong number is zero, as from a cut-off", has_only_wrong_zeros, kBeyondChance});
  const Evidence& any = sample.cases[sample.cases.size() / 2];
  const auto differs = [&](const Evidence& it) { return it.expected != any.expected; };
  if (std::isfinite(any.error) && std::ranges::any_of(sample.cases, differs)) {
    list.push_back({fmt::format("the result is always {}, as from a cut-off or a fallback",
                                format_values(any.answer.result, Notation::kForPeople)),
                    [same = any.actual](const Evidence& it) { return fit_if(it.actual == same); },
                    kBeyondChance});
  }
  const std::size_t count = sample.operation.result_count;
  for (std::size_t wrong = 0; count > 1 && wrong < count; ++wrong) {
    const auto is_alone = [=](const Evidence& it) {
      for (std::size_t i = 0; i < count; ++i) {
        if (it.is_right(i) == (i == wrong)) return it.in_domain(false);
      }
      return Fit::kFor;
    };
    list.push_back({fmt::format("only {} is wrong", name_of_number(wrong, count)), is_alone,
                    2 * kBeyondChance});
  }
}

}  // namespace

Hypotheses all_for(const Sample& sample) {
  Hypotheses list{
      {"it rejects an input that the profile covers",
       [](const Evidence& it) { return fit_if(it.answer.kind == Answer::Kind::kRejected); }},
      {"the sign of a zero", [](const Evidence& it) { return fit_if(it.error == 0); }},
      {"an infinity or NaN among the inputs is handled in another way",
       [](const Evidence& it) { return fit_if(!all_finite(it.request.arguments)); }}};
  if (sample.operation.is_discrete()) {
    add_wrong_decisions(sample, list);
    return list;
  }
  add_hazards(list);
  add_sound_rounding(list);
  add_adapter_mistake(sample, list);
  add_shortcuts(sample, list);
  add_mix_ups(sample, list);
  if (sample.most_inputs_fail()) add_wrong_axes(sample, list);
  add_inaccuracies(sample, list);
  add_patterns(sample, list);
  return list;
}

}  // namespace truevec::conformance::hypotheses
