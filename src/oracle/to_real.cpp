// Each result has its digits at once, and keeps what it was made from for further arithmetic.
#include "oracle/to_real.hpp"

#include "oracle/arithmetic.hpp"
#include "oracle/last_steps.hpp"
#include "oracle/node.hpp"
#include "oracle/to_digits.hpp"

namespace truevec::oracle {
namespace {

Real with_step(const Digits& digits, Real (*step)(const Real&, const Real&), const Number& a,
               const Number& b) {
  if (!digits.has_more) return Real(digits);
  return deferred(digits, [step, x = a, y = b] { return step(real_of(x), real_of(y)); });
}

}  // namespace

Real to_real(const Number& a) {
  const Digits digits = to_digits(a);
  if (!digits.has_more || fits_digits(a)) return Real(digits);
  return deferred(digits, [x = a] { return real_of(x); });
}

Real quotient(const Number& a, const Number& b) {
  return with_step(digits_of_quotient(a, b), quotient, a, b);
}

Real root(const Number& a) {
  return deferred(digits_of_root(a), [x = a] { return sqrt(real_of(x)); });
}

Real over_root(const Number& a, const Number& b) {
  return with_step(digits_over_root(a, b), over_root, a, b);
}

Real root_over(const Number& a, const Number& b) {
  return with_step(digits_of_root_over(a, b), root_over, a, b);
}

Real arccos_over_root(const Number& a, const Number& b) {
  return with_step(digits_of_arccos(a, b), arccos_over_root, a, b);
}

Real times_sign(const Real& x, const Number& s) { return with_sign_of(x, s); }

Sign sign_of(const Number& a) { return sign_of_either(a); }

}  // namespace truevec::oracle
