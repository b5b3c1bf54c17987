// Lists the operations with cases, with the formulas that they call as unknowns. It prints a line
// "operation FORM", and then definitions that end with `shipped`. Cases.v defines the words.
#include <algorithm>
#include <optional>

#include "composed/composed.hpp"
#include "lists.hpp"
#include "stages/evaluate.hpp"

namespace truevec::listing {

struct AnyNumber {
  double constant = 0;
  std::optional<Symbol> term;     // Its value, unless it is a constant.
  std::optional<Symbol> as_bits;  // Of what a call returned.
  int input = -1;                 // Which one it is, if it is one.

  [[nodiscard]] Symbol value() const {
    if (term) return *term;
    if (std::isnan(constant)) return Symbol("NaN");
    if (std::isinf(constant)) return call("Infinite", {truth(constant < 0)});
    if (constant != std::trunc(constant)) refuse("a constant is not whole");
    const Symbol size = call("whole", {Symbol(std::to_string(std::lround(std::abs(constant))))});
    return std::signbit(constant) ? call("v_neg", {size}) : size;
  }
  [[nodiscard]] Symbol bits() const {
    return as_bits.value_or(call(term ? "computed_as" : "Bits", {value()}));
  }
};

template <class Real>
struct Number : AnyNumber {
  constexpr Number(double number = 0) { constant = number; }
  explicit Number(const Symbol& value) { term = value; }

  static Number returned(const Symbol& bits) {
    Number number(call("value_of", {bits}));
    number.as_bits = bits;
    return number;
  }

  static Symbol format() { return Symbol(sizeof(Real) == 4 ? "Binary32" : "Binary64"); }
  static bool ask(const char* word, const Number& a, const Number& b) {
    return decide(call(word, {a.value(), b.value()}));
  }

  friend Number operator-(const Number& a) { return Number(call("v_neg", {a.value()})); }
  friend Number operator*(const Number& a, const Number& b) {
    return Number(call("round_to", {format(), call("v_mul", {a.value(), b.value()})}));
  }
  friend bool operator==(const Number& a, const Number& b) { return ask("v_equal", a, b); }
  friend bool operator<(const Number& a, const Number& b) { return ask("v_less", a, b); }
  friend bool operator<=(const Number& a, const Number& b) { return ask("v_at_most", a, b); }
  friend bool operator>(const Number& a, const Number& b) { return b < a; }
  friend bool operator>=(const Number& a, const Number& b) { return b <= a; }

  friend bool is_finite(Number a) { return decide(call("is_number", {a.value()})); }
  friend bool is_nan(Number a) { return decide(call("is_nan", {a.value()})); }
  // The NaN that a part returns is the contract's, which has no sign.
  friend bool has_sign(Number a) {
    const Symbol if_nan = a.as_bits ? truth(false) : call("nan_signs", {a.place()});
    return decide(call("has_sign", {if_nan, a.value()}));
  }

  [[nodiscard]] Symbol place() const {
    if (input < 0) refuse("a number is not an input");
    return Symbol(std::to_string(input) + "%nat");
  }
};

// The bits of a number. A bit_cast gives the number back.
template <class Real>
struct Word {
  Number<Real> number;

  friend Word operator+(const Word& word, int step) {
    if (std::abs(step) != 1) refuse("a step is not 1 or -1");
    const Symbol by("(" + std::to_string(step) + ")");
    return {Number<Real>(call("stepped", {Number<Real>::format(), word.number.value(), by}))};
  }
  friend Word operator-(const Word& word, int step) { return word + -step; }
};

template <class Real>
Word<Real> bits_of(Number<Real> number) {
  return {number};
}

template <auto Formula>
constexpr const char* kName = nullptr;
#define TRUEVEC_PART(name) \
  template <>              \
  constexpr const char* kName<formula::name> = #name;
#define TRUEVEC_OPERATION(name, ...) TRUEVEC_PART(name)
#include "formula/operations.def"

}  // namespace truevec::listing

template <class Real>
// NOLINTNEXTLINE(bugprone-std-namespace-modification): the standard allows this one.
struct std::numeric_limits<truevec::listing::Number<Real>> {
  static constexpr truevec::listing::Number<Real> infinity() {
    return numeric_limits<double>::infinity();
  }
};

template <class Real>
constexpr truevec::listing::Number<Real> truevec::kCanonicalNan<truevec::listing::Number<Real>> =
    truevec::kCanonicalNan<double>;

template <auto Formula, class Real, truevec::formula::Axes Kept>
struct truevec::formula::Form<Formula, truevec::listing::Number<Real>, Kept>
    : Form<Formula, Real, Kept> {
  using Float = listing::Number<Real>;
  using Inputs = typename Form<Formula, Real, Kept>::template PerInput<Float>;
  using Results = std::array<Float, Form<Formula, Real, Kept>::kResultCount>;
  static constexpr const char* kName = listing::kName<Formula>;
};

namespace truevec::scalar {

template <class Real>
listing::Number<Real> abs(const listing::Number<Real>& a) {
  return listing::Number<Real>(listing::call("v_abs", {a.value()}));
}

template <class F>
typename F::Results unknown_part(const typename F::Inputs& inputs) {
  const listing::Symbol results = listing::call(
      std::string("call_") + F::kName,
      {listing::list_of(inputs.size(), [&](std::size_t i) { return inputs[i].value(); })});
  return array_of<F::kResultCount>([&](std::size_t i) {
    return F::Float::returned(listing::call("component " + std::to_string(i), {results}));
  });
}

}  // namespace truevec::scalar

#undef TRUEVEC_IN_BOTH_FORMATS
#define TRUEVEC_IN_BOTH_FORMATS(...)
#define evaluate_out_of_line unknown_part
#define floating_point derived_from<listing::AnyNumber>
#include "stages/compact.hpp"
#undef floating_point

// A box has too many paths for one listing, so these overloads stand for two of its functions.
namespace truevec::composed {
namespace {

enum class Side;
listing::Symbol name_of(Side side);

listing::Symbol call_on(const char* function, Side side, const auto&... arguments) {
  const auto numbers = scalar::joined(scalar::numbers_of(arguments)...);
  const listing::Symbol places =
      listing::list_of(numbers.size(), [&](std::size_t i) { return numbers[i].place(); });
  const auto picked = [&](const char* all) {
    return listing::call("picks", {places, listing::Symbol(all)});
  };
  return listing::call(function, {name_of(side), picked("nan_signs"), picked("input")});
}

template <class Real>
listing::Number<Real> furthest(Side side, listing::Number<Real> entry, listing::Number<Real> min,
                               listing::Number<Real> max) {
  return listing::Number<Real>(call_on("furthest", side, entry, min, max));
}

template <class Real>
listing::Number<Real> bound_of_image(Side side, const Vec3<listing::Number<Real>>& row,
                                     listing::Number<Real> shift,
                                     const Box<listing::Number<Real>>& box) {
  return listing::Number<Real>::returned(call_on("bound_of_image", side, row, shift, box));
}

}  // namespace
}  // namespace truevec::composed

#define float listing::Number<decltype(0.0f)>
#define double listing::Number<decltype(0.0)>
#define Vec3f Vec3<float>
#define Vec3d Vec3<double>
#include "composed/boxes.cpp"
#include "composed/rotations.cpp"
#undef evaluate_out_of_line
#undef Vec3d
#undef Vec3f
#undef double
#undef float

namespace truevec::composed {
namespace {

using listing::Symbol;

Symbol name_of(Side side) { return Symbol(side == Side::kLower ? "Lower" : "Upper"); }

Side either_side() {
  return listing::decide(Symbol("(is_lower towards)")) ? Side::kLower : Side::kUpper;
}

// The shape whose numbers are the inputs from `first` on.
template <class Shape, class Float>
Shape inputs_from(int first) {
  std::array<Float, sizeof(Shape) / sizeof(Float)> numbers;  // NOLINT(bugprone-sizeof-expression)
  for (Float& number : numbers) {
    number.input = first++;
    number.term = listing::call("input", {number.place()});
  }
  return std::bit_cast<Shape>(numbers);
}

template <class Float>
void list_format(const std::string& suffix) {
  const std::string inputs = " (nan_signs : nat -> bool) (input : nat -> value)";
  const auto begin = [&](const char* name) { std::cout << "operation " << name << suffix << '\n'; };
  const auto shipped = [&](auto function) {
    listing::define("shipped" + inputs, [&] {
      const auto results = scalar::numbers_of(function());
      return listing::list_of(results.size(), [&](std::size_t i) { return results[i].bits(); });
    });
  };
  const auto number = inputs_from<Float, Float>;
  const auto vector = inputs_from<Vec3<Float>, Float>;
  const auto quaternion = inputs_from<Quaternion<Float>, Float>;
  const auto box = inputs_from<Box<Float>, Float>;

  begin("nlerp");
  shipped([&] { return nlerp(quaternion(0), quaternion(4), number(8)); });
  begin("rotation_between");
  shipped([&] { return rotation_between(vector(0), vector(3)); });
  begin("matrix_to_quaternion");
  shipped([&] { return matrix_to_quaternion(inputs_from<Matrix3<Float>, Float>(0)); });

  begin("transform_box_outward");
  listing::define("furthest towards" + inputs, [&] {
    return furthest<Float>(either_side(), number(0), number(1), number(2)).value();
  });
  listing::define("bound_of_image towards" + inputs, [&] {
    return bound_of_image<Float>(either_side(), vector(0), number(3), box(4)).bits();
  });
  shipped([&] { return transform_box_outward(inputs_from<Transform<Float>, Float>(0), box(12)); });
}

}  // namespace
}  // namespace truevec::composed

int main() {
  truevec::composed::list_format<truevec::listing::Number<float>>("_f32");
  truevec::composed::list_format<truevec::listing::Number<double>>("_f64");
}
