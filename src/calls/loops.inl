// The loops of every operation in the format TRUEVEC_FLOAT, and the choice of a target at run time.
#include <cstring>

#include "calls/backoff.hpp"
#include "calls/loops.hpp"
#include "formula/leaves.hpp"
#include "stages/compact.hpp"

#include "simd/targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace truevec::calls::HWY_NAMESPACE {
namespace {

using Float = TRUEVEC_FLOAT;

#include "calls/operands.inl"

// Only the quickest formulas gain from a loop of their own.
template <class F, class Arrays>
TRUEVEC_FLATTEN void run_one_by_one(std::size_t count, Pointers pointers, std::size_t begin = 0) {
  if constexpr ((F::kIsDouble || F::kIsCompact) && !scalar::kIsNative<F, Float>) {
    run_each_element(run_alone<F>, Arrays::kLayout, begin, count, pointers);
  } else {
    Arrays::pass(pointers, [&](auto out, auto... args) {
      for (std::size_t i = begin; i < count; ++i) {
        const auto results = scalar::evaluate<F>(scalar::joined(element_of(i, args)...));
        for (std::size_t part = 0; part < results.size(); ++part) out.at(i, part) = results[part];
      }
    });
  }
}

// Without fused multiply-add, two lanes gain too little for the code of pairs of doubles, or of
// compact forms.
#if TRUEVEC_LANES > 1 && (HWY_NATIVE_FMA || !TRUEVEC_IN_PAIRS)
#include "stages/in_lanes.inl"
#include "stages/sign_filter.inl"

#include "simd/blocks.inl"
#include "stages/block_rounding.inl"

#include "calls/lane_stages.inl"
#include "calls/looks.inl"

#include "calls/plan.inl"

#include "calls/general_loop.inl"
#include "calls/simd_loop.inl"

template <class F, class Arrays, bool IsPacked>
void run_arrays(std::size_t count, Pointers pointers) {
  // An angle in doubles looks up a table.
  constexpr bool kSuitsLanes =
      (HWY_NATIVE_FMA || !F::kIsCompact) && (F::kIsAlgebraic || !F::kIsDouble);
  if constexpr (kIsNative<F, Block>) {
    run_one_by_one<F, Arrays>(count, pointers, run_native_blocks<F, Arrays>(count, pointers));
  } else if constexpr (kSuitsLanes) {
    static constexpr Route kRoute = route_of<F, Arrays, IsPacked>();
    run_route(kRoute, count, pointers);
  } else {
    run_one_by_one<F, Arrays>(count, pointers);
  }
}

// A single call for a sign has stages of its own, in sign_call.inl.
template <class F>
constexpr scalar::StageFunction stages_in_lanes() {
  if constexpr (F::kIsDouble && !scalar::kIsNative<F, Float> && !formula::PolynomialSign<F>)
    return stage_alone<F>;
  return nullptr;
}
#else
template <class F, class Arrays, bool IsPacked>
void run_arrays(std::size_t count, Pointers pointers) {
  run_one_by_one<F, Arrays>(count, pointers);
}

template <class F>
constexpr scalar::StageFunction stages_in_lanes() {
  return nullptr;
}
#endif

template <class Shape>
inline constexpr bool kIsVector = std::is_same_v<Shape, formula::Vector>;

template <class Shape, class VectorsAs>
using PackedArgument =
    std::conditional_t<kIsVector<Shape>, VectorsAs,
                       // NOLINTNEXTLINE(bugprone-sizeof-expression): a scalar is one symbol.
                       Shared<sizeof(Shape) / sizeof(formula::Symbol)>>;

template <class F>
void packed_loop(std::size_t count, const Float* const* inputs, Float* const* outputs) {
  [&]<class... Shapes>(std::tuple<Shapes...>) {
    if constexpr (formula::is_componentwise(F::kTape) && !F::kIsPredicate) {
      // Which component a number is does not matter, so there is nothing to transpose.
      using Arrays =
          Operands<Separated<Float, 1>, PackedArgument<Shapes, Separated<const Float, 1>>...>;
      run_arrays<typename F::OneComponent, Arrays, true>(3 * count, {inputs, outputs});
    } else {
      using Out = std::conditional_t<F::kResultCount == 3, Packed<Float>, Separated<Float, 1>>;
      using Arrays = Operands<Out, PackedArgument<Shapes, Packed<const Float>>...>;
      run_arrays<F, Arrays, true>(count, {inputs, outputs});
    }
  }(typename F::Arguments());
}

template <class F>
void separated_loop(std::size_t count, const Float* const* inputs, Float* const* outputs) {
  using Arrays =
      Operands<Separated<Float, F::kResultCount>, Separated<const Float, F::kTape.input_count>>;
  run_arrays<F, Arrays, false>(count, {inputs, outputs});
}

// The packed loop of a compact form takes vectors, and at most one other shape for all of them.
template <class F>
constexpr Loop<Float> compact_loops() {
  static_assert(F::kTape.input_count <= kMostInputs);
  constexpr bool kEndsInVector = []<class... Shapes>(std::tuple<Shapes...>) {
    return std::array{kIsVector<Shapes>...}.back();
  }(typename F::Arguments());
  if constexpr (scalar::kIsNative<F, Float> || kEndsInVector) {
    return {packed_loop<F>, separated_loop<F>, stages_in_lanes<F>()};
  } else {
    return {nullptr, separated_loop<F>, stages_in_lanes<F>()};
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
