// A real number that is known by how it compares with any fraction. That is exact for roots and
// angles too, and is all that it takes to check every bit of one of the oracle's answers.
#pragma once

#include <functional>
#include <vector>

#include <gmpxx.h>
#include <mpfr.h>
#include <truevec/oracle/real.hpp>

#include "support/rationals.hpp"

namespace truevec::test::rationals {

struct Defined {
  int sign = 0;
  // The sign of |this| - x, for x > 0.
  std::function<int(const Rational& x)> size_against;
};

inline Rational times_power_of_two(const Rational& x, int exponent) {
  const auto bits = static_cast<mp_bitcnt_t>(std::abs(exponent));
  return exponent < 0 ? Rational(x >> bits) : Rational(x << bits);
}

inline Defined fraction(const Rational& value) {
  return {sgn(value), [size = Rational(abs(value))](const Rational& x) { return cmp(size, x); }};
}

// x |x|, which rises with x.
inline Rational signed_square(const Rational& x) { return x * abs(x); }

inline Defined with_signed_square(const Rational& value) {
  return {sgn(value),
          [size = Rational(abs(value))](const Rational& x) { return cmp(size, x * x); }};
}

// From approximations that are good to all but 8 of the bits asked for. It must be zero or
// irrational.
inline Defined limit_of(const std::function<Rational(int bits)>& approximation) {
  constexpr int kFirstBits = 192;
  const Rational first = approximation(kFirstBits);
  return {sgn(first), [=](const Rational& x) {
            Rational gap = abs(first) - x;
            for (int bits = kFirstBits; abs(gap) <= times_power_of_two(x, 9 - bits);)
              gap = abs(approximation(bits *= 2)) - x;
            return sgn(gap);
          }};
}

// A function of MPFR's on fractions, each rounded to `bits`.
template <class Function, class... Operands>
Rational in_mpfr(int bits, Function function, const Operands&... operands) {
  struct Held {
    Held(int precision, const Rational& value) {
      mpfr_init2(&raw, precision);
      mpfr_set_q(&raw, value.get_mpq_t(), MPFR_RNDN);
    }
    Held(const Held&) = delete;
    Held& operator=(const Held&) = delete;
    ~Held() { mpfr_clear(&raw); }

    [[nodiscard]] mpfr_srcptr get() const { return &raw; }

    std::remove_pointer_t<mpfr_ptr> raw{};
  };
  Held result(bits, 0);
  function(&result.raw, Held(bits, operands).get()..., MPFR_RNDN);
  Rational value;
  mpfr_get_q(value.get_mpq_t(), result.get());
  return value;
}

inline Rational signed_root(int bits, const Rational& x) {
  return sgn(x) * in_mpfr(bits, mpfr_sqrt, Rational(abs(x)));
}

// Whether `real` has the number's sign, its first 128 bits, and the truth about those after the
// 64th. The sign of a zero is the contract's matter.
inline bool is_the_number(const oracle::Digits& real, const Defined& number) {
  if (real.kind != oracle::Kind::kFinite) return false;
  if (real.leading == 0 || number.sign == 0) return real.leading == 0 && number.sign == 0;
  const Rational unit = times_power_of_two(1, real.exponent - 64);
  const Rational floor = (times_power_of_two(real.leading, 64) + real.trailing) * unit;
  const int rest = number.size_against(floor);
  return real.negative == (number.sign < 0) && rest >= 0 && number.size_against(floor + unit) < 0 &&
         real.has_more == (rest > 0 || real.trailing != 0);
}

}  // namespace truevec::test::rationals
