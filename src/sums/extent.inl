// The binades that some doubles span. Include after simd/blocks.inl.

// Each finite number is a multiple of 2^unit, and below 2^top in size.
struct Extent {
  [[nodiscard]] int bits() const { return top - unit; }

  // For numbers of 53 digits: whether all but the zeros are from 2^-limit to 2^limit.
  [[nodiscard]] bool is_within(int limit) const { return top <= limit && unit + 52 >= -limit; }

  int unit, top;
};

// It compares the high words, which hold the exponents and have a quick minimum on every target.
class Binades {
 public:
  // GCC would compile a constructor of its own for no target.
  Binades() : least_(hn::Set(WordTag(), ~0U)), most_(hn::Zero(WordTag())) {}

  // Without its sign, a zero wraps round to the top, and an infinity or NaN to the bottom.
  template <std::size_t Count>
  void note(const std::array<Lanes, Count>& numbers) {
    const auto sizes_plus = [&](std::uint64_t offset) {
      return each_of(numbers, [&](const Lanes& number) {
        const auto bits = hn::BitCast(BitsTag(), number.raw);
        return hn::BitCast(WordTag(), hn::Add(hn::Add(bits, bits), hn::Set(BitsTag(), offset)));
      });
    };
    least_ =
        hn::Min(least_, folded(sizes_plus(~0ULL), [](Words a, Words b) { return hn::Min(a, b); }));
    most_ = hn::Max(most_,
                    folded(sizes_plus(1ULL << 53), [](Words a, Words b) { return hn::Max(a, b); }));
  }

  // For numbers of at most so many significant digits. A subnormal counts as having 53.
  [[nodiscard]] Extent extent(int digits) const {
    const auto exponent = [](auto all) { return static_cast<int>(hn::GetLane(all) >> 53) - 1023; };
    const int least = exponent(hn::MinOfLanes(BitsTag(), hn::BitCast(BitsTag(), least_)));
    return {std::max(least, -1022) + 1 - digits,
            exponent(hn::MaxOfLanes(BitsTag(), hn::BitCast(BitsTag(), most_)))};
  }

 private:
  using BitsTag = TagOf<std::uint64_t>;

  Words least_, most_;
};

// `count` is a multiple of `Registers` registers.
template <std::size_t Registers, class Float>
Extent extent_of(const Float* numbers, std::size_t count) {
  Binades binades;
  for (std::size_t i = 0; i < count; i += Registers * kBlock<double>)
    binades.note(
        array_of<Registers>([&](auto n) { return load_lanes(numbers + i + n * kBlock<double>); }));
  return binades.extent(53);
}
