// The loops of every operation in the format TRUEVEC_FLOAT, and the choice of a target at run time.
#include <cstring>

#include "calls/backoff.hpp"
#include "calls/loops.hpp"
#include "stages/compact.hpp"

#include "simd/targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace truevec::calls::HWY_NAMESPACE {
namespace {

using Float = TRUEVEC_FLOAT;

#include "calls/operands.inl"

template <class F, class Out, class... Args>
TRUEVEC_FLATTEN void run_one_by_one(std::size_t count, Out out, Args... args) {
  for (std::size_t i = 0; i < count; ++i) {
    if constexpr ((F::kIsDouble || F::kIsCompact) && !scalar::kIsNative<F, Float>) {
      set_element(out, i, scalar::evaluate_out_of_line<F>(element_of(i, args...)));
    } else {
      set_element(out, i, scalar::evaluate<F>(element_of(i, args...)));
    }
  }
}

// Without fused multiply-add, two lanes gain too little for the code of pairs of doubles, or of
// compact forms.
#if TRUEVEC_LANES > 1 && (HWY_NATIVE_FMA || !TRUEVEC_IN_PAIRS)
#include "stages/in_lanes.inl"

#include "simd/blocks.inl"
#include "stages/block_rounding.inl"

#include "calls/looks.inl"

#include "calls/general_loop.inl"
#include "calls/simd_loop.inl"

template <class F, bool IsPacked>
void run_arrays(std::size_t count, auto out, auto... args) {
  if constexpr (HWY_NATIVE_FMA || !F::kIsCompact || kIsNative<F, Block>) {
    run_in_lanes<F, IsPacked>(count, out, args...);
  } else {
    run_one_by_one<F>(count, out, args...);
  }
}
#else
template <class F, bool IsPacked>
void run_arrays(std::size_t count, auto out, auto... args) {
  run_one_by_one<F>(count, out, args...);
}
#endif

template <class Shape>
inline constexpr bool kIsVector = std::is_same_v<Shape, formula::Vector>;

template <class Shape, class VectorsAs>
auto packed_argument(const Float* first) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): a scalar is one symbol.
  using Otherwise = Shared<sizeof(Shape) / sizeof(formula::Symbol)>;
  return std::conditional_t<kIsVector<Shape>, VectorsAs, Otherwise>(first);
}

template <class F>
void packed_loop(std::size_t count, const Float* const* inputs, Float* const* outputs) {
  [&]<class... Shapes, std::size_t... I>(std::tuple<Shapes...>, std::index_sequence<I...>) {
    if constexpr (formula::is_componentwise(F::kTape) && !F::kIsPredicate) {
      // Which component a number is does not matter, so there is nothing to transpose.
      run_arrays<typename F::OneComponent, true>(
          3 * count, Separated<Float, 1>(outputs[0]),
          packed_argument<Shapes, Separated<const Float, 1>>(inputs[I])...);
    } else {
      using Out = std::conditional_t<F::kResultCount == 3, Packed<Float>, Separated<Float, 1>>;
      run_arrays<F, true>(count, Out(outputs[0]),
                          packed_argument<Shapes, Packed<const Float>>(inputs[I])...);
    }
  }(typename F::Arguments(), std::make_index_sequence<std::tuple_size_v<typename F::Arguments>>());
}

template <class F>
void separated_loop(std::size_t count, const Float* const* inputs, Float* const* outputs) {
  run_arrays<F, false>(count, Separated<Float, F::kResultCount>(outputs),
                       Separated<const Float, F::kTape.input_count>(inputs));
}

// The packed loop of a compact form takes vectors, and at most one other shape for all of them.
template <class F>
constexpr Loop<Float> compact_loops() {
  static_assert(F::kTape.input_count <= kMostInputs);
  constexpr bool kEndsInVector = []<class... Shapes>(std::tuple<Shapes...>) {
    return std::array{kIsVector<Shapes>...}.back();
  }(typename F::Arguments());
  if constexpr (scalar::kIsNative<F, Float> || kEndsInVector) {
    return {packed_loop<F>, separated_loop<F>};
  } else {
    return {nullptr, separated_loop<F>};
  }
}

const Loops<Float>* loops() {
  static constexpr Loops<Float> kLoops{
      TRUEVEC_TARGET_NAME,
#define TRUEVEC_OPERATION(name, ...)                 \
  {packed_loop<formula::Form<formula::name, Float>>, \
   separated_loop<formula::Form<formula::name, Float>>},
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_FORMULA(name, ...) compact_loops<formula::CompactForm<formula::name, Float>>(),
#include "formula/operations.def"
  };
  return &kLoops;
}

}  // namespace
}  // namespace truevec::calls::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace truevec::calls {

HWY_EXPORT(loops);

const Loops<TRUEVEC_FLOAT>& best_loops(TRUEVEC_FLOAT /*format*/) {
  return *HWY_DYNAMIC_DISPATCH(loops)();
}

}  // namespace truevec::calls
#endif
