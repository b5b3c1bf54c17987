// Near ties, by solving for an argument.
#include "conformance/generate/tie_search.hpp"

namespace truevec::conformance::tie_search {
namespace {

// An argument that starts at zero. While it is small, the result moves in proportion to it, or to
// its square as a length does. Movements are in ulps of the result.
class Knob {
 public:
  Knob(Aim& aim, std::size_t position)
      : aim_(aim),
        argument_(aim.request.arguments[position]),
        start_(aim.exact()),
        now_(start_),
        unit_(ulp_exponent(start_, aim.format())) {}

  // Whether it moves the result at all. It must come before any turn.
  bool try_out() {
    const double probe = std::ldexp(1.0, -precision_of(aim_.format()) / 2);
    if (!is_finite_nonzero(start_) || !turn_to(2 * probe)) return false;
    const double by_twice = moved_;
    if (!turn_to(probe)) return false;
    is_square_ = by_twice / moved_ > 3;
    return true;
  }

  // Each turn gains on the last.
  bool move_by(double wanted) {
    const double setting = argument_.to_double();
    if (!is_square_) return turn_to(setting / moved_ * wanted);
    return wanted / moved_ > 0 && turn_to(std::sqrt(setting * setting / moved_ * wanted));
  }

  bool move_to(const oracle::Digits& target) { return move_by(target.excess_over(start_, unit_)); }

  [[nodiscard]] double direction() const { return std::copysign(1.0, moved_); }
  [[nodiscard]] const oracle::Digits& result() const { return now_; }

 private:
  bool turn_to(double setting) {
    set(argument_, setting);
    now_ = aim_.exact();
    moved_ = is_finite_nonzero(now_) ? now_.excess_over(start_, unit_) : 0;
    return moved_ != 0;
  }

  Aim& aim_;
  Value& argument_;
  oracle::Digits start_, now_;
  int unit_;
  double moved_ = 0;
  bool is_square_ = false;
};

// Between the two normal numbers around it; for rounding outward, the one of them nearer zero.
oracle::Digits boundary_near(oracle::Digits exact, const Operation& operation) {
  const std::uint64_t half = std::uint64_t{1} << (63 - precision_of(operation.result_format));
  exact.leading = exact.leading / (2 * half) * (2 * half) + (operation.rounds_outward ? 0 : half);
  exact.trailing = 0;
  return exact;
}

}  // namespace

std::optional<Aim> steer(Aim aim, Random& random) {
  Values& arguments = aim.request.arguments;
  const std::size_t coarse = any_below(arguments.size(), random);
  const std::size_t fine = any_below(arguments.size(), random);
  // One knob leaves a float 2^-48 from the midpoint, which computing in double gets right.
  const bool uses_both = fine != coarse && (aim.format() == Format::kBinary32 || random.one_in(4));
  set(arguments[coarse], 0);
  if (uses_both) set(arguments[fine], 0);

  // Three quarters of an ulp on, the nearest midpoint is one that a square can reach. Rounding
  // outward has its boundaries half an ulp further.
  Knob first(aim, coarse);
  const double step = aim.request.operation->rounds_outward ? 1.5 : 0.75;
  if (!first.try_out() || !first.move_by(step * first.direction())) return std::nullopt;
  const oracle::Digits target = boundary_near(first.result(), *aim.request.operation);
  if (!first.move_to(target)) return std::nullopt;
  if (uses_both) {
    Knob second(aim, fine);
    if (!second.try_out() || !second.move_to(target) || !second.move_to(target))
      set(arguments[fine], 0);
  }
  return aim;
}

// With p bits, a 2^(p + 1) = m b ± 1 puts a / b within 2^-2p of the midpoint m / 2^(p + 1).
std::optional<Aim> solve_quotient(Aim aim, Random& random) {
  const int precision = precision_of(aim.format());
  const std::uint64_t b = (random.bits() | std::uint64_t{1} << 63) >> (64 - precision) | 1;
  std::uint64_t a = 1;
  for (int i = 0; i <= precision; ++i) a = (a + a % 2 * b) / 2;  // Halves it, modulo b.
  const double divisor = std::ldexp(static_cast<double>(b), -precision);
  const double dividend = std::ldexp(static_cast<double>(std::max(a, b - a)), -precision);

  Values& arguments = aim.request.arguments;
  set(arguments[aim.index % arguments.size()], dividend);
  set(arguments.back(), divisor);
  const Value result = aim.request.operation->oracle(aim.request)[aim.index].rounded;
  if (result != nearest_value(dividend / divisor, aim.format())) return std::nullopt;
  return aim;
}

}  // namespace truevec::conformance::tie_search
