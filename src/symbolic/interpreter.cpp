// Compiles the first stage of users' formulas for each SIMD target.
#include "symbolic/interpreter.hpp"

#include "stages/scalar.hpp"
#include "symbolic/elements.hpp"
#include "symbolic/later_stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "symbolic/interpreter.cpp"
#include "simd/targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace truevec::symbolic::HWY_NAMESPACE {
namespace {

// They fit in a first-level cache, beside the arrays.
constexpr std::size_t kSlotBytes = 20 * std::size_t{1024};

// One element, in scalars.
namespace alone {

#if TRUEVEC_LANES > 1 && HWY_NATIVE_FMA
#include "stages/fused_scalar.inl"
#else
using scalar::abs, scalar::bound_of, scalar::Enclosure, scalar::kNotKnown, scalar::minus_product,
    scalar::Pair, scalar::plus_keeping_zero, scalar::plus_product, scalar::product_residual,
    scalar::remainder_of, scalar::select_less, scalar::sqrt, scalar::sum_residual,
    scalar::unless_zero;
#endif

using Num = double;
inline Num least(Num a, Num b) { return std::min(a, b); }
inline Num most(Num a, Num b) { return std::max(a, b); }

#include "symbolic/running.inl"

template <class Float>
TRUEVEC_NO_INLINE bool estimate_one(const Program& program, const Float* inputs, Float* outputs) {
  using Value = RunningFor<Float>;
  const Instructions& code = program.instructions(Float());
  Room<Value, kSlotBytes> room(code.slot_count);
  Value* const slots = room.data();
  Value* next = slots;
  for (const double input : std::span(inputs, program.input_count)) *next++ = Value::of(Num(input));
  for (const double constant : code.constants) *next++ = Value::of_constant(constant);
  constexpr std::integral_constant<std::size_t, 1> kOne;
  run_instructions(code, slots, kOne, kOne);
  bool is_certain = true;
  for (const Slot output : code.outputs) {
    const auto [one_end, other_end] = slots[output].ends();
    const auto known = scalar::round_if_certain<Float>({one_end, other_end});
    *outputs++ = known ? *known : kCanonicalNan<Float>;
    is_certain = is_certain && known;
  }
  return is_certain;
}

}  // namespace alone

using alone::estimate_one;

// Too few CPUs lack fused multiply-add to be worth lanes of their own.
#if TRUEVEC_LANES > 1 && HWY_NATIVE_FMA
#include "stages/in_lanes.inl"

#include "simd/blocks.inl"

using Num = Lanes;
inline Num least(const Num& a, const Num& b) { return Num(hn::Min(a.raw, b.raw)); }
inline Num most(const Num& a, const Num& b) { return Num(hn::Max(a.raw, b.raw)); }

#include "symbolic/running.inl"

#include "symbolic/chunks.inl"

template <class Float>
TRUEVEC_NO_INLINE std::size_t run_in_lanes(const Program& program, Arrays inputs, Arrays outputs) {
  if (Chunks<Float>::width_for(program) == 0) return 0;
  return Chunks<Float>(program, inputs, outputs).run(outputs.front().front().count);
}
#else
template <class Float>
std::size_t run_in_lanes(const Program& /*program*/, Arrays /*inputs*/, Arrays /*outputs*/) {
  return 0;
}
#endif

template <class Float>
void run_on_arrays(const Program& program, Arrays inputs, Arrays outputs) {
  Room<Float, 1024> numbers(program.input_count + program.outputs.size());
  for (std::size_t i = run_in_lanes<Float>(program, inputs, outputs);
       i < outputs.front().front().count; ++i) {
    Float* results = numbers.data() + program.input_count;
    read_element(inputs, i, numbers.data());
    if (!estimate_one(program, numbers.data(), results))
      settle_doubts(program, numbers.data(), results);
    for (const detail::AnyArray& array : outputs) {
      for (std::size_t part = 0; part < width_of<Float>(array); ++part)
        write_part(array, i, 1, part, results++);
    }
  }
}

template <class Float>
constexpr Interpreter<Float> kInterpreter{estimate_one<Float>, run_on_arrays<Float>};

const Interpreter<float>* for_floats() { return &kInterpreter<float>; }
const Interpreter<double>* for_doubles() { return &kInterpreter<double>; }

}  // namespace
}  // namespace truevec::symbolic::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace truevec::symbolic {

HWY_EXPORT(for_floats);
HWY_EXPORT(for_doubles);

const Interpreter<float>& best_interpreter(float /*format*/) {
  return *HWY_DYNAMIC_DISPATCH(for_floats)();
}
const Interpreter<double>& best_interpreter(double /*format*/) {
  return *HWY_DYNAMIC_DISPATCH(for_doubles)();
}

}  // namespace truevec::symbolic
#endif
