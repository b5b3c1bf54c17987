// Makes an operation's two loops from the target's `run_elements`.

template <class Kernel, class ScalarKernel, class Signature>
class LoopOf;

template <class Kernel, class ScalarKernel, class Result, class... Args>
class LoopOf<Kernel, ScalarKernel, Result(Args...)> {
 public:
  constexpr operator Loop() const {
    if constexpr (OfKind<Kernel, Componentwise>) {
      return {all_components_together, each_component_in_turn};
    } else {
      return {whole_vectors<Packed>, whole_vectors<Separated>};
    }
  }

 private:
  template <template <class> class Vectors, class Out, class In, std::size_t... Index>
  static void unpack(std::size_t count, const Operands& operands,
                     std::index_sequence<Index...> /*indices*/) {
    run_elements<Kernel, ScalarKernel>(count, typed<Vectors, Out>(operands.output),
                                       argument<Vectors, Args, In>(operands, Index)...);
  }

  template <template <class> class Vectors>
  static void whole_vectors(const Operands& operands) {
    unpack<Vectors, Result, Vec3f>(operands.count, operands, std::index_sequence_for<Args...>());
  }

  static void floats(std::size_t count, const Operands& operands) {
    unpack<Packed, float, float>(count, operands, std::index_sequence_for<Args...>());
  }

  // Which component a float is does not matter, so there is nothing to transpose.
  static void all_components_together(const Operands& operands) {
    floats(3 * operands.count, operands);
  }

  static void each_component_in_turn(const Operands& operands) {
    for (int axis = 0; axis < 3; ++axis) floats(operands.count, along(operands, axis));
  }
};
