// Lists the ways through sign_call.inl, for either format. The filter, the estimate, the integers
// and the other stages are unknowns. SignCall.v defines the words.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

#include "any_mode.hpp"
#include "exact/whole_sign.hpp"
#include "stages/rules.hpp"

#define double listing::Symbol
#include "stages/scalar.hpp"
#undef double

namespace truevec::listing::route {
namespace {

// A number of the caller's format. A plain Real is a double.
struct Given : Real {};

struct Point {
  std::size_t index;
};

struct Sign {
  explicit Sign(const Whole& sign) : results("(whole " + sign.term.text() + " :: nil)") {}
  explicit Sign(int sign) : Sign(Whole(sign)) {}
  explicit Sign(const Symbol& its_results) : results(its_results) {}

  static const Sign negative, zero, positive;
  Symbol results;
};
const Sign Sign::negative(-1), Sign::zero(0), Sign::positive(1);

template <class Float>
constexpr const char* kFormOf = std::is_same_v<Float, Real> ? "(doubles route)" : "(own route)";

template <class Float>
std::string text_of(const Float* numbers, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    if (numbers[i].stored.text() != Real::input(i).stored.text()) return "nil";
  }
  return "(given route input)";
}
std::string text_of(const auto& numbers) { return text_of(numbers.data(), numbers.size()); }

namespace calls {

template <class... Points>
auto numbers_in(const Points&... points) {
  const std::array all{points...};
  std::array<Given, 3 * sizeof...(points)> numbers;
  for (std::size_t i = 0; i < numbers.size(); ++i)
    numbers[i] = {Real::input(3 * all[i / 3].index + i % 3)};
  return numbers;
}

}  // namespace calls

namespace scalar {

using truevec::scalar::signum_if_certain;

template <std::size_t Count>
std::array<Real, Count> widened(const std::array<Given, Count>& numbers) {
  std::array<Real, Count> wide;
  std::ranges::copy(numbers, wide.begin());
  return wide;
}

template <class F>
bool is_moderate(const auto& inputs) {
  return decide(call("is_moderate", {Symbol(kFormOf<typename F::Float>), Symbol(text_of(inputs))}));
}

template <class F>
std::string evaluate_out_of_line(const typename F::Inputs& inputs) {
  static_assert(std::is_same_v<typename F::Float, Real>);
  return "(rest (numbered " + text_of(inputs) + "))";
}

template <class F>
Sign shaped(const std::string& results) {
  return Sign(Symbol(results));
}

}  // namespace scalar

namespace exact {

using listing::exponent_above, truevec::exact::fits_whole_digits;

template <std::size_t Count>
Whole grid_of(const std::array<Given, Count>& numbers) {
  return Whole(call("grid_of (format_of (own route))", {Symbol(text_of(numbers))}));
}

std::optional<Whole> whole_sign(const formula::Tape& tape, const Real* inputs, const Whole& grid) {
  const Symbol sign =
      call("whole_sign_of route fit", {Symbol(text_of(inputs, tape.input_count)), grid.term});
  if (!decide(call("is_some", {sign}))) return std::nullopt;
  return Whole(call("the 0%Z", {sign}));
}

}  // namespace exact

template <class F>
std::array<std::pair<Real, Real>, 1> estimate(F /*form*/, const typename F::Inputs& inputs) {
  static_assert(std::is_same_v<typename F::Float, Real>);
  const Symbol ends = call("ends_from estimate", {Symbol(text_of(inputs))});
  return {{{Real(call("fst", {ends})), Real(call("snd", {ends}))}}};
}

template <class... Args>
Sign call_in_default_state(std::type_identity_t<Sign (*)(Whole, Args...)> function,
                           const Whole& grid, Args... args) {
  const std::string callers = std::exchange(mode, kDefaultMode);
  const Sign sign = function(grid, args...);
  mode = callers;
  return sign;
}

template <class Num>
struct Filtered;

// More special than the shipped one, which tracer/signs.cpp prints.
template <auto Formula, std::size_t Count>
auto filtered(formula::Form<Formula, Given> /*form*/, const std::array<Real, Count>& inputs) {
  const std::string where =
      " route " + mode + (text_of(inputs) == "nil" ? " (numbered nil))" : " input)");
  return Filtered<std::tuple_element_t<0, std::array<Real, Count>>>{
      Real(Symbol("(filtered_value" + where)), Real(Symbol("(filtered_limit" + where))};
}

using truevec::scalar::kNotKnown;

#define double Real
#define int auto
#include "calls/sign_call.inl"
#undef double
#undef int

template <auto Formula, std::size_t... Index>
void list(const std::string& name) {
  std::cout << "listing " << name << '\n';
  define("call_in (fit : Z -> Z) (mode : mode) estimate rest input : list value",
         [] { return sign_call<Formula, Given>(Point{Index}...).results; });
}

}  // namespace
}  // namespace truevec::listing::route

int main() {
  using namespace truevec;
  listing::route::list<formula::orientation, 0, 1, 2, 3>("orientation");
  listing::route::list<formula::in_sphere, 0, 1, 2, 3, 4>("in_sphere");
}
