// Prints the value and the limit of the filter for each sign of a polynomial, in each format.
#include "formula/leaves.hpp"
#include "traced.hpp"

namespace truevec::tracer {
namespace {

#include "stages/sign_filter.inl"

template <class F>
void trace_filter(const std::string& label) {
  trace<F::kTape.input_count>(label, [](const auto& inputs) {
    const auto [value, limit] = filtered(F(), inputs);
    return std::pair(value, limit);
  });
}

}  // namespace
}  // namespace truevec::tracer

int main() {
  using namespace truevec;
  tracer::trace_filter<formula::Form<formula::orientation, float>>("orientation_f32");
  tracer::trace_filter<formula::Form<formula::orientation, double>>("orientation_f64");
  tracer::trace_filter<formula::Form<formula::in_sphere, float>>("in_sphere_f32");
  tracer::trace_filter<formula::Form<formula::in_sphere, double>>("in_sphere_f64");
}
