// Runs a tape in one kind of arithmetic, as straight-line code. The compiler drops whatever no
// output needs, and computes a repeated inverse once.

// An arithmetic has `exactly(number)`, and `step<Rule>(a, b)`. It may take a sum with a product as
// one step, `with_product<Rule>(a, left, right)`.
template <class F, class Arithmetic, std::size_t At, class Value, class Num>
void take_step(Value* values, const Num* inputs) {
  constexpr formula::Step kStep = F::kTape.steps[At], kSecond = F::kTape.steps[kStep.b];
  constexpr Rule kRule = rule_of<F>(At);
  if constexpr (kRule.op == Op::kInput) {
    values[At] = Arithmetic::exactly(inputs[At]);
  } else if constexpr (kRule.op == Op::kConstant) {
    values[At] = Arithmetic::exactly(Num(double{kStep.number}));
  } else if constexpr (Arithmetic::kFuses && is_sum(kRule.op) && kSecond.op == Op::kMultiply) {
    values[At] = Arithmetic::template with_product<kRule>(values[kStep.a], values[kSecond.a],
                                                          values[kSecond.b]);
  } else {
    values[At] = Arithmetic::template step<kRule>(values[kStep.a], values[kStep.b]);
  }
}

template <class F, class Arithmetic, class Num, std::size_t Count>
auto walk(const std::array<Num, Count>& inputs) {
  static_assert(Count == F::kTape.input_count);
  std::array<decltype(Arithmetic::exactly(inputs[0])), F::kTape.size> values;
  [&]<std::size_t... At>(std::index_sequence<At...>) {
    (take_step<F, Arithmetic, At>(values.data(), inputs.data()), ...);
  }
  (std::make_index_sequence<F::kTape.size>());
  return values;
}

template <class Arithmetic, class Num, class Value>
TRUEVEC_OUT_OF_LINE void interpret(const formula::Tape& tape,
                                   Value (*const* steps)(const Value&, const Value&),
                                   const Num* inputs, Value* values) {
  for (formula::Index i = 0; i < tape.input_count; ++i) values[i] = Arithmetic::exactly(inputs[i]);
  for (formula::Index i = tape.input_count; i < tape.size; ++i) {
    const auto [op, a, b, number] = tape.steps[i];
    values[i] = op == Op::kConstant ? Arithmetic::exactly(Num(static_cast<double>(number)))
                                    : steps[i](values[a], values[b]);
  }
}

template <class Arithmetic, Rule R, class Value>
TRUEVEC_OUT_OF_LINE Value one_step(const Value& a, const Value& b) {
  return Arithmetic::template step<R>(a, b);
}

template <class F, class Arithmetic, class Num, std::size_t Count>
auto walk_in_loop(const std::array<Num, Count>& inputs) {
  using Value = decltype(Arithmetic::exactly(inputs[0]));
  static constexpr auto kSteps = []<std::size_t... At>(std::index_sequence<At...>) {
    return std::array{&one_step<Arithmetic, rule_of<F>(At), Value>...};
  }
  (std::make_index_sequence<F::kTape.size>());
  std::array<Value, F::kTape.size> values;
  interpret<Arithmetic>(F::kTape, kSteps.data(), inputs.data(), values.data());
  return values;
}

// For a later stage: a compact form takes its steps in a loop, unless they are few.
template <class F, class Arithmetic, class Num, std::size_t Count>
auto walk_again(const std::array<Num, Count>& inputs) {
  if constexpr (F::kIsCompact && F::kTape.size - Count > 8) {
    return walk_in_loop<F, Arithmetic>(inputs);
  } else {
    return walk<F, Arithmetic>(inputs);
  }
}

// Calls `finish` with the index of each output's step.
template <class F, class Finish>
auto each_output(Finish finish) {
  return array_of<F::kTape.output_count>([&](auto output) {
    return finish(std::integral_constant<std::size_t, F::kTape.outputs[output]>());
  });
}
