// MPFR with operators. Every polynomial of the spec is exact at its precision, and MPFR has its own
// implementation of IEEE 754's special values.
#pragma once

#include <mpfr.h>

#include <utility>

namespace truevec::test {

class Mpfr {
 public:
  // The bits of the numbers that are made while it lasts. Doubles need more than the default.
  class Precision {
   public:
    explicit Precision(mpfr_prec_t wanted) : saved_(std::exchange(bits, wanted)) {}
    Precision(const Precision&) = delete;
    Precision& operator=(const Precision&) = delete;
    ~Precision() { bits = saved_; }

   private:
    mpfr_prec_t saved_;
  };

  explicit Mpfr(double value = 0) {
    mpfr_init2(raw_, bits);
    mpfr_set_d(raw_, value, MPFR_RNDN);
  }
  Mpfr(const Mpfr& other) : Mpfr() { mpfr_set(raw_, other.raw_, MPFR_RNDN); }
  Mpfr& operator=(const Mpfr&) = delete;
  ~Mpfr() { mpfr_clear(raw_); }

  explicit operator float() const { return to_float(MPFR_RNDN); }
  [[nodiscard]] float to_float(mpfr_rnd_t rounding) const { return mpfr_get_flt(raw_, rounding); }
  [[nodiscard]] double to_double(mpfr_rnd_t rounding) const { return mpfr_get_d(raw_, rounding); }

  friend Mpfr operator+(const Mpfr& a, const Mpfr& b) { return apply(mpfr_add, a, b); }
  friend Mpfr operator-(const Mpfr& a, const Mpfr& b) { return apply(mpfr_sub, a, b); }
  friend Mpfr operator*(const Mpfr& a, const Mpfr& b) { return apply(mpfr_mul, a, b); }
  friend Mpfr operator/(const Mpfr& a, const Mpfr& b) { return apply(mpfr_div, a, b); }
  friend Mpfr abs(const Mpfr& a) { return apply(mpfr_abs, a); }
  friend Mpfr sqrt(const Mpfr& a) { return apply(mpfr_sqrt, a); }
  friend Mpfr sin(const Mpfr& a) { return apply(mpfr_sin, a); }
  friend Mpfr cos(const Mpfr& a) { return apply(mpfr_cos, a); }
  // A tiny slope can be a midpoint, and then 2^-2150 of it decides. More bits only take longer.
  friend Mpfr atan2(const Mpfr& y, const Mpfr& x) {
    const Precision enough(3072);
    return apply(mpfr_atan2, y, x);
  }
  friend bool operator<=(const Mpfr& a, const Mpfr& b) {
    return mpfr_lessequal_p(a.raw_, b.raw_) != 0;
  }
  friend bool isfinite(const Mpfr& a) { return mpfr_number_p(a.raw_) != 0; }

  // Without the last bits, where roots and quotients leave noise that would hide an exact tie.
  friend Mpfr settled(Mpfr a) {
    mpfr_prec_round(a.raw_, bits - 64, MPFR_RNDN);
    return a;
  }

 private:
  static inline thread_local mpfr_prec_t bits = 4096;

  template <class Function, class... Operands>
  static Mpfr apply(Function function, const Operands&... operands) {
    Mpfr result;
    function(result.raw_, operands.raw_..., MPFR_RNDN);
    return result;
  }

  mpfr_t raw_;
};

}  // namespace truevec::test
