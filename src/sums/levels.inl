// Sums a chunk exactly, on top of doubles so large that their exponents cannot change. Each is then
// a fixed-point number, called a level, and a few levels hold a term. spec/sums.md has the bounds.

inline constexpr int kChunkBits = 10, kLevelBits = 53 - kChunkBits, kHighestTop = 1023 - kChunkBits;

// Terms that three levels cannot hold are taken in bands, by size. Past so many bands, one term at
// a time is quicker.
inline constexpr int kBandBits = 3 * kLevelBits - 52, kMostBands = 3 * TRUEVEC_LANES;

// A row is the registers that are summed side by side. Each of its lanes stays on one axis.
template <std::size_t Width>
inline constexpr std::size_t kRowRegisters = Width == 1 ? 4 : 6;
template <std::size_t Width>
inline constexpr std::size_t kRowNumbers = std::size_t{TRUEVEC_LANES} * kRowRegisters<Width>;
template <std::size_t Width>
using Row = std::array<Lanes, kRowRegisters<Width>>;

// `term(i)` is a register of terms from the ith on.
template <std::size_t Width>
Row<Width> row_at(std::size_t first, auto term) {
  return array_of<kRowRegisters<Width>>(
      [&](std::size_t place) { return term(first + place * kBlock<double>); });
}

template <std::size_t Width>
std::array<double, Width> sums_by_axis(const Row<Width>& r) {
  const auto across = [](const Lanes& a) {
    return hn::GetLane(hn::SumOfLanes(DoubleTag(), a.raw));
  };
  if constexpr (Width == 1) {
    return {across((r[0] + r[1]) + (r[2] + r[3]))};
  } else {
    return each_of(transposed({r[0] + r[3], r[1] + r[4], r[2] + r[5]}), across);
  }
}

// Where the levels start, for terms of at most 2^top.
template <std::size_t Levels>
std::array<double, Levels> starts_below(int top) {
  return array_of<Levels>([&](int level) {
    const int unit = std::max(top - (level + 1) * kLevelBits, kLeastExponent<double>);
    return 1.5 * power_of_two(unit + 52);
  });
}

// A row of each level.
template <std::size_t Width, std::size_t Count>
class LevelSums {
 public:
  explicit LevelSums(const std::array<double, Count>& starts)
      : starts_(starts), rows_(array_of<Count>([&](std::size_t level) {
          return row_of([&](std::size_t /*place*/) { return Lanes(starts[level]); });
        })) {}

  // A level passes what it rounds away to the next.
  void add(Row<Width> rest) {
    rows_ = array_of<Count>([&](std::size_t level) {
      const Row<Width>& before = rows_[level];
      const Row<Width> after = row_of([&](std::size_t i) { return before[i] + rest[i]; });
      rest = row_of([&](std::size_t i) { return rest[i] - (after[i] - before[i]); });
      return after;
    });
  }

  [[nodiscard]] auto gains() const {
    return array_of<Count>([&](std::size_t level) {
      const Lanes start(starts_[level] + 0.0);  // Subtracting -0 would change the sign of a zero.
      return sums_by_axis<Width>(row_of([&](std::size_t i) { return rows_[level][i] - start; }));
    });
  }

 private:
  static Row<Width> row_of(auto make) { return array_of<kRowRegisters<Width>>(make); }

  std::array<double, Count> starts_;
  std::array<Row<Width>, Count> rows_;
};

// At most 2^kChunkBits elements, in whole rows. Each `try_` adds all of their terms, or none.
template <class Float, std::size_t Width>
class Chunk {
 public:
  // `guess` is the extent of the chunk before, and becomes that of this one.
  Chunk(const PackedTerms<Float>& terms, std::optional<Extent>& guess)
      : terms_(terms), guess_(guess) {}

  [[nodiscard]] bool try_numbers() const {
    return try_terms<kDigits>([a = terms_.numbers](std::size_t i) { return load_lanes(a + i); });
  }

  [[nodiscard]] bool try_products() const {
    const Float *const a = terms_.numbers, *const b = terms_.factors;
    const auto product = [=](std::size_t i) { return load_lanes(a + i) * load_lanes(b + i); };
    if constexpr (std::is_same_v<Float, float>) {
      return try_terms<2 * kDigits>(product);
    } else {
      // Within these limits no product overflows, and no residual underflows.
      const Extent of_a = extent_of<4>(a, terms_.count), of_b = extent_of<4>(b, terms_.count);
      const Extent exact{of_a.unit + of_b.unit, of_a.top + of_b.top};
      if (!of_a.is_within(480) || !of_b.is_within(480) || is_too_wide(exact)) return false;
      const auto residual = [=](std::size_t i) {
        return product_residual(load_lanes(a + i), load_lanes(b + i), product(i));
      };
      add({exact.unit + 52, exact.top}, product, /*are_residuals=*/false);
      add({exact.unit, exact.top - 53}, residual, /*are_residuals=*/true);
      note_zeros(product);
      return true;
    }
  }

 private:
  static constexpr int kDigits = std::numeric_limits<Float>::digits;
  static constexpr int kHeadroom = 2;  // For a guess, in bits.

  static bool is_too_wide(Extent extent) {
    return extent.top > kHighestTop || extent.bits() > 52 + kMostBands * kBandBits;
  }

  // Most chunks are like the one before, so one pass both sums them and finds their extent.
  template <int Digits>
  [[nodiscard]] bool try_terms(auto term) const {
    if (!guess_) {
      Binades first;
      first.note(row_at<Width>(0, term));
      guess_ = first.extent(Digits);
    }
    const auto try_below = [&](int top) {
      constexpr std::size_t kFewest = Digits < kLevelBits ? 1 : 2;
      top = std::min(top, kHighestTop);
      return top - guess_->unit <= kLevelBits ? try_levels<kFewest>(top, Digits, term)
                                              : try_levels<2>(top, Digits, term);
    };
    bool is_added = try_below(guess_->top + kHeadroom);
    if (!is_added && (terms_.slack || guess_->bits() <= 2 * kLevelBits))
      is_added = try_below(guess_->top);
    if (!is_added) {
      if (is_too_wide(*guess_)) return false;
      add_bands(*guess_, term, /*are_residuals=*/false);
    }
    note_zeros(term);
    return true;
  }

  template <std::size_t Levels>
  TRUEVEC_OUT_OF_LINE bool try_levels(int top, int digits, auto term) const {
    Binades seen;
    LevelSums<Width, Levels> sums(starts_below<Levels>(top));
    for (std::size_t i = 0; i < terms_.count; i += kRowNumbers<Width>) {
      const Row<Width> row = row_at<Width>(i, term);
      seen.note(row), sums.add(row);
    }
    const Extent extent = guess_.emplace(seen.extent(digits));
    if (extent.top > top) return false;
    if (const int unit = top - int{Levels} * kLevelBits; extent.unit < unit) {
      // Bits are lost. With so many kept, the caller's rounding test will seldom fail.
      if (!terms_.slack || extent.top - unit < 80) return false;
      *terms_.slack += std::ldexp(1.0, unit + kChunkBits);
    }
    add_gains(sums.gains(), /*are_residuals=*/false);
    return true;
  }

  // In these two, the terms may reach 2^top.
  void add(Extent extent, auto term, bool are_residuals) const {
    if (extent.bits() > 2 * kLevelBits) return add_bands(extent, term, are_residuals);
    add_gains(gains_from(starts_below<2>(extent.top), term), are_residuals);
  }

  void add_bands(Extent extent, auto term, bool are_residuals) const {
    double most = std::numeric_limits<double>::infinity();
    for (int top = extent.top; most != 0; top -= kBandBits) {
      const double least = top - extent.unit <= 3 * kLevelBits ? 0 : power_of_two(top - kBandBits);
      const auto in_band = [=](std::size_t i) {
        const Lanes x = term(i), size = abs(x);
        const auto is_outside =
            hn::Or(hn::Le(size.raw, Lanes(least).raw), hn::Lt(Lanes(most).raw, size.raw));
        return Lanes(hn::IfThenZeroElse(is_outside, x.raw));
      };
      add_gains(gains_from(starts_below<3>(top), in_band), are_residuals);
      most = least;
    }
  }

  template <std::size_t Levels>
  TRUEVEC_OUT_OF_LINE auto gains_from(const std::array<double, Levels> starts, auto term) const {
    LevelSums<Width, Levels> sums(starts);
    for (std::size_t i = 0; i < terms_.count; i += kRowNumbers<Width>)
      sums.add(row_at<Width>(i, term));
    return sums.gains();
  }

  // Infinities and NaN add up in the first level as they should, and are noise anywhere else.
  TRUEVEC_NO_INLINE void add_gains(std::span<const std::array<double, Width>> gains,
                                   bool are_residuals) const {
    for (std::size_t level = 0; level < gains.size(); ++level) {
      for (std::size_t axis = 0; axis < Width; ++axis) {
        const double gain = gains[level][axis];
        if (is_finite(gain) ? gain != 0 : level == 0 && !are_residuals)
          terms_.totals[axis].add(gain);
      }
    }
  }

  // Levels have no sign of zero, but a plain sum is -0 only if every term is.
  TRUEVEC_NO_INLINE void note_zeros(auto term) const {
    const std::span totals(terms_.totals, Width);
    if (std::ranges::none_of(totals, &SumOfProducts::may_be_minus_zero)) return;
    const std::array plain = gains_from(std::array{-0.0}, term)[0];
    for (std::size_t axis = 0; axis < Width; ++axis)
      totals[axis].add(plain[axis] == 0 ? plain[axis] : 0.0);
  }

  PackedTerms<Float> terms_;
  std::optional<Extent>& guess_;
};

template <std::size_t Width, class Float>
void add_chunks(const PackedTerms<Float>& terms) {
  constexpr std::size_t kStep = Width << kChunkBits;
  const std::size_t end = terms.count - terms.count % kRowNumbers<Width>;
  std::optional<Extent> guess;
  for (std::size_t begin = 0; begin < end; begin += kStep) {
    const PackedTerms<Float> part = terms.part(begin, std::min(kStep, end - begin));
    const bool is_added = Width == 1 && terms.factors
                              ? Chunk<Float, 1>(part, guess).try_products()
                              : Chunk<Float, Width>(part, guess).try_numbers();
    if (!is_added) add_singly(part);
  }
  add_singly(terms.part(end, terms.count - end));
}

template <class Float>
void add_on_target(const PackedTerms<Float>& terms) {
  terms.width == 1 ? add_chunks<1>(terms) : add_chunks<3>(terms);
}
