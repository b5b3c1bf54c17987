// Prints the tape and the estimate of every operation on doubles, and the parts of `angle`.
#include "forms.hpp"
#include "stages/tuned/angle.hpp"

namespace truevec::formula {

// No operation has this formula. It shows that the theorem is not fitted to those that exist.
constexpr Symbol larger_root(Symbol a, Symbol b, Symbol c) {
  return (sqrt(b * b - 4 * (a * c)) - b) / (2 * a);
}

}  // namespace truevec::formula

namespace truevec::tracer {

#include "stages/tuned/arcsine.inl"

// Each row is its cosine, sine, start and offset.
inline std::array<std::array<Traced, 4>, scalar::kTurns.size()> turns() {
  return array_of<scalar::kTurns.size()>([](std::size_t row) {
    const auto [cosine, sine, offset] = scalar::kTurns[row];
    const double start = static_cast<double>(row) * scalar::kTurnStep;
    return std::array{Traced(cosine), Traced(sine), Traced(start), Traced(offset)};
  });
}

template <class F>
void trace_angle(const std::string& name) {
  print_tape<F>(name);
  print_tape<AfterTurn>(name + "_after_turn");
  trace<AfterTurn::kTape.input_count>(name + "_after_turn.pairs", [](const auto& inputs) {
    const auto [sine, x] = bounded_pairs<AfterTurn>(inputs);
    return std::pair(sine, ends_of(x));
  });
  trace<5>(name + ".turned_forward", [](const auto& x) {
    return ends_of(turned_forward(x[0], x[1], Pair<Traced>{x[2], x[3], x[4]}));
  });
  trace<1>(name + ".turns", [](const auto& /*unused*/) { return turns(); });
}

template <auto Formula, bool IsWanted>
void trace_in_doubles(const std::string& name) {
  if constexpr (IsWanted) {
    if constexpr (formula::Form<Formula, double>::kIsAlgebraic) {
      trace_form<formula::Form<Formula, double>, true>(name);
    } else {
      trace_angle<formula::Form<Formula, double>>(name);
    }
  }
}

}  // namespace truevec::tracer

#define TRUEVEC_TRACE_DOUBLES(name)                                                             \
  truevec::tracer::trace_in_doubles<truevec::formula::name, truevec::tracer::is_wanted(#name)>( \
      #name);

int main() {
#define TRUEVEC_OPERATION(name, ...) TRUEVEC_TRACE_DOUBLES(name)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_PART(name) TRUEVEC_TRACE_AS(CompactForm, name, double)
#define TRUEVEC_FORMULA(name, ...) TRUEVEC_PART(name)
#include "formula/operations.def"
  TRUEVEC_TRACE_DOUBLES(larger_root)
}
