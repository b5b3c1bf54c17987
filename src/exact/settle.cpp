#include "exact/settle.hpp"

#include "exact/angle.hpp"
#include "exact/kinds.hpp"
#include "exact/quotients.hpp"

namespace truevec::exact {

using formula::Op;
using formula::Step;
using formula::Tape;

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

template void settle(const Tape&, const float*, float*, unsigned);
template void settle(const Tape&, const double*, double*, unsigned);

}  // namespace truevec::exact
