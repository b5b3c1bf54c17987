#include "exact/settle.hpp"

#include "exact/angle.hpp"
#include "exact/kinds.hpp"
#include "exact/rounding.hpp"
#include "exact/surds.hpp"

namespace truevec::exact {
namespace {

using formula::Op;
using formula::Step;
using formula::Tape;

// top / bottom, with a positive bottom. The top is zero unless the kind is ordinary.
struct Quotient {
  double kind = 0;
  Surds::Ref top = Surds::zero(), bottom = Surds::one();
};

Quotient lifted(Surds& surds, double number) {
  const double kind = kind_of(number);
  return {kind, is_ordinary(kind) ? surds.of(number) : Surds::zero()};
}

Quotient sum_of(Surds& surds, const Quotient& a, Surds::Ref top, Surds::Ref bottom) {
  if (a.bottom != bottom) {
    top = surds.sum(surds.product(a.top, bottom), surds.product(top, a.bottom));
    bottom = surds.product(a.bottom, bottom);
  } else {
    top = surds.sum(a.top, top);
  }
  return {static_cast<double>(surds.sign(top)), top, bottom};
}

Quotient result_of(Surds& surds, Op op, const Quotient& a, const Quotient& b) {
  const double kind = kind_of(op, a.kind, b.kind);
  if (!is_ordinary(kind) && !may_cancel(op, a.kind, b.kind)) return {kind};
  const auto times_sign = [&](Surds::Ref x, double sign) {
    return sign < 0 ? surds.negated(x) : x;
  };
  switch (op) {
    case Op::kAdd:
      return sum_of(surds, a, b.top, b.bottom);
    case Op::kSubtract:
    case Op::kSlack:
      return sum_of(surds, a, surds.negated(b.top), b.bottom);
    case Op::kNegate:
    case Op::kAbs:
      return {kind, times_sign(a.top, kind * a.kind), a.bottom};
    case Op::kMultiply:
      return {kind, surds.product(a.top, b.top), surds.product(a.bottom, b.bottom)};
    case Op::kDivide:
      return {kind, times_sign(surds.product(a.top, b.bottom), b.kind),
              times_sign(surds.product(a.bottom, b.top), b.kind)};
    case Op::kRoot:
      return {kind, surds.root(surds.product(a.top, a.bottom)), a.bottom};
    case Op::kOneIfZero:
      return a.kind == 0 ? Quotient{kind, Surds::one()} : a;
    default:  // An angle is rounded from its operands.
      return {kind};
  }
}

template <class Float>
Float rounded(Arena& arena, Surds& surds, const Quotient& x) {
  const Surds::Ref minus_size = x.kind < 0 ? x.top : surds.negated(x.top);
  const double guess = size_of_ratio(Surds::roughly(x.top), Surds::roughly(x.bottom));
  const auto size = search_nearest<Float>(guess, [&](const auto& midpoint) {
    return arena.briefly([&] {
      return -surds.sign(
                 surds.sum(minus_size, surds.product(surds.of(midpoint.view()), x.bottom))) <=> 0;
    });
  });
  return x.kind < 0 ? -size : size;
}

}  // namespace

template <class Float>
unsigned settle_specials(const Tape& tape, const Float* inputs, Float* outputs, unsigned in_doubt) {
  constexpr double kUnknown = 2;
  std::array<double, formula::kMostSteps> kinds;
  for (formula::Index i = 0; i < tape.size; ++i) {
    const Step& step = tape.steps[i];
    if (step.op == Op::kInput || step.op == Op::kConstant) {
      kinds[i] = kind_of(step.op == Op::kInput ? double{inputs[i]} : step.number);
      continue;
    }
    const double a = kinds[step.a], b = kinds[step.b];
    const bool needs_digits = a == kUnknown || b == kUnknown || may_cancel(step.op, a, b);
    kinds[i] = needs_digits && !is_nan(a) && !is_nan(b) ? kUnknown : kind_of(step.op, a, b);
  }
  for (unsigned i = 0; i < tape.output_count; ++i) {
    const double kind = kinds[tape.outputs[i]];
    if (kind == kUnknown || is_ordinary(kind)) continue;
    outputs[i] = canonical(static_cast<Float>(kind));
    in_doubt &= ~(1U << i);
  }
  return in_doubt;
}

template <class Float>
void settle(const Tape& tape, const Float* inputs, Float* outputs, unsigned in_doubt) {
  Arena arena;
  Surds surds(arena);
  const std::span<Quotient> values = arena.take<Quotient>(tape.size);
  for (formula::Index i = 0; i < tape.size; ++i) {
    const Step& step = tape.steps[i];
    values[i] = step.op == Op::kInput || step.op == Op::kConstant
                    ? lifted(surds, step.op == Op::kInput ? double{inputs[i]} : step.number)
                    : result_of(surds, step.op, values[step.a], values[step.b]);
  }
  for (unsigned i = 0; i < tape.output_count; ++i) {
    if ((in_doubt >> i & 1) == 0) continue;
    const Step& step = tape.steps[tape.outputs[i]];
    const Quotient& value = values[tape.outputs[i]];
    if (!is_ordinary(value.kind) || step.op == Op::kSlack) {
      outputs[i] = canonical(static_cast<Float>(value.kind));
    } else if (step.op == Op::kAngle) {
      const Surds::Ref across = values[step.a].top;
      outputs[i] = angle<Float>(surds.product(across, across)->number, values[step.b].top->number);
    } else {
      outputs[i] = rounded<Float>(arena, surds, value);
    }
  }
}

template unsigned settle_specials(const Tape&, const float*, float*, unsigned);
template unsigned settle_specials(const Tape&, const double*, double*, unsigned);
template void settle(const Tape&, const float*, float*, unsigned);
template void settle(const Tape&, const double*, double*, unsigned);

}  // namespace truevec::exact
