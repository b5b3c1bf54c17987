// Prints the graphs of the frame conversions' kernels.
#include "traced.hpp"

namespace truevec::tracer {

#include "frames/kernels.inl"

namespace {

template <std::size_t Count, class Function>
void trace_kernel(std::string_view name, Function kernel) {
  trace<Count>(name, [&](const auto& inputs) { return std::apply(kernel, inputs); });
}

}  // namespace
}  // namespace truevec::tracer

int main() {
  using namespace truevec::tracer;
  trace_kernel<3>("small_ratio", times_small_ratio<Traced>);
  trace_kernel<5>("to_float.estimate", RescaleToFloat::estimate<Traced>);
  trace_kernel<5>("to_float.recheck", RescaleToFloat::recheck<Traced>);
  trace_kernel<5>("to_double.estimate", RescaleToDouble::estimate<Traced>);
  trace_kernel<5>("to_double.recheck", RescaleToDouble::recheck<Traced>);
  trace_kernel<3>("times_factor.estimate", TimesFactor::estimate<Traced>);
  trace_kernel<4>("compare_products", compare_products<Traced>);
  trace_kernel<4>("half_sum", HalfSum::value<Traced>);
  trace_kernel<5>("over_root.estimate", SumOverRoot::estimate<Traced>);
}
