// Prints the graphs of the vector operations' kernels. A componentwise kernel takes scalars.
#include "traced.hpp"

int main() {
  using namespace truevec::tracer;
  trace_kernel<Add, Scalar, Scalar>("add");
  trace_kernel<Subtract, Scalar, Scalar>("subtract");
  trace_kernel<Negate, Scalar>("negate");
  trace_kernel<Scale, Scalar, Scalar>("scale");
  trace_kernel<AddScaled, Scalar, Scalar, Scalar>("add_scaled");
  trace_kernel<Lerp, Scalar, Scalar, Scalar>("lerp");
  trace_kernel<Dot, Vector, Vector>("dot");
  trace_kernel<Cross, Vector, Vector>("cross");
  trace_kernel<Triple, Vector, Vector, Vector>("triple");
  trace_kernel<LengthSquared, Vector>("length_squared");
  trace_kernel<Length, Vector>("length");
  trace_kernel<DistanceSquared, Vector, Vector>("distance_squared");
  trace_kernel<Distance, Vector, Vector>("distance");
  trace_kernel<Normalize, Vector>("normalize");
  trace_kernel<Reflect, Vector, Vector>("reflect");
  trace_kernel<ReflectScaled, Vector, Vector, Scalar>("reflect_scaled");
  trace_kernel<Project, Vector, Vector>("project");
  trace_kernel<ProjectionLength, Vector, Vector>("projection_length");
  trace_kernel<CosAngle, Vector, Vector>("cos_angle");
  trace_kernel<Angle, Vector, Vector>("angle");
  trace_kernel<TriangleNormal, Vector, Vector, Vector>("triangle_normal");
  trace_kernel<IsNormalized, Vector, Scalar>("is_normalized");
  trace_kernel<NearlyEqual, Scalar, Scalar, Scalar>("nearly_equal");
  trace_kernel<WithinCone, Vector, Vector, Scalar>("within_cone");
}
