// Exact arithmetic with square roots. No rule here needs the roots to be irrational or independent,
// so nested roots and ties under roots are no special case.
#pragma once

#include "exact/arena.hpp"
#include "exact/digits.hpp"

namespace truevec::exact {

// A finite number, or else a + b sqrt(r), where a, b and r have only earlier roots.
struct Surd {
  int roots = 0;  // Which root that is, counted from 1.
  View number{};
  const Surd *a = nullptr, *b = nullptr, *r = nullptr;
};

// Makes surds, which last as long as their part of the arena.
class Surds {
 public:
  using Ref = const Surd*;

  explicit Surds(Arena& arena) : arena_(arena) {}

  static Ref zero();
  static Ref one();
  Ref of(double value);
  Ref of(const View& number);  // The digits are not copied.

  Ref sum(Ref x, Ref y);
  Ref negated(Ref x);
  Ref product(Ref x, Ref y);
  Ref root(Ref positive);

  int sign(Ref x);
  static Rough roughly(Ref x);  // It is poor if a and b sqrt(r) cancel.

 private:
  Ref keep(const Surd& surd);
  Ref written(std::size_t room, auto write);
  Ref with_root_of(Ref like, Ref a, Ref b);

  Arena& arena_;
  int roots_ = 0;
};

}  // namespace truevec::exact
