// Prints the graphs of the frame conversions' kernels.
#include "traced.hpp"

namespace truevec::tracer {

#include "frames/kernels.inl"

}  // namespace truevec::tracer

int main() {
  using namespace truevec::tracer;
  trace<Scalar, Scalar, Scalar>("small_ratio", times_small_ratio<Scalar>);
  trace_kernel<RescaleToFloat, Scalar, Scalar, Scalar, Scalar, Scalar>("to_float");
  trace_kernel<RescaleToDouble, Scalar, Scalar, Scalar, Scalar, Scalar>("to_double");
  trace_kernel<TimesFactor, Scalar, Scalar, Scalar>("times_factor");
  trace<Scalar, Scalar, Scalar, Scalar>("compare_products", compare_products<Scalar>);
  trace<Scalar, Scalar, Scalar, Scalar>("half_sum", HalfSum::value<Scalar>);
  trace_kernel<SumOverRoot, Scalar, Scalar, Scalar, Scalar, Scalar>("over_root");
}
