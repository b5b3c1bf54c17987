#include "exact/quotients.hpp"

#include "exact/kinds.hpp"
#include "exact/rounding.hpp"

namespace truevec::exact {
namespace {

Quotient sum_of(Surds& surds, const Quotient& a, Surds::Ref top, Surds::Ref bottom) {
  if (a.bottom != bottom) {
    top = surds.sum(surds.product(a.top, bottom), surds.product(top, a.bottom));
    bottom = surds.product(a.bottom, bottom);
  } else {
    top = surds.sum(a.top, top);
  }
  return {static_cast<double>(surds.sign(top)), top, bottom};
}

}  // namespace

Quotient lifted(Surds& surds, double number) {
  const double kind = kind_of(number);
  return {kind, is_ordinary(kind) ? surds.of(number) : Surds::zero()};
}

Quotient result_of(Surds& surds, formula::Op op, const Quotient& a, const Quotient& b) {
  using formula::Op;
  const double kind = kind_of(op, a.kind, b.kind);
  if (!is_ordinary(kind) && !may_cancel(op, a.kind, b.kind)) return {kind};
  const auto times_sign = [&](Surds::Ref x, double sign) {
    return sign < 0 ? surds.negated(x) : x;
  };
  switch (op) {
    case Op::kAdd:
      return sum_of(surds, a, b.top, b.bottom);
    case Op::kSubtract:
    case Op::kSlack:
      return sum_of(surds, a, surds.negated(b.top), b.bottom);
    case Op::kNegate:
    case Op::kAbs:
      return {kind, times_sign(a.top, kind * a.kind), a.bottom};
    case Op::kMultiply:
      return {kind, surds.product(a.top, b.top), surds.product(a.bottom, b.bottom)};
    case Op::kDivide:
      return {kind, times_sign(surds.product(a.top, b.bottom), b.kind),
              times_sign(surds.product(a.bottom, b.top), b.kind)};
    case Op::kRoot:
      return {kind, surds.root(surds.product(a.top, a.bottom)), a.bottom};
    case Op::kOneIfZero:
      return a.kind == 0 ? Quotient{kind, Surds::one()} : a;
    default:  // An angle is rounded from its operands.
      return {kind};
  }
}

template <class Float>
Float rounded(Arena& arena, Surds& surds, const Quotient& x) {
  if (!is_ordinary(x.kind)) return canonical(static_cast<Float>(x.kind));
  const Surds::Ref minus_size = x.kind < 0 ? x.top : surds.negated(x.top);
  const double guess = size_of_ratio(Surds::roughly(x.top), Surds::roughly(x.bottom));
  const auto size = search_nearest<Float>(guess, [&](const auto& midpoint) {
    return arena.briefly([&] {
      return -surds.sign(
                 surds.sum(minus_size, surds.product(surds.of(midpoint.view()), x.bottom))) <=> 0;
    });
  });
  return x.kind < 0 ? -size : size;
}

template float rounded(Arena&, Surds&, const Quotient&);
template double rounded(Arena&, Surds&, const Quotient&);

}  // namespace truevec::exact
