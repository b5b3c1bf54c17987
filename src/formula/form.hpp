// A formula in one format, with all that is known of it at compile time.
#pragma once

#include <tuple>
#include <type_traits>

#include "formula/patterns.hpp"
#include "formula/range.hpp"
#include "formula/rotations.hpp"
#include "formula/triangles.hpp"

namespace truevec::formula {

template <class Function>
struct Signature;

template <class ItsResult, class... Args>
struct Signature<ItsResult (*)(Args...)> {
  using Result = ItsResult;
  using Arguments = std::tuple<Args...>;
};

template <class Result, class... Args>
struct Signature<Result (*)(Args...) noexcept> : Signature<Result (*)(Args...)> {};

template <auto Formula, Axes Kept>
inline constexpr Tape kTapeOf = record(Formula, Kept);

template <auto Formula, class ItsFloat, Axes Kept = Axes::kAll>
struct Form : Signature<decltype(Formula)> {
  using Float = ItsFloat;
  using OneComponent = Form<Formula, Float, Axes::kOnlyX>;

  static constexpr const Tape& kTape = kTapeOf<Formula, Kept>;
  static constexpr std::array kFacts = facts_of(kTape, std::numeric_limits<Float>::digits);
  static constexpr int kLimit = limit_of<Float>(kTape, kFacts);

  static constexpr bool kIsCompact = false;
  static constexpr bool kIsDouble = std::is_same_v<Float, double>;
  static constexpr bool kIsSign = std::is_same_v<typename Form::Result, Signum>;
  // Its outputs are slacks.
  static constexpr bool kIsPredicate = kIsSign || std::is_same_v<typename Form::Result, Condition>;
  static constexpr bool kIsAlgebraic = kTape.steps[kTape.outputs[0]].op != Op::kAngle;

  template <class T>
  using PerInput = std::array<T, kTape.input_count>;
  template <class T>
  using PerOutput = std::array<T, kTape.output_count>;

  using Inputs = PerInput<Float>;
  // A predicate's one result is 0 or 1, and a sign's is -1, 0, 1 or NaN.
  static constexpr std::size_t kResultCount = kIsPredicate ? 1 : kTape.output_count;
  using Results = std::array<Float, kResultCount>;
};

// Its estimate becomes straight-line code. The later stages take the same steps in a loop, which
// is several times slower, and costs the build next to nothing.
template <auto Formula, class Float>
struct CompactForm : Form<Formula, Float> {
  static constexpr bool kIsCompact = true;
};

// Any form, with straight-line code for a stage that is worth it.
template <class F>
struct Unrolled : F {
  static constexpr bool kIsCompact = false;
};

// A shape, with the numbers of a format.
template <class Shape, class Float>
struct Reformatted : std::type_identity<Float> {};
template <template <class> class Shape, class Number, class Float>
struct Reformatted<Shape<Number>, Float> : std::type_identity<Shape<Float>> {};
template <class Float>
struct Reformatted<Condition, Float> : std::type_identity<bool> {};
template <class Float>
struct Reformatted<Signum, Float> : std::type_identity<Sign> {};
template <class Float>
struct Reformatted<Sign, Float> : std::type_identity<Sign> {};

template <class Shape, class Float>
using InFormat = typename Reformatted<Shape, Float>::type;

template <class F>
using ResultOf = InFormat<typename F::Result, typename F::Float>;

}  // namespace truevec::formula
