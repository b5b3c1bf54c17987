// The last fast stage, for sums that cancel beyond a pair of doubles. Each polynomial step is held
// exactly, as a sum of doubles, and any other is a step of measured_pairs.inl. One interpreter
// serves every tape. The includer also supplies `any_less(a, b)`, over all lanes.

template <class Num>
struct Expanded {
  Pair<Num> pair;
  Num special;  // As specials.inl gives it. Here a divisor may be a sum that cancels to zero.
};

template <class Num>
class Expansions {
 public:
  // A lane that it cannot follow gets NaN ends.
  void run(const formula::Tape& tape, const Num* inputs, Expanded<Num>* outputs) {
    const Num zero(0), ordinary(kOrdinary);
    Num doubt = zero;
    std::size_t used = 0;
    for (std::size_t i = 0; i < tape.size; ++i) {
      const auto [op, a, b, number] = tape.steps[i];
      const std::size_t most_terms =
          op == Op::kMultiply ? 2 * values_[a].count * values_[b].count : 2 * kMostWords;
      if (used + most_terms + kInPair > room_.size()) {
        std::fill_n(outputs, tape.output_count,
                    Expanded<Num>{{Num(kNotKnown), zero, zero}, ordinary});
        return;
      }
      Value& value = values_[i] = {&room_[used], 1, Held::kExactly};
      if (op == Op::kInput || op == Op::kConstant) {
        value.words[0] = op == Op::kInput ? inputs[i] : Num(static_cast<double>(number));
      } else if (!exactly(op, values_[a], values_[b], value)) {
        in_pairs(op, values_[a], values_[b], value);
      }
      if (value.held == Held::kExactly) doubt = plus_product(doubt, value.words[0], zero);
      used += value.count;
    }
    for (const formula::Index output : tape.results()) {
      const Value& value = values_[output];
      const auto [high, low, radius] = pair_of(value);
      *outputs++ = {{high, low, bound_of(radius, low)},
                    value.held == Held::kWithSign
                        ? select_less(doubt, ordinary, value.words[0], ordinary)
                        : ordinary};
    }
  }

 private:
  static constexpr std::size_t kMostWords = 8, kInPair = 4;
  // What follows a word is less than this share of it. So the first word has the value's sign.
  static constexpr double kMostRest = 0x1p-40;

  // The words of an exact value add up to it. Any other has the step in plain doubles, and then a
  // Pair. Until it meets a sum, that first word has the true sign or special value.
  enum class Held { kExactly, kWithSign, kRoughly };
  struct Value {
    Num* words;
    std::size_t count;
    Held held;
  };

  static void in_pairs(Op op, const Value& a, const Value& b, Value& result) {
    const Num x = a.words[0], y = b.words[0];
    result.words[0] = op == Op::kMultiply ? x * y
                      : op == Op::kDivide ? x / y
                      : op == Op::kRoot   ? sqrt(x)
                      : op == Op::kNegate ? -x
                      : op == Op::kAbs    ? abs(x)
                                          : one_if_zero<formula::Traits{}>(x);
    const auto [high, low, bound] = any_step_in_pairs<false>(op, pair_of(a), pair_of(b));
    result.words[1] = high, result.words[2] = low, result.words[3] = bound;
    result.count = kInPair;
    result.held =
        adds_or_subtracts(op) ? Held::kRoughly : std::max({a.held, b.held, Held::kWithSign});
  }

  // Returns whether the step is one that can be exact.
  static bool exactly(Op op, const Value& a, const Value& b, Value& result) {
    if (a.held != Held::kExactly || b.held != Held::kExactly) return false;
    Num* term = result.words;  // They are listed from the least.
    if (op == Op::kMultiply) {
      for (std::size_t i = a.count; i-- > 0;) {
        for (std::size_t j = b.count; j-- > 0;) {
          const Num product = a.words[i] * b.words[j];
          *term++ = product_residual(a.words[i], b.words[j], product), *term++ = product;
        }
      }
      result.count = distil(result.words, term, term[-1]);
    } else if (adds_or_subtracts(op)) {
      const Num sign(op == Op::kAdd ? 1 : -1);
      for (std::size_t i = std::max(a.count, b.count); i-- > 0;) {
        if (i < a.count) *term++ = a.words[i];
        if (i < b.count) *term++ = b.words[i] * sign;
      }
      result.count = distil(result.words, term, term[-2] + term[-1]);
    } else if (op == Op::kNegate) {
      for (result.count = 0; result.count < a.count; ++result.count)
        *term++ = -a.words[result.count];
    }
    return term != result.words;
  }

  // Adds the terms up, and leaves in their place what each sum rounded away, but for zeros.
  // Returns the sum, with `rest` the size of those.
  static Num sweep(Num* first, Num*& end, Num& rest) {
    Num sum = *first, *kept = first;
    rest = Num(0);
    for (const Num* term = first + 1; term != end; ++term) {
      const Num next = sum + *term, residual = sum_residual(sum, *term, next), size = abs(residual);
      *kept = residual, kept += any_less(Num(0), size) ? 1 : 0;
      sum = next, rest = rest + size;
    }
    end = kept;
    return sum;
  }

  // Turns terms into words, and returns how many. `plain` is the step on the operands' first
  // words, which has the sign of a zero.
  static std::size_t distil(Num* first, Num* end, Num plain) {
    if (end - first == 2) {  // That step and its residual.
      first[1] = sum_residual(first[0], first[1], plain), first[0] = plain;
      return any_less(Num(0), abs(first[1])) ? 2 : 1;
    }
    const Num least(kAboveZero);
    std::array<Num, kMostWords> words;
    std::size_t count = 0;
    Num rest(0), doubt(0);
    while (end != first && count < kMostWords) {
      Num word = sweep(first, end, rest);
      // Each further sweep gets through about 50 bits that have cancelled.
      for (std::size_t i = 0; i < 2 * kMostWords && any_less(abs(word) * Num(kMostRest), rest); ++i)
        *end++ = word, word = sweep(first, end, rest);
      doubt =
          select_less(rest, plus_product(least, abs(word), Num(kMostRest)), doubt, Num(kNotKnown));
      words[count++] = word;
    }
    const Num zero = select_less(abs(plain), least, plain, Num(0));
    std::copy_n(words.begin(), count, first);
    *first = select_less(doubt + rest, least, select_less(abs(*first), least, zero, *first),
                         Num(kNotKnown));
    return count;
  }

  static Pair<Num> pair_of(const Value& a) {
    if (a.held != Held::kExactly) return {a.words[1], a.words[2], a.words[3]};
    const Num second = a.count > 1 ? a.words[1] : Num(0),
              high = plus_keeping_zero(a.words[0], second);
    Num bound(0);
    for (std::size_t i = 2; i < a.count; ++i) bound = bound + abs(a.words[i]);
    return {high, sum_residual(a.words[0], second, high), bound};
  }

  std::array<Value, formula::kMostSteps> values_;
  std::array<Num, std::min<std::size_t>(1024, std::size_t{32} * 1024 / sizeof(Num))> room_;
};

// The tape must be algebraic, and the inputs within its limit.
template <class Num>
TRUEVEC_OUT_OF_LINE void expand(const formula::Tape& tape, const Num* inputs,
                                Expanded<Num>* outputs) {
  Expansions<Num> expansions;
  expansions.run(tape, inputs, outputs);
}
