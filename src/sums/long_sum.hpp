// An exact sum in fixed point, wide enough for any terms. spec/sums.md derives the bounds.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <span>

#include "exact/digits.hpp"
#include "sums/decoded.hpp"
#include "sums/limbs.hpp"

namespace truevec::sums {

// Leaves each word but the last in [0, 2^32), and the sum as it is.
void carry(std::span<std::int64_t> words);

// Of words that count 2^(32 lowest) and up. `out` is as long as they are.
exact::View digits_of(std::span<const std::int64_t> words, int lowest, std::span<exact::Digit> out);

// Each term is a product of `Degree` doubles. All zero bytes are the empty sum. It takes no
// floating-point step.
template <int Degree>
class LongSum {
  static constexpr int kLowest = exact::digit_of(Degree * kLeastExponent<double>);
  // The last word is above 2^64 of the largest terms, so it holds little more than the sign.
  static constexpr std::size_t kWords = exact::digit_of(Degree * 1024 + 64) - kLowest + 1;

 public:
  using Digits = std::array<exact::Digit, kWords>;

  template <class Float>
  void add(Float number) {
    if (!is_finite(number)) [[unlikely]]
      return note_not_finite(is_nan(number), has_sign(number));
    const auto [significand, exponent] = decoded(number);
    note_finite(significand == 0 && has_sign(number));
    add_piece(significand, exponent);
  }

  void add_product(double a, double b) {
    const Decoded x = decoded(a), y = decoded(b);
    const bool is_zero = x.significand == 0 || y.significand == 0;
    const bool negative = has_sign(a) != has_sign(b);
    if (!is_finite(a) || !is_finite(b)) [[unlikely]]
      return note_not_finite(is_nan(a) || is_nan(b) || is_zero, negative);
    note_finite(is_zero && negative);
    int exponent = x.exponent + y.exponent;
    for (const std::int64_t piece :
         (limbs_of<2>(x.significand, 0) * limbs_of<2>(y.significand, 0)).at) {
      add_piece(piece, exponent);
      exponent += kLimbBits;
    }
  }

  void add(const exact::View& term) {
    if (!term.is_finite()) return note_not_finite(term.kind == exact::Kind::kNan, term.negative);
    note_finite(term.is_zero() && term.negative);
    for (int i = 0; i < term.count; ++i) {
      const std::int64_t digit = term.digits[i];
      add_piece(term.negative ? -digit : digit, exact::kDigitBits * (term.lowest + i));
    }
  }

  // These two add an integer times 2^exponent. An integer has no -0, so a zero counts as +0.
  void add(std::int64_t integer, int exponent) {
    note_finite(false);
    add_piece(integer, exponent);
  }
  template <std::size_t Count>
  void add(const Limbs<Count>& integer, int exponent) {
    for (std::size_t i = 0; 2 * i < Count; ++i, exponent += 2 * kLimbBits)
      add(integer.pair(i), exponent);
  }

  // Whether the sign of a zero term can still change the sum.
  [[nodiscard]] bool may_be_minus_zero() const { return (seen_ & ~kMinusZero) == 0; }

  void merge(const LongSum& other) {
    carry(words_);
    for (std::size_t i = 0; i < kWords; ++i) words_[i] += other.words_[i];
    carry(words_);
    pieces_ = 0;
    seen_ |= other.seen_;
    // Merging a sum with itself doubles it, so it is only here that the limit can be reached.
    if (words_.back() < -1 || words_.back() > 0) {
      words_ = {};
      note_not_finite(true, false);
    }
  }

  [[nodiscard]] exact::View value(Digits& room) const {
    const unsigned infinities = seen_ & kNan;
    if (infinities == kNan) return {{.kind = exact::Kind::kNan}};
    if (infinities != 0) return {{exact::Kind::kInfinite, infinities == kMinusInfinity}};
    return seen_ == kMinusZero ? exact::View{{.negative = true}} : digits_of(words_, kLowest, room);
  }

 private:
  // The kinds of term, as a set. A NaN does what the two infinities do together.
  static constexpr unsigned kMinusZero = 1, kOtherFinite = 2, kPlusInfinity = 4, kMinusInfinity = 8,
                            kNan = kPlusInfinity | kMinusInfinity;
  // A piece moves a word by at most 2^53, so a word stays below 2^62 + 2^32.
  static constexpr std::int64_t kLargestPiece = std::int64_t{1} << 54;
  static constexpr unsigned kPiecesPerCarry = 512;

  void note_finite(bool is_minus_zero) { seen_ |= is_minus_zero ? kMinusZero : kOtherFinite; }
  void note_not_finite(bool is_undefined, bool negative) {
    const unsigned infinity = negative ? kMinusInfinity : kPlusInfinity;
    seen_ |= is_undefined ? kNan : infinity;
  }

  void add_piece(std::int64_t piece, int exponent) {
    const auto word = static_cast<std::size_t>(exact::digit_of(exponent) - kLowest);
    const int shift = exponent & (exact::kDigitBits - 1);
    assert(-kLargestPiece <= piece && piece <= kLargestPiece && word < kWords - 1);
    words_[word] += static_cast<exact::Digit>(piece << shift);
    words_[word + 1] += piece >> (exact::kDigitBits - shift);
    if (++pieces_ == kPiecesPerCarry) [[unlikely]] {
      carry(words_);
      pieces_ = 0;
    }
  }

  std::array<std::int64_t, kWords> words_{};  // Word i counts 2^(32 (kLowest + i)).
  unsigned pieces_ = 0, seen_ = 0;
};

}  // namespace truevec::sums
