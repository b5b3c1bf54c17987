// Lists what call_in_any_state answers before it turns to the stages.
#include <cmath>
#include <optional>

#include "any_mode.hpp"
#include "base/float_state.hpp"
#include "stages/evaluate.hpp"
#include "stages/shaped.hpp"

// From here on, this is what `std` means to the gaps.
namespace truevec::scalar::std {
using ::std::optional, ::std::nullopt, listing::abs;
}  // namespace truevec::scalar::std

#include "calls/scalar_call.hpp"

namespace truevec {
namespace {

using listing::Real;
using Vector = Vec3<Real>;

bool needs_stages = false;

bool turn_to_stages() {
  needs_stages = true;
  return false;
}

Vector vector_at(std::size_t first) {
  return {Real::input(first), Real::input(first + 1), Real::input(first + 2)};
}

template <auto Formula, class Float>
void list(const std::string& label, const auto&... args) {
  std::cout << "listing " << label << '\n';
  listing::define("answer_in (mode : mode) (input : nat -> value) : option bool", [&] {
    needs_stages = false;
    const bool answer = calls::call_in_any_state<formula::Form<Formula, Float>>(args...);
    return needs_stages ? listing::Symbol("None") : listing::call("Some", {listing::truth(answer)});
  });
}

}  // namespace

template <>
bool calls::call_in_scalars<formula::Form<formula::nearly_equal, float>>(Vector, Vector,
                                                                         Real) noexcept {
  return turn_to_stages();
}

template <>
bool calls::call_in_scalars<formula::Form<formula::nearly_equal, double>>(Vector, Vector,
                                                                          Real) noexcept {
  return turn_to_stages();
}

}  // namespace truevec

int main() {
  using namespace truevec;
  const Vector a = vector_at(0), b = vector_at(3);
  list<formula::is_valid, float>("is_valid_f32", a);
  list<formula::is_valid, double>("is_valid_f64", a);
  list<formula::nearly_equal, float>("nearly_equal_f32", a, b, Real::input(6));
  list<formula::nearly_equal, double>("nearly_equal_f64", a, b, Real::input(6));
}
