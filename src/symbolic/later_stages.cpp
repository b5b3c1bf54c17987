#include "symbolic/later_stages.hpp"

#include "exact/kinds.hpp"
#include "exact/quotients.hpp"
#include "stages/evaluate.hpp"

namespace truevec::symbolic {
namespace {

using formula::Index;

unsigned sign_of(double number) {
  if (is_nan(number)) return kIfNan;
  return number < 0 ? kIfNegative : number > 0 ? kIfPositive : kIfZero;
}

// Finds the steps that an output needs, and of a choice only the branch that is taken. An
// Arithmetic has `of(number)`, `unknown()`, `step(op, a, b)`, and `sign(a)`, which is 0 in doubt.
template <class Arithmetic, class Float>
class Walk {
 public:
  using Value = typename Arithmetic::Value;

  Walk(const Program& program, const Float* inputs, exact::Arena& arena, Arithmetic arithmetic)
      : steps_(program.steps),
        inputs_(inputs),
        arithmetic_(arithmetic),
        values_(arena.take<Value>(steps_.size())),
        is_known_(arena.take<bool>(steps_.size())),
        pending_(arena.take<Index>(steps_.size())) {
    std::ranges::fill(is_known_, false);
  }

  const Value& value_at(Index wanted) {
    std::size_t count = is_known_[wanted] ? 0 : 1;
    for (pending_[0] = wanted; count > 0;) {
      const std::optional<Index> missing = try_step(pending_[count - 1]);
      if (missing) {
        pending_[count++] = *missing;
      } else {
        is_known_[pending_[--count]] = true;
      }
    }
    return values_[wanted];
  }

 private:
  // Returns an operand that must be found first.
  std::optional<Index> try_step(Index at) {
    const Step& step = steps_[at];
    if (step.op == Op::kInput || step.op == Op::kConstant) {
      values_[at] = arithmetic_.of(step.op == Op::kInput ? double{inputs_[at]} : step.value);
    } else if (step.op == Op::kSelect) {
      if (!is_known_[step.c]) return step.c;
      const unsigned sign = Arithmetic::sign(values_[step.c]);
      const Index chosen = (sign & step.signs) != 0 ? step.a : step.b;
      if (sign != 0 && !is_known_[chosen]) return chosen;
      values_[at] = sign != 0 ? values_[chosen] : arithmetic_.unknown();
    } else {
      if (!is_known_[step.a] || !is_known_[step.b]) return is_known_[step.a] ? step.b : step.a;
      values_[at] = arithmetic_.step(step.op, values_[step.a], values_[step.b]);
    }
    return std::nullopt;
  }

  const std::vector<Step>& steps_;
  const Float* inputs_;
  Arithmetic arithmetic_;
  std::span<Value> values_;
  std::span<bool> is_known_;
  std::span<Index> pending_;
};

// The catalogue's stage in pairs, with rules that assume nothing of the operands. In place of a
// limit on the inputs, each value is checked, so that no later step can overflow or underflow.
struct InMeasuredPairs {
  using Value = scalar::Pair<double>;

  static Value checked(const Value& a) {
    constexpr double kMost = 0x1p300, kLeastRest = 0x1p-450;
    const double size = std::abs(a.high);
    const bool is_moderate = (size == 0 || (size >= 1 / kMost && size <= kMost)) &&
                             a.bound <= kMost && (a.low == 0 || std::abs(a.low) >= kLeastRest);
    if (!is_moderate) return {scalar::kNotKnown, 0, scalar::kNotKnown};
    return {a.high, a.low, a.bound == 0 ? 0 : std::max(a.bound, kLeastRest)};
  }

  static Value of(double number) { return checked({number, 0, 0}); }
  static Value unknown() { return of(scalar::kNotKnown); }

  static Value step(Op op, const Value& a, const Value& b) {
    return checked(scalar::any_step_in_pairs<true>(op, a, b));
  }

  static unsigned sign(const Value& a) {
    return a.bound == 0 || std::abs(a.high) > 4 * a.bound ? sign_of(a.high) : 0;
  }
};

// A zero, an infinity or NaN stands for itself, and any other number for its sign.
struct InKinds {
  using Value = double;

  static Value of(double number) { return exact::kind_of(number); }
  static Value unknown() { return 2; }
  static Value step(Op op, Value a, Value b) {
    const bool needs_digits = a == unknown() || b == unknown() || exact::may_cancel(op, a, b);
    return needs_digits && !is_nan(a) && !is_nan(b) ? unknown() : exact::kind_of(op, a, b);
  }
  static unsigned sign(Value a) { return a == unknown() ? 0 : sign_of(a); }
};

struct InSurds {
  using Value = exact::Quotient;

  [[nodiscard]] Value of(double number) const { return lifted(*surds, number); }
  [[nodiscard]] Value unknown() const { return of(scalar::kNotKnown); }  // Never asked for.
  [[nodiscard]] Value step(Op op, const Value& a, const Value& b) const {
    return result_of(*surds, op, a, b);
  }
  static unsigned sign(const Value& a) { return sign_of(a.kind); }

  exact::Surds* surds;
};

// These three return whether no output is left.

template <class Float>
bool are_nan_by_inputs(const Program& program, const Float* inputs, const Float* outputs) {
  std::uint64_t nans = 0;
  for (std::size_t i = 0; i < std::min<std::size_t>(program.input_count, 64); ++i)
    nans |= std::uint64_t{is_nan(inputs[i])} << i;
  for (std::size_t i = 0; i < program.outputs.size(); ++i) {
    if (is_nan(outputs[i]) && (program.nan_sources[i] & nans) == 0) return false;
  }
  return true;
}

template <class Float>
TRUEVEC_NO_INLINE bool settle_by_kinds(const Program& program, const Float* inputs,
                                       Float* outputs) {
  exact::Arena arena;
  Walk walk(program, inputs, arena, InKinds());
  bool is_done = true;
  for (std::size_t i = 0; i < program.outputs.size(); ++i) {
    if (!is_nan(outputs[i])) continue;
    const double kind = walk.value_at(program.outputs[i]);
    const bool is_special = kind == 0 || !is_finite(kind);
    if (is_special) outputs[i] = canonical(static_cast<Float>(kind));
    is_done = is_done && is_special;
  }
  return is_done;
}

template <class Float>
TRUEVEC_NO_INLINE bool settle_in_pairs(const Program& program, const Float* inputs,
                                       Float* outputs) {
  exact::Arena arena;
  Walk walk(program, inputs, arena, InMeasuredPairs());
  bool is_done = true;
  for (std::size_t i = 0; i < program.outputs.size(); ++i) {
    if (!is_nan(outputs[i])) continue;
    const auto [high, low, radius] = walk.value_at(program.outputs[i]);
    const std::optional<Float> known = scalar::round_if_certain<Float>(
        scalar::ends_for<Float>({high, low, scalar::bound_of(radius, low)}));
    if (known) outputs[i] = *known;
    is_done = is_done && known;
  }
  return is_done;
}

}  // namespace

template <class Float>
TRUEVEC_NO_INLINE void settle_exactly(const Program& program, const Float* inputs, Float* outputs) {
  exact::Arena arena;
  exact::Surds surds(arena);
  Walk walk(program, inputs, arena, InSurds{&surds});
  for (std::size_t i = 0; i < program.outputs.size(); ++i) {
    if (is_nan(outputs[i]))
      outputs[i] = exact::rounded<Float>(arena, surds, walk.value_at(program.outputs[i]));
  }
}

template <class Float>
scalar::Stage settle_doubts(const Program& program, const Float* inputs, Float* outputs) noexcept {
  if (are_nan_by_inputs(program, inputs, outputs)) return scalar::Stage::kSpecials;
  const bool is_all_finite =
      std::all_of(inputs, inputs + program.input_count, [](Float x) { return is_finite(x); });
  if (!is_all_finite && settle_by_kinds(program, inputs, outputs)) return scalar::Stage::kSpecials;
  if (settle_in_pairs(program, inputs, outputs)) return scalar::Stage::kPairs;
  if (is_all_finite && settle_by_kinds(program, inputs, outputs)) return scalar::Stage::kSpecials;
  settle_exactly(program, inputs, outputs);
  return scalar::Stage::kExact;
}

template scalar::Stage settle_doubts(const Program&, const float*, float*) noexcept;
template scalar::Stage settle_doubts(const Program&, const double*, double*) noexcept;
template void settle_exactly(const Program&, const float*, float*);
template void settle_exactly(const Program&, const double*, double*);

}  // namespace truevec::symbolic
