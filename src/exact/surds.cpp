#include "exact/surds.hpp"

#include <algorithm>
#include <cmath>

namespace truevec::exact {
namespace {

using Ref = Surds::Ref;

constexpr Digit kUnit = 1;
constexpr Surd kZero{}, kOne{.number = {{.count = 1}, &kUnit}};

bool is_zero(Ref x) { return x->roots == 0 && x->number.is_zero(); }

// x as a + b sqrt(r), for the root of `like`, which is not an earlier one than x's.
std::pair<Ref, Ref> parts_of(Ref x, Ref like) {
  return x->roots == like->roots ? std::pair(x->a, x->b) : std::pair(x, &kZero);
}

}  // namespace

Ref Surds::zero() { return &kZero; }
Ref Surds::one() { return &kOne; }

Ref Surds::keep(const Surd& surd) { return &(arena_.take<Surd>(1).front() = surd); }

Ref Surds::written(std::size_t room, auto write) {
  const std::span<Digit> digits = arena_.take<Digit>(room);
  return of(View{write(digits), digits.data()});
}

Ref Surds::with_root_of(Ref like, Ref a, Ref b) {
  return is_zero(b) ? a : keep({like->roots, {}, a, b, like->r});
}

Ref Surds::of(const View& number) { return keep({.number = number}); }

Ref Surds::of(double value) {
  return written(kRoomForDouble, [&](std::span<Digit> out) { return assign(value, out); });
}

Ref Surds::sum(Ref x, Ref y) {
  if (is_zero(x) || is_zero(y)) return is_zero(x) ? y : x;
  const Ref last = x->roots > y->roots ? x : y;
  if (last->roots == 0) {
    return written(room_for_sum(x->number, y->number),
                   [&](std::span<Digit> out) { return add(x->number, y->number, out); });
  }
  const auto [a, b] = parts_of(x, last);
  const auto [c, d] = parts_of(y, last);
  return with_root_of(last, sum(a, c), sum(b, d));
}

Ref Surds::negated(Ref x) {
  return x->roots == 0 ? of(x->number.negated()) : with_root_of(x, negated(x->a), negated(x->b));
}

Ref Surds::product(Ref x, Ref y) {
  if (x == one() || is_zero(y)) return y;
  if (y == one() || is_zero(x)) return x;
  const Ref last = x->roots > y->roots ? x : y;
  if (last->roots == 0) {
    return written(room_for_product(x->number, y->number),
                   [&](std::span<Digit> out) { return multiply(x->number, y->number, out); });
  }
  const auto [a, b] = parts_of(x, last);
  const auto [c, d] = parts_of(y, last);
  return with_root_of(last, sum(product(a, c), product(product(b, d), last->r)),
                      sum(product(a, d), product(b, c)));
}

Ref Surds::root(Ref positive) { return keep({++roots_, {}, zero(), one(), positive}); }

// If the two parts differ in sign, the one with the larger square wins.
int Surds::sign(Ref x) {
  if (is_zero(x)) return 0;
  if (x->roots == 0) return x->number.negative ? -1 : 1;
  const int of_a = sign(x->a), of_b = sign(x->b);
  if (of_a * of_b >= 0) return of_a != 0 ? of_a : of_b;
  return of_a * arena_.briefly([&] {
    return sign(sum(product(x->a, x->a), negated(product(product(x->b, x->b), x->r))));
  });
}

Rough Surds::roughly(Ref x) {
  if (x->roots == 0) return exact::roughly(x->number);
  const Rough a = roughly(x->a), b = roughly(x->b), r = roughly(x->r);
  const Rough rooted{b.fraction * std::sqrt(std::abs(r.fraction) * (1 + (r.exponent & 1))),
                     b.exponent + (r.exponent >> 1)};
  if (is_zero(x->a)) return rooted;
  const int exponent = std::max(a.exponent, rooted.exponent);
  return {std::ldexp(a.fraction, a.exponent - exponent) +
              std::ldexp(rooted.fraction, rooted.exponent - exponent),
          exponent};
}

}  // namespace truevec::exact
