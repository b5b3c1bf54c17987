// A formula's plan, which lists its stages on lanes in memory, and the looks that are made of them.
// One copy of this code serves every formula, so that each compiles only its arithmetic.

struct Plan {
  const formula::Tape* tape;
  int limit;
  Gives gives;
  Walk estimate, recheck, pairs;  // The last may be null.
  void (*specials)(const Lanes* inputs, Lanes* found);
  bool is_algebraic, has_slow_scalars;
  Alone alone;
};

template <class F>
auto specials_of(const LanesOf<F>& inputs) {
  return specials(formula::Unrolled<F>(), inputs);
}
template <class F>
auto measured_of(const LanesOf<F>& inputs) {
  return measured_ends<formula::Unrolled<F>>(inputs);
}
template <class F>
auto pairs_of(const LanesOf<F>& inputs) {
  return each_of(measured_pairs<F>(inputs), ends_to_round);
}

template <class F>
constexpr Plan plan_of() {
  using Ends = Enclosure<Lanes>;
  constexpr Walk kEstimate = run_stage<F, Ends, estimate_of<F>>;
  Plan plan{&F::kTape,
            kLimitOf<F>,
            kGivenBy<F>,
            kEstimate,
            kEstimate,
            nullptr,
            run_stage<F, Lanes, specials_of<F>>,
            F::kIsAlgebraic,
            F::kIsDouble && F::kIsCompact,
            run_alone<F>};
  if constexpr (F::kIsDouble && !F::kIsSign) {
    plan.recheck = run_stage<F, Ends, recheck_of<F>>;
  } else if constexpr (F::kIsAlgebraic) {
    // A sign needs no second double, unless its terms cancel after rounding.
    plan.recheck = run_stage<F, Ends, measured_of<F>>;
    if constexpr (F::kIsSign ||
                  (HWY_NATIVE_FMA && !F::kIsCompact && !F::kIsPredicate && !kCannotCancel<F>))
      plan.pairs = run_stage<F, Ends, pairs_of<F>>;
  }
  return plan;
}

template <class F>
inline constexpr Plan kPlanOf = plan_of<F>();

enum class AnyLook { kEstimate, kSpecials, kRecheck, kPairs, kExpansions };

// Of one Lanes of elements. Patches are set only by the looks that have them.
using Seen = Patched<formula::kMostOutputs>;

constexpr bool has_patches(AnyLook look) {
  return look == AnyLook::kSpecials || look == AnyLook::kExpansions;
}

TRUEVEC_OUT_OF_LINE inline void look_by(const Plan& plan, AnyLook look, const Lanes* inputs,
                                        Seen& seen) {
  const std::span ends(seen.ends.data(), plan.tape->output_count);
  if (look == AnyLook::kExpansions) {
    std::array<Expanded<Lanes>, formula::kMostOutputs> found;
    expand(*plan.tape, inputs, found.data());
    for (std::size_t i = 0; i < ends.size(); ++i)
      ends[i] = ends_to_round(found[i].pair), seen.patches[i] = found[i].special;
  } else {
    (look == AnyLook::kRecheck ? plan.recheck
     : look == AnyLook::kPairs ? plan.pairs
                               : plan.estimate)(inputs, ends.data());
    if (look == AnyLook::kSpecials) plan.specials(inputs, seen.patches.data());
  }
  for (std::size_t i = 0; i < ends.size() && has_patches(look); ++i)
    seen.patches[i] = patch(plan.gives, seen.patches[i], ends[i]);

  std::span checked(inputs, plan.tape->input_count);
  std::array<Lanes, kMostInputs> finite;
  if (plan.limit != formula::kNoLimit && has_patches(look)) {
    for (std::size_t i = 0; i < checked.size(); ++i)
      finite[i] = finite_or_zero(std::array{checked[i]})[0];
    checked = {finite.data(), checked.size()};
  }
  if (plan.limit != formula::kNoLimit) refuse_beyond(plan.limit, checked, ends[0]);
  if (plan.gives != Gives::kNumbers) ends[0] = decided(plan.gives, ends);
}
