#include "symbolic/instructions.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <optional>

#include "base/bits.hpp"
#include "symbolic/program.hpp"

namespace truevec::symbolic {
namespace {

bool is_product(Code code) {
  return code == Code::kTimesPlain || code == Code::kTimesExact || code == Code::kTimes;
}

// The exponent of the constant that a step multiplies or divides by, if that is a power of two.
std::optional<int> shift_in(const Program& program, const Step& step, formula::Index operand) {
  const Step& factor = program.steps[operand];
  const bool scales = step.op == Op::kMultiply || (step.op == Op::kDivide && operand == step.b);
  if (!scales || factor.op != Op::kConstant || factor.value == 0 || !is_finite(factor.value) ||
      bits_of(factor.value) << 12 != 0)
    return std::nullopt;
  return std::ilogb(factor.value);
}

// Sums of inputs, perhaps halved or doubled, have so few bits that they are often exact ties. This
// finds those that reach a result or a comparison in that form, where they are worth measuring.
std::vector<bool> short_steps(const Program& program) {
  constexpr int kMostShift = 64, kLong = kMostShift + 1;
  const std::vector<Step>& steps = program.steps;
  std::vector<int> shifts(steps.size());
  for (std::size_t i = program.input_count; i < steps.size(); ++i) {
    const Step& step = steps[i];
    if (step.op == Op::kConstant) continue;
    shifts[i] = std::max(shifts[step.a], shifts[step.b]);
    if (step.op == Op::kMultiply || step.op == Op::kDivide || step.op == Op::kRoot) {
      const std::optional<int> by_b = shift_in(program, step, step.b);
      shifts[i] += std::abs((by_b ? by_b : shift_in(program, step, step.a)).value_or(kLong));
    }
  }
  std::vector<bool> is_wanted(steps.size());
  for (const formula::Index output : program.outputs) is_wanted[output] = true;
  for (std::size_t i = steps.size(); i-- > program.input_count;) {
    const Step& step = steps[i];
    is_wanted[i] = is_wanted[i] && (shifts[i] <= kMostShift || step.op == Op::kSelect);
    if (is_wanted[i] && step.op != Op::kConstant) is_wanted[step.a] = is_wanted[step.b] = true;
    if (step.op == Op::kSelect) is_wanted[step.c] = true;
  }
  return is_wanted;
}

// At first each value has a slot of its own.
class Lowering {
 public:
  Lowering(const Program& program, bool in_pairs)
      : in_pairs_(in_pairs),
        values_(program.input_count, Value{true, true}),
        slots_(program.steps.size()) {
    for (std::size_t i = 0; i < program.input_count; ++i) slots_[i] = static_cast<Slot>(i);
    zero_ = constant(0);
    const std::vector<Step>& steps = program.steps;
    const std::vector<bool> is_short = short_steps(program);
    for (std::size_t i = 0; i < steps.size(); ++i) {
      if (steps[i].op == Op::kConstant) slots_[i] = constant(steps[i].value);
      if (steps[i].op == Op::kDivide && is_short[i])
        slots_[i] = constant(1 / steps[steps[i].b].value);
    }
    fixed_count_ = values_.size();
    for (std::size_t i = program.input_count; i < steps.size(); ++i) {
      const Step& step = steps[i];
      const Slot a = slots_[step.a], b = slots_[step.b];
      if (step.op == Op::kDivide && is_short[i]) {
        slots_[i] = emit(Code::kShift, a, slots_[i], {});
      } else if (step.op == Op::kMultiply && is_short[i]) {
        slots_[i] = shift_in(program, step, step.b) ? emit(Code::kShift, a, b, {})
                                                    : emit(Code::kShift, b, a, {});
      } else if (step.op != Op::kConstant) {
        slots_[i] = lower(step, is_short[i]);
      }
    }
    for (const formula::Index output : program.outputs) code_.outputs.push_back(slots_[output]);
  }

  Instructions finished() && {
    fuse_products();
    share_slots();
    return std::move(code_);
  }

 private:
  struct Value {
    bool is_plain = false, is_exact = false;
  };

  // In one double, a product of two plain numbers must be exact.
  Slot constant(double number) {
    constexpr int kSpareBits = 29;
    code_.constants.push_back(number);
    values_.push_back({in_pairs_ || std::countr_zero(bits_of(number)) >= kSpareBits, true});
    return static_cast<Slot>(values_.size() - 1);
  }

  Slot emit(Code code, Slot a, Slot b, Value value) {
    const auto result = static_cast<Slot>(values_.size());
    values_.push_back(value);
    code_.list.push_back({code, 0, result, a, b, a});
    return result;
  }

  Slot product(Slot a, Slot b) {
    if (values_[a].is_plain && values_[b].is_plain)
      return emit(Code::kTimesPlain, a, b, {false, true});
    if (values_[a].is_exact) std::swap(a, b);
    return emit(values_[b].is_exact ? Code::kTimesExact : Code::kTimes, a, b, {});
  }

  Slot sum(bool adds, Slot a, Slot b, bool is_short) {
    if (values_[a].is_plain && values_[b].is_plain && (in_pairs_ || !is_short))
      return emit(adds ? Code::kPlusPlain : Code::kMinusPlain, a, b, {false, in_pairs_});
    // This keeps a number's difference from itself an exact zero.
    if (!adds && a == b) return product(emit(Code::kAbs, a, a, values_[a]), zero_);
    if (is_short) return emit(adds ? Code::kPlusMeasured : Code::kMinusMeasured, a, b, {});
    return emit(adds ? Code::kPlus : Code::kMinus, a, b, {});
  }

  Slot lower(const Step& step, bool is_short) {
    const Slot a = slots_[step.a], b = slots_[step.b];
    switch (step.op) {
      case Op::kMultiply:
        return product(a, b);
      case Op::kDivide:
        if (!inverses_.contains(b)) inverses_[b] = emit(Code::kInverse, b, b, {});
        return product(a, inverses_[b]);
      case Op::kNegate:
      case Op::kAbs:
        return emit(step.op == Op::kAbs ? Code::kAbs : Code::kNegate, a, a, values_[a]);
      case Op::kRoot:
        return emit(Code::kRoot, a, a, {});
      case Op::kSelect:
        emit(Code::kSelect, a, b, {});
        code_.list.back().c = slots_[step.c];
        code_.list.back().signs = static_cast<std::uint8_t>(step.signs);
        return code_.list.back().result;
      default:
        return sum(step.op == Op::kAdd, a, b, is_short);
    }
  }

  // A sum takes in a product that nothing else uses.
  void fuse_products() {
    std::vector<int> uses(values_.size());
    for (const Slot output : code_.outputs) uses[output] += 2;
    for (const Instruction& each : code_.list) {
      ++uses[each.a], ++uses[each.b];
      if (each.code == Code::kSelect) ++uses[each.c];
    }
    const auto lone_product = [&](Slot slot) {
      return slot >= fixed_count_ && uses[slot] == 1 &&
             is_product(code_.list[slot - fixed_count_].code);
    };
    for (Instruction& each : code_.list) {
      if (each.code == Code::kPlus && !lone_product(each.b)) std::swap(each.a, each.b);
      if ((each.code != Code::kPlus && each.code != Code::kMinus) || !lone_product(each.b))
        continue;
      const Instruction& taken = code_.list[each.b - fixed_count_];
      uses[each.b] = 0;
      const auto code =
          static_cast<Code>(static_cast<int>(taken.code) + (each.code == Code::kPlus ? 1 : 2));
      each = {code, 0, each.result, taken.a, taken.b, each.a};
    }
    std::erase_if(code_.list, [&](const Instruction& each) { return uses[each.result] == 0; });
  }

  // A slot is free again after the last use of its value.
  void share_slots() {
    std::vector<std::size_t> last_use(values_.size());
    for (std::size_t i = 0; i < code_.list.size(); ++i)
      last_use[code_.list[i].a] = last_use[code_.list[i].b] = last_use[code_.list[i].c] = i;
    for (const Slot output : code_.outputs) last_use[output] = SIZE_MAX;
    std::vector<Slot> places(values_.size()), free;
    for (std::size_t i = 0; i < fixed_count_; ++i)
      places[i] = static_cast<Slot>(i), last_use[i] = SIZE_MAX;
    code_.slot_count = fixed_count_;
    for (std::size_t i = 0; i < code_.list.size(); ++i) {
      Instruction& each = code_.list[i];
      for (Slot* operand : {&each.a, &each.b, &each.c}) {
        if (last_use[*operand] == i)
          free.push_back(places[*operand]), last_use[*operand] = SIZE_MAX;
        *operand = places[*operand];
      }
      if (free.empty()) free.push_back(static_cast<Slot>(code_.slot_count++));
      each.result = places[each.result] = free.back();
      free.pop_back();
    }
    for (Slot& output : code_.outputs) output = places[output];
  }

  bool in_pairs_;
  Instructions code_;
  std::vector<Value> values_;
  std::vector<Slot> slots_;  // Of each step.
  std::map<Slot, Slot> inverses_;
  std::size_t fixed_count_ = 0;
  Slot zero_ = 0;
};

}  // namespace

Instructions lowered(const Program& program, bool in_pairs) {
  return Lowering(program, in_pairs).finished();
}

}  // namespace truevec::symbolic
