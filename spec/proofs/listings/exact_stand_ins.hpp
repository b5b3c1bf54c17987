// What the exact path's sources find around them once their namespace is renamed to `listed`: the
// arena, the digits, the tape, parts of the standard library, and a printer for each call.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <numbers>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "exact/angle.hpp"
#include "exact/fixed.hpp"
#include "exact/growing.hpp"
#include "exact/settle.hpp"
#include "exact/surds.hpp"
#include "exact_terms.hpp"

namespace truevec::listed {

using namespace listing::partial;

static_assert(exact::Surd{.roots = 0, .number{}, .a{}, .b{}, .r{}}.roots == exact::Surd{}.roots,
              "the stand-in has the same fields, in the same order");

using exact::Digit;
using View = Digits;
using Binary64 = Digits;
template <int Low, int High>
using Fixed = Digits;
template <class Float>
using BitsOf = Integer64;

struct Quotient;
std::string quotient_text(const Quotient& x);
Quotient quotient_named(const std::string& name);

// What `settle` changes, but for its counters. An output is written if it is not `outputs i`.
struct Memory {
  Integer roots = 0;
  std::string values{};
  std::array<const Term*, 2> outputs{};
};
inline Memory memory;

template <class T>
struct Span;

template <>
struct Span<Digit> : Term {
  [[nodiscard]] Digits::Address data() const { return address; }
  Digits::Address address{};
};

template <>
struct Span<Surd> : Term {
  Surd& front() { return slot; }
  Surd slot{};
};

template <class T>
struct Span {
  struct Element : T {
    Element& operator=(const T& value) {
      memory.values = form("updated", memory.values, index, quotient_text(value));
      return *this;
    }
    Natural index;
  };

  explicit Span(const Natural&) { memory.values = form("fun _ : nat =>", quotient_text(T{})); }
  Element operator[](const Natural& i) const {
    return {static_cast<T (*)(const std::string&)>(quotient_named)(form(memory.values, i)), i};
  }
};

namespace std {

using namespace ::std;
using size_t = Natural;
using int64_t = Integer64;
using partial_ordering = Order;
template <class T>
using span = Span<T>;

template <class Float>
using numeric_limits = ::std::numeric_limits<typename Float::Native>;

template <class Float>
Float bit_cast(const Integer64& bits) {
  return Float(bound(form("of_bits", Float::kFormat, bits)));
}
inline Integer64 min(const Integer64& a, const Integer64& b) {
  return Integer64(form("Z.min", a, b));
}
inline Integer max(const Integer& a, const Integer& b) { return Integer(form("Z.max", a, b)); }
inline Double abs(const Double& a) { return Double(form("v_abs", a)); }
inline Double sqrt(const Double& a) { return Double::step("v_sqrt", a); }
inline Double ldexp(const Double& a, const Integer& n) { return Double(form("ldexp", a, n)); }
inline bool is_gt(const Order& order) { return decide(form("is_greater", order)); }
inline bool is_eq(const Order& order) { return decide(form("is_equal", order)); }

}  // namespace std

inline bool is_finite(const Double& a) { return decide(form("is_finite_value", a)); }
auto bits_of(std::floating_point auto constant) { return truevec::bits_of(constant); }
template <class Real>
Integer64 bits_of(const Floating<Real>& a) {
  return Integer64(bound(form("bits_of", Floating<Real>::kFormat, a)));
}
template <class Float>
Float canonical(const Float& a) {
  return Float(form("canonical", a));
}

struct Arena {
  template <class T>
  Span<T> take(const Natural& count) {
    return Span<T>{count};
  }
  auto briefly(auto work) { return work(); }
};

// An operation on digits is undefined unless it has the room that it asks for.
inline const Natural kRoomForDouble("double");
inline Natural room_for_sum(const View& a, const View& b) { return Natural(form("sum", a, b)); }
inline Natural room_for_product(const View& a, const View& b) {
  return Natural(form("product", a, b));
}
inline View written_to(const Span<Digit>& out, const Natural& room, const View& result) {
  if (out.text != room.text) throw Result{{"None"}};
  return result;
}
inline View assign(const Double& a, const Span<Digit>& out) {
  return written_to(out, kRoomForDouble, View(a));
}
inline View add(const View& a, const View& b, const Span<Digit>& out) {
  return written_to(out, room_for_sum(a, b), a + b);
}
inline View multiply(const View& a, const View& b, const Span<Digit>& out) {
  return written_to(out, room_for_product(a, b), a * b);
}

inline Order compare(const View& a, const View& b) { return {{form("number_order", a, b)}}; }

struct Growing : Term {
  explicit Growing(const View& value) : Term{value.text} { made.push_back(this); }

  void add(const View& other) { text = (view() + other).text; }
  void multiply(const View& other) { text = (view() * other).text; }
  [[nodiscard]] View view() const { return View(text.string()); }

  static inline std::vector<const Term*> made;
};

// The top of the loop in `cosine_exceeds`, which has made the last two Growing numbers, is a cut.
inline bool begins_term(const Integer& n) {
  const Term& term = **(Growing::made.end() - 2);
  const Term& excess = *Growing::made.back();
  if (starts_at(0, form("Before", n, term, excess))) {
    n.text = "n";
    term.text = "term";
    excess.text = "excess";
  }
  return true;
}

inline bool cosine_exceeds(const View& x, const View& p, const View& q, Named) {
  return decide(bound(form("cosine_exceeds terms", x, p, q)));
}

struct Rough {
  Double fraction;
  Integer exponent;
};
inline Rough rough_named(const std::string& pair) {
  return {Double(form("fst", pair)), Integer(form("snd", pair))};
}
inline Rough roughly(const View& a, Named) { return rough_named(form("rough_number", a)); }

inline Double guess_angle(const Rough&, const Rough&, Named) { return Double("start"); }

struct Surds {
  using Ref = SurdPointer;

  explicit Surds(Arena& arena) : arena_(arena) { roots_ = 0; }

  static Ref zero();
  static Ref one();
  Ref of(Double value);
  Ref of(const View& number);
  Ref sum(Ref x, Ref y, Defined);
  Ref negated(Ref x, Defined);
  Ref product(Ref x, Ref y, Defined);
  Ref root(Ref positive);
  Integer sign(Ref x, Defined);
  static Rough roughly(Ref x, Defined);

  // NOLINTBEGIN(readability-convert-member-functions-to-static)
  Ref sum(const Ref& x, const Ref& y, Named) { return Ref(bound(form("sum", form(x, ",", y)))); }
  Ref negated(const Ref& x, Named) { return Ref(bound(form("negated", x))); }
  Ref product(const Ref& x, const Ref& y, Named) {
    return Ref(bound(form("product", form(x, ",", y))));
  }
  Integer sign(const Ref& x, Named) { return Integer(bound(form("sign", x))); }
  // NOLINTEND(readability-convert-member-functions-to-static)
  static Rough roughly(const Ref& x, Named) { return rough_named(bound(form("roughly", x))); }

 private:
  Ref keep(const Surd& surd);
  Ref written(Natural room, auto write);
  Ref with_root_of(Ref like, Ref a, Ref b);

  Arena& arena_;
  Integer& roots_ = memory.roots;
};

inline bool is_zero(const SurdPointer& x, Named) { return decide(form("is_zero", x)); }

inline std::string outputs_text() {
  const auto [at_i, elsewhere] = memory.outputs;
  if (elsewhere->text != "NaN") throw Result{{"None"}};
  return at_i->text == "(outputs i)" ? "outputs" : form("updated outputs i", *at_i);
}

namespace formula {

using truevec::formula::Op;
using Index = Natural;

// Holds the step. No tape of Form.v has an angle.
struct OpOfStep : Term {
  bool operator==(Op op) const {
    const std::map<Op, std::string> tests{
        {Op::kInput, "is_input"}, {Op::kConstant, "is_constant"}, {Op::kSlack, "is_slack"}};
    return op != Op::kAngle && decide(form(tests.at(op), *this));
  }
};

struct Step {
  OpOfStep op;
  Natural a{form("first_of", op)}, b{form("second_of", op)};
  Integer number{form("constant_of", op)};
};

// Comparing a counter with it is the test of a loop, and so a cut.
struct Count : Natural {
  friend bool operator<(Natural& i, const Count& count) {
    const char* const loop = count.cut == 0 ? "OverSteps" : "OverOutputs";
    if (starts_at(count.cut, form("At", loop, i, memory.roots, memory.values, outputs_text()))) {
      i.text = "i";
      memory.roots.text = "roots";
      memory.values = "values";
    }
    return decide(form("Nat.ltb", i, count));
  }
  int cut;
};

struct Tape {
  struct {
    Step operator[](const Natural& i) const { return {{{form("step_at form", i)}}}; }
  } steps;
  struct {
    Natural operator[](const Natural& i) const { return Natural(form("output_at form", i)); }
  } outputs;
  Count size{Natural("(length (tape_of form))"), 0};
  Count output_count{Natural("(length (output_steps form))"), 1};
};

}  // namespace formula

inline const std::map<formula::Op, std::string> kOperators{{formula::Op::kAdd, "OAdd"},
                                                           {formula::Op::kSubtract, "OSubtract"},
                                                           {formula::Op::kSlack, "OSlack"},
                                                           {formula::Op::kNegate, "ONegate"},
                                                           {formula::Op::kAbs, "OAbs"},
                                                           {formula::Op::kMultiply, "OMultiply"},
                                                           {formula::Op::kDivide, "ODivide"},
                                                           {formula::Op::kRoot, "ORoot"},
                                                           {formula::Op::kOneIfZero, "OOneIfZero"}};

inline bool is_ordinary(const Double& kind, Named) { return decide(form("is_ordinary", kind)); }
inline Double kind_of(const Double& a, Named) { return Double(form("kind_of_number", a)); }
inline Double kind_of(formula::Op op, const Double& a, const Double& b, Named) {
  return Double(form("kind_of_step", kOperators.at(op), a, b));
}
inline bool may_cancel(formula::Op op, const Double& a, const Double& b, Named) {
  return decide(form("may_cancel", kOperators.at(op), a, b));
}

Quotient lifted(Surds& surds, const Double& number, Named);
Quotient result_of(Surds& surds, const formula::OpOfStep& op, const Quotient& a, const Quotient& b,
                   Named);

template <class Float>
Float rounded(Arena&, Surds&, const Quotient& x) {
  return Float(bound(form("rounded canonical guess", Float::kFormat, quotient_text(x))));
}

template <class Float>
Float angle(const View&, const View&) {
  throw Result{{"None"}};
}

template <class Float, class Compare>
Float search_nearest(const Double& guess, Compare compare_with) {
  const std::string order = explore([&] { return form("Some", compare_with(Digits("midpoint"))); });
  return Float(
      bound(form("search_nearest", Float::kFormat, form("fun midpoint =>", order), guess)));
}

inline constexpr std::array kCallSites{"AtGuess", "Rising", "Falling", "Halving"};
inline bool lists_is_beyond = false;

// A call of `is_beyond` is a cut. `bits` is one of the other three, or a constant.
bool ask(int cut, const auto& is_beyond, const Integer64& bits, Integer64& low, Integer64& high,
         Integer64& stride) {
  const char* const site = kCallSites.at(static_cast<::std::size_t>(cut));
  if (starts_at(cut, form("Ask", site, bits, low, high, stride))) {
    bits.text = "bits";
    if (lists_is_beyond) throw Result{{is_beyond(bits) ? "Some true" : "Some false"}};
    low.text = "low";
    high.text = "high";
    stride.text = "stride";
  }
  return decide("beyond");
}

}  // namespace truevec::listed
