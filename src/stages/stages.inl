// The fast stages of any formula, included inside the namespace of each number type that runs them.
// The includer supplies that type, `Num`: + - * /, Num(double), abs, sqrt, and
// select_less(a, b, x, y), which is a < b ? x : y. It may also have those of base/fusing.inl.
//
// Each stage takes a Form's inputs as doubles:
//   estimate  has an error bound that is known beforehand, and settles nearly everything
//   specials  finds the results that are zeros, infinities or NaN without any cancelling
//   recheck   measures what each step really rounded away, which settles exact zeros and ties
//   expand    holds polynomials exactly, which settles what cancels beyond a pair of doubles

#include "base/fusing.inl"
#include "base/residuals.inl"
#include "base/unrolled.inl"

#include "stages/enclosure.inl"
#include "stages/walk.inl"

#include "stages/tuned/arctangent.inl"

#include "stages/bounded.inl"
#include "stages/measured.inl"
#include "stages/specials.inl"

#include "stages/pairs.inl"

#include "stages/bounded_pairs.inl"
#include "stages/measured_pairs.inl"

#include "stages/expansions.inl"

#include "stages/native.inl"
#include "stages/pairing.inl"

template <class F, class Num, std::size_t Count>
auto estimate(F /*form*/, const std::array<Num, Count>& inputs) {
  if constexpr (F::kIsDouble) {
    return each_of(bounded_pairs<F>(inputs), [](const Pair<Num>& pair) { return ends_of(pair); });
  } else {
    return bounded_ends<F>(inputs);
  }
}

template <class F, class Num, std::size_t Count>
auto recheck(F /*form*/, const std::array<Num, Count>& inputs) {
  if constexpr (F::kIsDouble) {
    return each_of(measured_pairs<F>(inputs), [](const Pair<Num>& pair) { return ends_of(pair); });
  } else {
    return measured_ends<F>(inputs);
  }
}
