// A formula that is one instruction needs no stages. This runs on numbers of its own format, or on
// registers of them.

template <class F, class Number>
inline constexpr bool kIsNative = formula::is_one_instruction(F::kTape, Fusing<Number>);

template <class F, class Number, std::size_t Count>
auto native(F /*form*/, const std::array<Number, Count>& inputs) {
  return each_output<F>([&](auto at) {
    constexpr formula::Step kStep = F::kTape.steps[at], kSecond = F::kTape.steps[kStep.b];
    const auto& a = std::get<kStep.a>(inputs);
    if constexpr (kStep.op == Op::kNegate) {
      return negative(a);
    } else if constexpr (kSecond.op == Op::kMultiply) {
      return fused_plus_product(a, inputs[kSecond.a], inputs[kSecond.b]);
    } else if constexpr (kStep.op == Op::kDivide) {
      return a / inputs[kStep.b];
    } else {
      const Number& b = inputs[kStep.b];
      return kStep.op == Op::kAdd ? a + b : kStep.op == Op::kSubtract ? a - b : a * b;
    }
  });
}
