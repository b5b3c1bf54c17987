// Runs a formula on arrays. Each instruction takes a chunk of elements, which spreads the cost of
// picking it. A chunk is read whole before any of it is written, so an output may be an input.

template <class Float>
class Chunks {
 public:
  using Value = RunningFor<Float>;
  static constexpr std::size_t kLanes = kBlock<double>;

  // In registers. The doubts of a chunk are the bits of one word.
  static std::size_t width_for(const Program& program) {
    const std::size_t slots = program.instructions(Float()).slot_count;
    const std::size_t for_slots =
        std::max(kSlotBytes / sizeof(Value) / slots, std::size_t{slots <= Slots::kCount});
    return std::min({64 / kLanes, for_slots, Results::kCount / kLanes / program.outputs.size()});
  }

  Chunks(const Program& program, Arrays inputs, Arrays outputs)
      : program_(program),
        code_(program.instructions(Float())),
        inputs_(inputs),
        outputs_(outputs),
        width_(width_for(program)),
        length_(width_ * kLanes) {}

  // Returns how many elements it took: all but those that fill no register.
  std::size_t run(std::size_t count) {
    count -= count % kLanes;
    Value* slot = slots_.data() + program_.input_count * width_;
    for (const double constant : code_.constants)
      slot = std::fill_n(slot, width_, Value::of_constant(constant));
    for (std::size_t begin = 0; begin < count; begin += length_) {
      const std::size_t taken = std::min(length_, count - begin);
      read(begin, taken / kLanes);
      run_instructions(code_, slots_.data(), width_, taken / kLanes);
      for (std::uint64_t doubts = round(taken / kLanes); doubts != 0; doubts &= doubts - 1)
        settle(begin, static_cast<std::size_t>(std::countr_zero(doubts)));
      write(begin, taken);
    }
    return count;
  }

 private:
  // A formula that fits in lanes of four also fits in wider ones.
  using Slots = Room<Value, kSlotBytes * std::max<std::size_t>(kLanes / 4, 1)>;
  using Results = Room<Float, 4096>;

  static bool is_packed_vectors(const detail::AnyArray& array) {
    return !array.is_repeated() && array.front().size == 3 * sizeof(Float) &&
           array.front().is_array_of(sizeof(Float));
  }

  void read(std::size_t begin, std::size_t registers) {
    Value* slot = slots_.data();
    for (const detail::AnyArray& array : inputs_) {
      if (is_packed_vectors(array)) {
        read_vectors(reinterpret_cast<const Float*>(array.front().at(begin)), registers, slot);
      } else if (!array.is_repeated() || begin == 0) {
        for (std::size_t part = 0; part < width_of<Float>(array); ++part) {
          read_part(address_in<Float>(array, begin, part),
                    array.is_repeated() ? 0 : array.front().stride, registers,
                    slot + part * width_);
        }
      }
      slot += width_of<Float>(array) * width_;
    }
  }

  void read_vectors(const Float* numbers, std::size_t registers, Value* slot) const {
    Value *const ys = slot + width_, *const zs = ys + width_;
    for (std::size_t i = 0; i < registers; ++i, numbers += 3 * kLanes) {
      const auto [x, y, z] = load_vectors(numbers);
      slot[i] = Value::of(x), ys[i] = Value::of(y), zs[i] = Value::of(z);
    }
  }

  static void read_part(const std::byte* from, std::size_t stride, std::size_t registers,
                        Value* slot) {
    std::array<Float, 64> gathered;
    const bool is_ready =
        stride == sizeof(Float) && reinterpret_cast<std::uintptr_t>(from) % stride == 0;
    for (std::size_t i = 0; i < registers * kLanes && !is_ready; ++i)
      std::memcpy(&gathered[i], from + i * stride, sizeof(Float));
    const Float* const numbers = is_ready ? reinterpret_cast<const Float*>(from) : gathered.data();
    for (std::size_t i = 0; i < registers; ++i)
      slot[i] = Value::of(load_lanes(numbers + i * kLanes));
  }

  // Leaves NaN for each result that is in doubt, and returns the elements that have one.
  std::uint64_t round(std::size_t registers) {
    const hn::Rebind<Float, DoubleTag> tag;
    std::uint64_t doubts = 0;
    Float* results = results_.data();
    for (const Slot output : code_.outputs) {
      const Value* const slot = slots_.data() + output * width_;
      for (std::size_t i = 0; i < registers; ++i) {
        const auto [one_end, other_end] = slot[i].ends();
        const auto rounded = narrowed<Float>(one_end);
        const auto agree = ends_agree(rounded, narrowed<Float>(other_end));
        hn::StoreU(rounded, tag, results + i * kLanes);
        if (hn::AllTrue(tag, agree)) [[likely]]
          continue;
        hn::StoreU(hn::IfThenElse(agree, rounded, hn::Set(tag, kCanonicalNan<Float>)), tag,
                   results + i * kLanes);
        for (std::size_t at = i * kLanes; at < (i + 1) * kLanes; ++at)
          doubts |= std::uint64_t{is_nan(results[at])} << at;
      }
      results += length_;
    }
    return doubts;
  }

  TRUEVEC_NO_INLINE void settle(std::size_t begin, std::size_t at) {
    Room<Float, 1024> numbers(program_.input_count + code_.outputs.size());
    Float* const outputs = numbers.data() + program_.input_count;
    read_element(inputs_, begin + at, numbers.data());
    for (std::size_t i = 0; i < code_.outputs.size(); ++i)
      outputs[i] = results_.data()[i * length_ + at];
    settle_doubts(program_, numbers.data(), outputs);
    for (std::size_t i = 0; i < code_.outputs.size(); ++i)
      results_.data()[i * length_ + at] = outputs[i];
  }

  void write(std::size_t begin, std::size_t count) {
    const TagOf<Float> tag;
    const Float* results = results_.data();
    for (const detail::AnyArray& array : outputs_) {
      std::size_t done = 0;
      for (; is_packed_vectors(array) && done + kBlock<Float> <= count; done += kBlock<Float>) {
        store_vectors(
            array_of<3>([&](auto part) { return hn::LoadU(tag, results + part * length_ + done); }),
            reinterpret_cast<Float*>(array.front().at(begin + done)));
      }
      for (std::size_t part = 0; part < width_of<Float>(array); ++part, results += length_)
        write_part(array, begin + done, count - done, part, results + done);
    }
  }

  const Program& program_;
  const Instructions& code_;
  Arrays inputs_, outputs_;
  std::size_t width_, length_;  // Of a chunk, in registers and in elements.
  Slots slots_{0};
  Results results_{0};
};
