// Prints the parts of the first stages of spec/angles.md.
#include "formula/angles.hpp"

#include "forms.hpp"

namespace truevec::tracer {

#include "stages/tuned/pair_balls.inl"

#include "stages/tuned/circle.inl"

inline void trace_steps_on_balls() {
  trace<6>("ball_steps", [](const auto& x) {
    const PairBall a(Pair<Traced>{x[0], x[1], x[2]}), b(Pair<Traced>{x[3], x[4], x[5]});
    return std::array<Pair<Traced>, 4>{-a, a + b, a - b, a * b};
  });
  trace<2>("moved_apart", [](const auto& x) { return moved_apart(Enclosure<Traced>{x[0], x[1]}); });
  trace<2>("half_turns", [](const auto& x) {
    const auto [theta, count, leading, rest, sine_share, cosine_share] = half_turns(x[0], x[1]);
    return std::array<Pair<Traced>, 6>{theta, count, leading, rest, sine_share, cosine_share};
  });
}

// In these graphs each node stands for a ball. A series is followed by its scale.
inline void trace_formulas_on_balls() {
  trace<5>("turned_back", [](const auto& x) { return turned_back(x[0], x[1], x[2], x[3], x[4]); });
  for (const int terms : {kSeriesTerms<float>, kSeriesTerms<double>}) {
    for (int quarter = 0; quarter < 4; ++quarter) {
      trace<6>(
          "series_" + std::to_string(terms) + '_' + std::to_string(quarter), [&](const auto& x) {
            const HalfTurns<Traced> angle{x[0], x[1], x[2], x[3], x[4], x[5]};
            return std::pair(of_half_angle(angle, quarter, terms), Traced(series_scale(terms)));
          });
    }
  }
}

template <auto Formula, bool IsWanted = is_wanted("tapes")>
void trace_pairs(const std::string& name) {
  if constexpr (IsWanted) {
    using F = formula::Form<Formula, double>;
    print_tape<F>(name);
    trace<F::kTape.input_count>(name + ".pairs", [](const auto& x) { return bounded_pairs<F>(x); });
  }
}

}  // namespace truevec::tracer

int main() {
  using namespace truevec;
  tracer::trace_steps_on_balls();
  tracer::trace_formulas_on_balls();
  tracer::trace_pairs<formula::signed_angle_point>("signed_angle_point");
  tracer::trace_pairs<formula::quaternion_angle_point>("quaternion_angle_point");
  tracer::trace_pairs<formula::on_unit_circle>("on_unit_circle");
  tracer::trace_pairs<formula::axis_factors>("axis_factors");
}
