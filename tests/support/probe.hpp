// Makes the Probe of any formula.
#pragma once

#include "stages/evaluate.hpp"
#include "support/stages.hpp"

namespace truevec::test {

template <class F>
class ProbeOf {
  using Float = typename F::Float;

 public:
  static Probe make() { return {&F::kTape, scalar::kIsNative<F, Float>, last_stage, alone}; }

 private:
  static typename F::Inputs inputs_of(const conformance::Values& arguments) {
    typename F::Inputs inputs;
    for (std::size_t i = 0; i < inputs.size(); ++i) inputs[i] = arguments.at(i).as<Float>();
    return inputs;
  }

  static void run(Stage stage, const typename F::Inputs& inputs, scalar::Progress<F>& progress) {
    auto& [outputs, in_doubt] = progress;
    if (stage == Stage::kExact) {
      exact::settle(F::kTape, inputs.data(), outputs.data(), std::exchange(in_doubt, 0));
    } else if (stage == Stage::kSpecials) {
      scalar::try_specials(progress, inputs);
    } else if (!scalar::is_moderate<F>(inputs)) {
      return;
    } else if (stage == Stage::kEstimate) {
      progress.learn(scalar::estimate(F(), scalar::widened(inputs)));
    } else if (stage == Stage::kRecheck) {
      if constexpr (scalar::kHasOwnRecheck<F>)
        progress.learn(scalar::recheck(F(), scalar::widened(inputs)));
    } else if (stage == Stage::kExpansions) {
      if constexpr (F::kIsAlgebraic) scalar::try_expansions(progress, inputs);
    } else if constexpr (F::kIsAlgebraic || F::kIsDouble) {
      progress.learn(scalar::ends_in_pairs(F(), scalar::widened(inputs)));
    }
  }

  // The last three are counted by the library's own runner.
  static Stage last_stage(const conformance::Values& arguments) {
    scalar::Progress<F> progress;
    for (const Stage stage : {Stage::kEstimate, Stage::kSpecials, Stage::kRecheck}) {
      run(stage, inputs_of(arguments), progress);
      if (progress.in_doubt == 0) return stage;
    }
    return scalar::finish(progress, inputs_of(arguments));
  }

  static Certain alone(Stage stage, const conformance::Values& arguments) {
    scalar::Progress<F> progress;
    run(stage, inputs_of(arguments), progress);
    Certain certain(progress.outputs.size());
    for (std::size_t i = 0; i < certain.size(); ++i) {
      if ((progress.in_doubt >> i & 1) != 0) continue;
      certain[i] = F::kIsPredicate ? conformance::Value(progress.outputs[i] >= 0)
                                   : conformance::Value(progress.outputs[i]);
    }
    return certain;
  }
};

template <auto Formula>
void add_probes(std::map<std::string, Probe>& probes, const std::string& name) {
  probes.emplace(name, ProbeOf<formula::Form<Formula, float>>::make());
  probes.emplace(name + ":f64", ProbeOf<formula::Form<Formula, double>>::make());
}

}  // namespace truevec::test
