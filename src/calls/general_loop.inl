// Runs any plan over arrays in any layout, a block at a time.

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

class Job {
 public:
  Job(const Plan& plan, const Columns& columns)
      : plan_(plan), columns_(columns), is_in_place_(columns.is_in_place()) {}

  // Returns where the first block starts that `look` leaves in doubt, or else `end`.
  TRUEVEC_OUT_OF_LINE std::size_t run_while_certain(AnyLook look, std::size_t begin,
                                                    std::size_t end) {
    load_shared();
    for (std::size_t i = begin; i < end; i += kStride) {
      load(i);
      if (look_at_block(look) != 0) return i;
      store(i);
    }
    return end;
  }

  TRUEVEC_OUT_OF_LINE void recheck(std::size_t begin, std::size_t end) {
    load_shared();
    for (std::size_t i = begin; i < end; i += kStride) {
      load(i);
      defer(i, look_at_block(AnyLook::kRecheck));
      store(i);
      make_room();
    }
  }

  // Notes the lanes in doubt. Call it before the block's results are stored, and make_room after.
  // It seldom branches on them, as a wrong guess would cost as much as the block's arithmetic.
  void defer(std::size_t index, LaneSet lanes) {
    noted_[noted_count_] = {index, lanes};
    noted_count_ += lanes != 0 ? 1 : 0;
    if (is_in_place_ && lanes != 0) queue_noted();
  }
  void make_room() {
    if (noted_count_ == noted_.size() || waiting_ >= kStride) settle_down_to(kStride - 1);
  }

  // Takes the elements that wait.
  void finish() { settle_down_to(0); }

  // Takes less than a block.
  void run_few(std::size_t begin, std::size_t end) {
    defer(begin, (LaneSet{1} << (end - begin)) - 1), queue_noted();
    settle({AnyLook::kEstimate, AnyLook::kSpecials, AnyLook::kRecheck, AnyLook::kExpansions});
  }

 private:
  static constexpr std::size_t kMostNoted = 4, kMostWaiting = (kMostNoted + 1) * kStride;
  struct Doubts {
    std::size_t index;
    LaneSet lanes;
  };

  void load_shared() {
    for (std::size_t i = 0; i < columns_.input_count; ++i) {
      for (std::size_t half = 0; half < kHalves && columns_.inputs[i].step == 0; ++half)
        block_[half][i] = Lanes(double{*columns_.inputs[i].first});
    }
  }

  void load(std::size_t index) {
    for (std::size_t i = 0; i < columns_.input_count;) {
      const auto [first, step] = columns_.inputs[i];
      for (std::size_t half = 0, at = index; half < kHalves; ++half, at += kBlock<double>) {
        if (step == 1) {
          block_[half][i] = load_lanes(first + at);
        } else if (step == 3) {
          auto [x, y, z] = load_vectors(first + 3 * at);
          block_[half][i] = x, block_[half][i + 1] = y, block_[half][i + 2] = z;
        }
      }
      i += step == 3 ? 3 : 1;
    }
  }

  // Leaves the results, and returns the lanes that are in doubt.
  LaneSet look_at_block(AnyLook look) {
    std::array<Seen, kHalves> seen;
    for (std::size_t half = 0; half < kHalves; ++half)
      look_by(plan_, look, block_[half].data(), seen[half]);
    auto certain = hn::FirstN(Tag(), kStride);
    for (std::size_t i = 0; i < columns_.result_count; ++i) {
      const auto plain = [&](auto half) { return std::array{seen[half].ends[i]}; };
      const auto patched = [&](auto half) {
        return Patched<1>{plain(half), {seen[half].patches[i]}};
      };
      auto rounded = has_patches(look) ? round_halves(array_of<kHalves>(patched))
                                       : round_halves(array_of<kHalves>(plain));
      hn::StoreU(rounded.values[0], Tag(), results_[i].data());
      certain = both(certain, rounded.certain);
    }
    return lanes_not_in(certain);
  }

  void store(std::size_t index) {
    const auto result = [&](std::size_t i) { return hn::LoadU(Tag(), results_[i].data()); };
    if (const Column<Float>& x = columns_.results[0]; x.step == 3)
      return store_vectors(array_of<3>(result), &x.at(index));
    for (std::size_t i = 0; i < columns_.result_count; ++i)
      hn::StoreU(result(i), Tag(), columns_.results[i].first + index);
  }

  // Copies the inputs of the elements that were noted.
  TRUEVEC_NO_INLINE void queue_noted() {
    std::size_t end = waiting_;
    for (const Doubts& doubts : std::span(noted_).first(std::exchange(noted_count_, 0)))
      each_lane_of(doubts.lanes, [&](std::size_t lane) { indices_[end++] = doubts.index + lane; });
    for (std::size_t i = 0; i < columns_.input_count; ++i) {
      const Column<const Float> column = columns_.inputs[i];
      for (std::size_t place = waiting_; place < end; ++place)
        queue_[i][place] = column.at(indices_[place]);
    }
    waiting_ = end;
  }

  TRUEVEC_NO_INLINE void settle_down_to(std::size_t most_waiting) {
    if (noted_count_ > 0) queue_noted();
    while (waiting_ > most_waiting) {
      settle({AnyLook::kPairs, AnyLook::kSpecials, AnyLook::kExpansions});
      load_shared();
    }
  }

  // For one element, the scalar stages are quicker than expansions.
  [[nodiscard]] bool is_worth(AnyLook look, LaneSet doubts) const {
    if (look == AnyLook::kExpansions) return plan_.is_algebraic && std::popcount(doubts) > 1;
    return doubts != 0 && (look != AnyLook::kPairs || plan_.pairs != nullptr);
  }

  // Settles the last elements of the queue, up to a block of them.
  TRUEVEC_OUT_OF_LINE void settle(std::initializer_list<AnyLook> looks) {
    const std::size_t count = std::min(waiting_, kStride), first = waiting_ -= count;
    for (std::size_t i = 0; i < columns_.input_count; ++i) {
      Float* const numbers = &queue_[i][first];
      if (count < kStride) hn::StoreU(hn::Set(Tag(), numbers[0]), Tag(), numbers + count);
      for (std::size_t half = 0; half < kHalves; ++half)
        block_[half][i] = load_lanes(numbers + half * kBlock<double>);
    }

    LaneSet doubts = (LaneSet{1} << count) - 1;
    for (const AnyLook look : looks) {
      const LaneSet settled = is_worth(look, doubts) ? doubts & ~look_at_block(look) : 0;
      for (std::size_t i = 0; i < columns_.result_count && settled != 0; ++i) {
        each_lane_of(settled, [&](std::size_t lane) {
          columns_.results[i].at(indices_[first + lane]) = results_[i][lane];
        });
      }
      doubts &= ~settled;
    }
    if (doubts == 0) return;
    std::array<Column<const Float>, kMostInputs> queued;
    for (std::size_t i = 0; i < columns_.input_count; ++i) queued[i] = {&queue_[i][first], 1};
    each_lane_of(doubts, [&](std::size_t lane) {
      plan_.alone(queued.data(), lane, columns_.results.data(), indices_[first + lane]);
    });
  }

  std::array<std::array<Lanes, kMostInputs>, kHalves> block_;
  std::array<std::array<Float, kStride>, formula::kMostOutputs> results_;
  const Plan& plan_;
  const Columns& columns_;
  bool is_in_place_;
  std::array<Doubts, kMostNoted> noted_;
  // Elements in doubt wait here until they fill a block.
  std::array<std::array<Float, kMostWaiting>, kMostInputs> queue_;
  std::array<std::size_t, kMostWaiting> indices_;
  std::size_t noted_count_ = 0, waiting_ = 0;
};

// A formula in one layout. Where it has no loop of its own for a look, a Job takes that look.
struct Route {
  // As Job::run_while_certain.
  using OwnLoop = std::size_t (*)(std::size_t begin, std::size_t end, Pointers pointers);

  const Plan* plan;
  Layout layout;
  OwnLoop first = nullptr, specials = nullptr;
  OwnLoop before_recheck = nullptr;  // A look that suits only this formula. No Job takes it.
  void (*recheck)(Job& job, std::size_t begin, std::size_t end, Pointers pointers) = nullptr;
};

TRUEVEC_NO_INLINE inline void run_blocks(const Route& route, std::size_t start, std::size_t stop,
                                         const Columns& columns, Pointers pointers) {
  Job job(*route.plan, columns);
  // `own` or `look` takes the blocks that it can, and `later` the rest.
  const auto first_try = [&](Route::OwnLoop own, AnyLook look, auto later) {
    return [&, own, look, later, backoff = Backoff<kStride>()](std::size_t begin,
                                                               std::size_t end) mutable {
      const auto stage = [&](std::size_t from) {
        return own ? own(from, end, pointers) : job.run_while_certain(look, from, end);
      };
      backoff.run(begin, end, stage, later);
    };
  };
  const auto recheck = [&](std::size_t begin, std::size_t end) {
    route.recheck ? route.recheck(job, begin, end, pointers) : job.recheck(begin, end);
  };
  auto own_then_recheck = first_try(route.before_recheck, AnyLook::kRecheck, recheck);
  const auto last = [&](std::size_t begin, std::size_t end) {
    route.before_recheck ? own_then_recheck(begin, end) : recheck(begin, end);
  };
  first_try(route.first, AnyLook::kEstimate, first_try(route.specials, AnyLook::kSpecials, last))(
      start, stop);
  job.finish();
}

// Out of line, so that this Job is not on the stack beside the one above.
TRUEVEC_NO_INLINE inline void run_few(const Plan& plan, const Columns& columns, std::size_t begin,
                                      std::size_t end) {
  Job(plan, columns).run_few(begin, end);
}

TRUEVEC_NO_INLINE inline void run_route(const Route& route, std::size_t count, Pointers pointers) {
  const Plan& plan = *route.plan;
  const std::size_t end = count - count % kStride;
  const std::size_t done = route.first && end > 0 ? route.first(0, end, pointers) : 0;
  if (done == count) return;

  const Columns columns(route.layout, pointers);
  if (done < end) run_blocks(route, done, end, columns, pointers);
  // The last elements can share a block with some that are done, if the inputs are still there.
  const bool can_overlap = route.first && end > 0 && count - end > 1 && !columns.is_in_place();
  if (end == count || (can_overlap && route.first(count - kStride, count, pointers) == count))
    return;
  if (plan.has_slow_scalars) return run_few(plan, columns, end, count);
  columns.run_each(plan.alone, end, count);
}
