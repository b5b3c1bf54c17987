// An exact number as an unevaluated sum of doubles: the quick form of the exact path. A sum only
// joins two lists, and a product takes two doubles for each pair. The type has the length, and
// shows that nothing can overflow or underflow. NaN stands for "not known", and the sign of zero is
// lost.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <limits>
#include <span>

#include "kernels/bits.hpp"
#include "kernels/scalar.hpp"

namespace truevec::exact {

// A sum of doubles that is being boiled down to its leading term. Its total never changes.
template <std::size_t Room>
class Distillation {
 public:
  template <std::size_t Count>
  explicit Distillation(const std::array<double, Count>& terms) {
    static_assert(Count <= Room);
    distil(terms.data(), Count);
  }

  // Within `tolerance` of the total, relatively. While the terms cancel, each pass shrinks their
  // sizes by a factor of about 2^-53 Room, and they are multiples of a power of two, so this ends.
  double approximate(double tolerance) {
    while (residuals_ > std::abs(leading_) * tolerance) distil_again();
    return leading_;
  }

  void distil_again() { distil(terms_.data(), count_); }

  // There must be room for it.
  void add(double term) {
    terms_[count_] = term;
    distil(terms_.data(), count_ + 1);
  }

  [[nodiscard]] std::span<const double> terms() const { return {terms_.data(), count_}; }

 private:
  // Adds the terms up into the last, and keeps before it whatever was rounded away, but for zeros.
  void distil(const double* from, std::size_t count) {
    double sum = from[0], residuals = 0;
    std::size_t kept = 0;
    for (std::size_t i = 1; i < count; ++i) {
      const double next = sum + from[i];
      const double residual = scalar::sum_residual(sum, from[i], next);
      terms_[kept] = residual;
      kept += bits_of(residual) << 1 != 0 ? 1U : 0U;
      residuals += std::abs(residual);
      sum = next;
    }
    terms_[kept] = leading_ = sum;
    count_ = kept + 1;
    residuals_ = residuals;
  }

  std::array<double, Room> terms_;
  std::size_t count_;
  double leading_, residuals_;
};

// Close enough to find the one midpoint that matters, even after a root and a quotient.
inline constexpr double kRoughly = 0x1p-30;
// Close enough for the sign.
inline constexpr double kWithinHalf = 0.5;

// Each term has at most `Bits` significant bits, and is a multiple of 2^Low. Their sizes add up to
// less than 2^High.
template <std::size_t Count, int Bits, int Low, int High>
struct Terms {
  static_assert(Low >= -969 && High <= 990, "Dekker's product needs this range");

  [[nodiscard]] double approximate() const {
    return Distillation<Count>(terms).approximate(kRoughly);
  }

  std::array<double, Count> terms;
};

template <std::size_t Count, int Bits, int Low, int High>
auto operator-(Terms<Count, Bits, Low, High> a) {
  for (double& term : a.terms) term = -term;
  return a;
}

template <std::size_t A, int BitsA, int LowA, int HighA, std::size_t B, int BitsB, int LowB,
          int HighB>
auto operator+(const Terms<A, BitsA, LowA, HighA>& a, const Terms<B, BitsB, LowB, HighB>& b) {
  Terms<A + B, std::max(BitsA, BitsB), std::min(LowA, LowB), std::max(HighA, HighB) + 1> sum;
  for (std::size_t i = 0; i < A; ++i) sum.terms[i] = a.terms[i];
  for (std::size_t i = 0; i < B; ++i) sum.terms[A + i] = b.terms[i];
  return sum;
}

template <std::size_t A, int BitsA, int LowA, int HighA, std::size_t B, int BitsB, int LowB,
          int HighB>
auto operator-(const Terms<A, BitsA, LowA, HighA>& a, const Terms<B, BitsB, LowB, HighB>& b) {
  return a + -b;
}

// Dekker's product, less the splitting of a factor that is short already.
template <int BitsA, int BitsB>
double residual_of_product(double a, double b, double product) {
  if constexpr (BitsB <= 26) {
    const double a_high = scalar::leading_half(a);
    return (a_high * b - product) + (a - a_high) * b;
  } else if constexpr (BitsA <= 26) {
    return residual_of_product<BitsB, BitsA>(b, a, product);
  } else {
    return scalar::product_residual(a, b, product);
  }
}

template <std::size_t A, int BitsA, int LowA, int HighA, std::size_t B, int BitsB, int LowB,
          int HighB>
auto operator*(const Terms<A, BitsA, LowA, HighA>& a, const Terms<B, BitsB, LowB, HighB>& b) {
  constexpr bool kRounds = BitsA + BitsB > 53;
  Terms<(kRounds ? 2 : 1) * A * B, std::min(BitsA + BitsB, 53), LowA + LowB, HighA + HighB + 1>
      product;
  for (std::size_t i = 0; i < A; ++i) {
    for (std::size_t j = 0; j < B; ++j) {
      const double rounded = a.terms[i] * b.terms[j];
      product.terms[(kRounds ? A * B : 0) + i * B + j] = rounded;
      if constexpr (kRounds)
        product.terms[i * B + j] =
            residual_of_product<BitsA, BitsB>(a.terms[i], b.terms[j], rounded);
    }
  }
  return product;
}

template <std::size_t Count, int Bits, int Low, int High>
auto doubled(const Terms<Count, Bits, Low, High>& a) {
  Terms<Count, Bits, Low, High + 1> twice{a.terms};
  for (double& term : twice.terms) term *= 2;
  return twice;
}

// Half the work of a * a, since each pair of different terms meets twice.
template <std::size_t Count, int Bits, int Low, int High>
auto square(const Terms<Count, Bits, Low, High>& a) {
  constexpr std::size_t kPairs = Count * (Count + 1) / 2;
  constexpr bool kRounds = 2 * Bits > 53;
  Terms<(kRounds ? 2 : 1) * kPairs, std::min(2 * Bits, 53), 2 * Low, 2 * High + 1> product;
  for (std::size_t i = 0, pair = 0; i < Count; ++i) {
    for (std::size_t j = i; j < Count; ++j, ++pair) {
      const double rounded = a.terms[i] * a.terms[j], times = i == j ? 1 : 2;
      product.terms[(kRounds ? kPairs : 0) + pair] = rounded * times;
      if constexpr (kRounds)
        product.terms[pair] = scalar::product_residual(a.terms[i], a.terms[j], rounded) * times;
    }
  }
  return product;
}

// Unordered if either is not known.
template <std::size_t A, int BitsA, int LowA, int HighA, std::size_t B, int BitsB, int LowB,
          int HighB>
std::partial_ordering compare(const Terms<A, BitsA, LowA, HighA>& a,
                              const Terms<B, BitsB, LowB, HighB>& b) {
  return Distillation<A + B>((a - b).terms).approximate(kWithinHalf) <=> 0;
}

// The same number in `Short` terms, to keep a product small, or NaN if a few passes leave more.
template <std::size_t Short, std::size_t Count, int Bits, int Low, int High>
auto shortened(const Terms<Count, Bits, Low, High>& a) {
  if constexpr (Count <= Short) {
    return a;
  } else {
    Distillation<Count> sum(a.terms);
    for (int pass = 0; pass < 3 && sum.terms().size() > Short; ++pass) sum.distil_again();
    const std::span<const double> left = sum.terms();
    Terms<Short, 53, Low, High + 1> result;
    for (std::size_t i = 0; i < Short; ++i) result.terms[i] = i < left.size() ? left[i] : 0;
    if (left.size() > Short) result.terms[0] = std::numeric_limits<double>::quiet_NaN();
    return result;
  }
}

}  // namespace truevec::exact
