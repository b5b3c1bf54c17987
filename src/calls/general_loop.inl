// Runs any formula over arrays in any layout. It takes the formula's looks as functions, so one
// copy of this code serves them all.

using Tag = TagOf<Float>;
using Block = hn::Vec<Tag>;
inline constexpr std::size_t kStride = kBlock<Float>;

// A set of a block's lanes, as bits.
using LaneSet = std::uint32_t;

inline LaneSet lanes_not_in(hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(Tag(), mask, bytes.data());
  return ~(bytes[0] | LaneSet{bytes[1]} << 8) & ((LaneSet{1} << kStride) - 1);
}

void each_lane_of(LaneSet lanes, auto visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(static_cast<std::size_t>(std::countr_zero(lanes)));
}

// What a look has seen of one Lanes of elements. Only those for special values and expansions have
// patches.
using Seen = Patched<formula::kMostOutputs>;
using AnyLook = void (*)(const Lanes* inputs, Seen& seen);

template <class F, class Look>
TRUEVEC_OUT_OF_LINE void look_at_inputs(const Lanes* inputs, Seen& seen) {
  auto found = Look::at(array_of<F::kTape.input_count>([&](auto i) { return inputs[i]; }));
  array_of<F::kResultCount>([&](auto i) {
    if constexpr (requires { found.patches; }) {
      seen.ends[i] = found.ends[i], seen.patches[i] = found.patches[i];
    } else {
      seen.ends[i] = found[i];
    }
    return 0;
  });
}

using FlatFunction = void (*)(const Float* inputs, Float* results);

template <class F>
void later_stages_of(const Float* numbers, Float* results) {
  typename F::Inputs inputs;
  std::copy_n(numbers, inputs.size(), inputs.begin());
  std::ranges::copy(scalar::later_stages<F>(inputs, /*rechecked=*/true), results);
}

struct Plan {
  std::size_t input_count, result_count;
  // Null where the formula has no such look, or has it in a loop of its own.
  AnyLook estimate, specials, recheck, pairs, expansions;
  FlatFunction later_stages;
};

// An input or a result. A step of 3 is a component of packed vectors, and one of 0 is shared.
template <class T>
struct Column {
  [[nodiscard]] T& at(std::size_t index) const { return first[index * step]; }

  T* first;
  std::size_t step;
};

class Job {
 public:
  Job(const Plan& plan, const auto& out, const auto&... args) : plan_(plan) {
    add_columns(outputs_.data(), out);
    Column<const Float>* next = inputs_.data();
    ((next = add_columns(next, args)), ...);
    // An output that overlaps an input starts where that does.
    for (const auto& input : std::span(inputs_.data(), next)) {
      for (const auto& output : std::span(outputs_).first(plan.result_count))
        most_noted_ = input.first == output.first ? 1 : most_noted_;
    }
  }

  // Returns where the first block starts that `look` leaves in doubt, or else `end`.
  TRUEVEC_OUT_OF_LINE std::size_t run_while_certain(AnyLook look, std::size_t begin,
                                                    std::size_t end) {
    load<true>(begin);
    for (std::size_t i = begin; i < end; i += kStride) {
      load<false>(i);
      if (look_at_block(look) != 0) return i;
      store(i);
    }
    return end;
  }

  TRUEVEC_OUT_OF_LINE void recheck(std::size_t begin, std::size_t end) {
    load<true>(begin);
    for (std::size_t i = begin; i < end; i += kStride) {
      load<false>(i);
      const LaneSet doubts = look_at_block(plan_.recheck);
      defer(i, doubts);
      store(i);
      make_room();
    }
  }

  // Notes the lanes in doubt. Call it before the block's results are stored, and make_room after.
  // It does not branch on them, as a wrong guess would cost as much as the block's arithmetic.
  void defer(std::size_t index, LaneSet lanes) {
    noted_[noted_count_] = {index, lanes};
    noted_count_ += lanes != 0 ? 1 : 0;
    if (most_noted_ == 1 && lanes != 0) queue_noted();
  }
  void make_room() {
    if (noted_count_ == most_noted_ || waiting_ >= kStride) queue_noted(), settle_whole_blocks();
  }

  // Takes the elements that fill no block, if the plan has an estimate, and those that wait.
  TRUEVEC_NO_INLINE void finish(std::size_t begin, std::size_t end) {
    queue_noted(), settle_whole_blocks();
    if (waiting_ > 0) settle({plan_.specials, plan_.pairs, plan_.expansions});
    defer(begin, (LaneSet{1} << (end - begin)) - 1), queue_noted();
    if (waiting_ > 0) settle({plan_.estimate, plan_.specials, plan_.recheck, plan_.expansions});
  }

 private:
  static constexpr std::size_t kMostNoted = 4;
  struct Doubts {
    std::size_t index;
    LaneSet lanes;
  };

  template <class T, class Operand>
  static Column<T>* add_columns(Column<T>* next, const Operand& operand) {
    for (std::size_t part = 0; part < Operand::kWidth; ++part)
      *next++ = {&operand.at(0, part), Operand::kStep};
    return next;
  }

  template <bool SharedOnes>
  void load(std::size_t index) {
    for (std::size_t i = 0; i < plan_.input_count; i += std::max<std::size_t>(inputs_[i].step, 1)) {
      const auto [first, step] = inputs_[i];
      for (std::size_t half = 0, at = index; half < kHalves; ++half, at += kBlock<double>) {
        if (SharedOnes) {
          if (step == 0) block_[half][i] = Lanes(double{*first});
        } else if (step == 1) {
          block_[half][i] = load_lanes(first + at);
        } else if (step == 3) {
          auto [x, y, z] = load_vectors(first + 3 * at);
          block_[half][i] = x, block_[half][i + 1] = y, block_[half][i + 2] = z;
        }
      }
    }
  }

  // Leaves the results, and returns the lanes that are in doubt.
  LaneSet look_at_block(AnyLook look) {
    std::array<Seen, kHalves> seen;
    for (std::size_t half = 0; half < kHalves; ++half) look(block_[half].data(), seen[half]);
    auto certain = hn::FirstN(Tag(), kStride);
    for (std::size_t i = 0; i < plan_.result_count; ++i) {
      auto rounded = look == plan_.specials || look == plan_.expansions
                         ? round_halves(array_of<kHalves>([&](auto half) {
                             return Patched<1>{{seen[half].ends[i]}, {seen[half].patches[i]}};
                           }))
                         : round_halves(array_of<kHalves>(
                               [&](auto half) { return std::array{seen[half].ends[i]}; }));
      results_[i] = rounded.values[0], certain = both(certain, rounded.certain);
    }
    return lanes_not_in(certain);
  }

  void store(std::size_t index) {
    if (outputs_[0].step == 3)
      return store_vectors(std::array{results_[0], results_[1], results_[2]},
                           &outputs_[0].at(index));
    for (std::size_t i = 0; i < plan_.result_count; ++i)
      hn::StoreU(results_[i], Tag(), outputs_[i].first + index);
  }

  TRUEVEC_NO_INLINE void queue_noted() {
    std::size_t end = waiting_;
    for (const Doubts& doubts : std::span(noted_).first(std::exchange(noted_count_, 0)))
      each_lane_of(doubts.lanes, [&](std::size_t lane) { indices_[end++] = doubts.index + lane; });
    for (std::size_t i = 0; i < plan_.input_count; ++i) {
      const Column<const Float> column = inputs_[i];
      for (std::size_t place = waiting_; place < end; ++place)
        queue_[i][place] = column.at(indices_[place]);
    }
    waiting_ = end;
  }

  void settle_whole_blocks() {
    while (waiting_ >= kStride) settle({plan_.specials, plan_.pairs, plan_.expansions});
  }

  // Settles the last elements of the queue, up to a block of them.
  TRUEVEC_OUT_OF_LINE void settle(std::initializer_list<AnyLook> looks) {
    const std::size_t count = std::min(waiting_, kStride), first = waiting_ -= count;
    for (std::size_t i = 0; i < plan_.input_count; ++i) {
      Float* const numbers = &queue_[i][first];
      if (count < kStride) hn::StoreU(hn::Set(Tag(), numbers[0]), Tag(), numbers + count);
      for (std::size_t half = 0; half < kHalves; ++half)
        block_[half][i] = load_lanes(numbers + half * kBlock<double>);
    }

    LaneSet doubts = (LaneSet{1} << count) - 1;
    std::array<Float, kStride> found;
    for (const AnyLook look : looks) {
      // For one element, the scalar stages are quicker than expansions.
      if (!look || doubts == 0 || (look == plan_.expansions && std::has_single_bit(doubts)))
        continue;
      const LaneSet settled = doubts & ~look_at_block(look);
      for (std::size_t i = 0; i < plan_.result_count && settled != 0; ++i) {
        hn::StoreU(results_[i], Tag(), found.data());
        each_lane_of(settled, [&](std::size_t lane) {
          outputs_[i].at(indices_[first + lane]) = found[lane];
        });
      }
      doubts &= ~settled;
    }
    each_lane_of(doubts, [&](std::size_t lane) { settle_alone(first + lane); });
    load<true>(0);
  }

  TRUEVEC_NO_INLINE void settle_alone(std::size_t place) {
    std::array<Float, kMostInputs> numbers;
    std::array<Float, formula::kMostOutputs> results;
    for (std::size_t i = 0; i < plan_.input_count; ++i) numbers[i] = queue_[i][place];
    plan_.later_stages(numbers.data(), results.data());
    for (std::size_t i = 0; i < plan_.result_count; ++i)
      outputs_[i].at(indices_[place]) = results[i];
  }

  std::array<std::array<Lanes, kMostInputs>, kHalves> block_;
  std::array<Block, formula::kMostOutputs> results_;
  const Plan& plan_;
  std::array<Column<const Float>, kMostInputs> inputs_;
  std::array<Column<Float>, formula::kMostOutputs> outputs_;
  std::array<Doubts, kMostNoted> noted_;
  std::size_t noted_count_ = 0,
              most_noted_ = kMostNoted;  // Inputs are copied at once, if outputs replace them.
  // Elements in doubt wait here until they fill a block.
  std::array<std::array<Float, (kMostNoted + 1) * kStride>, kMostInputs> queue_;
  std::array<std::size_t, (kMostNoted + 1) * kStride> indices_;
  std::size_t waiting_ = 0;
};

template <class F>
constexpr Plan plan_of() {
  Plan plan{};
  plan.input_count = F::kTape.input_count, plan.result_count = F::kResultCount;
  plan.specials = look_at_inputs<F, SpecialLook<F>>;
  plan.later_stages = later_stages_of<F>;
  if constexpr (F::kIsCompact) {
    plan.estimate = look_at_inputs<F, EndsLook<F>>;
  } else if constexpr (HWY_NATIVE_FMA && !F::kIsDouble && !F::kIsPredicate && F::kIsAlgebraic &&
                       !kCannotCancel<F>) {
    plan.pairs = look_at_inputs<F, PairsLook<F>>;
  }
  if constexpr (F::kIsAlgebraic) {
    // A compact form's pairs of doubles are too long for straight-line code.
    plan.recheck =
        look_at_inputs<F, RecheckLook<std::conditional_t<F::kIsDouble, F, formula::Unrolled<F>>>>;
    plan.expansions = look_at_inputs<F, ExpansionsLook<F>>;
  } else {
    plan.recheck = plan.specials;
  }
  return plan;
}

template <class F>
inline constexpr Plan kPlanOf = plan_of<F>();
