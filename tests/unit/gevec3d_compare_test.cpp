// geVec3d_Compare where its first look, in floats, could go wrong.
#include <Vec3d.h>

#include <cfloat>
#include <cmath>

#include "support/float_modes.hpp"
#include "support/generators.hpp"

namespace truevec::test {
namespace {

// It differs from nearly_equal only in accepting NaN.
bool is_within_by_oracle(float a, float b, float tolerance) {
  Request request{.operation = &conformance::operation_named("nearly_equal"), .arguments = {}};
  for (const float number : {a, a, a, b, b, b, tolerance}) request.arguments.emplace_back(number);
  return std::isnan(a - b) || std::isnan(tolerance) ||
         conformance::oracle_result(request)[0].to_double() != 0;
}

// Spec: legacy.gevec3d, contract.float-state
TEST(GeVec3d, CompareIsExactInEveryState) {
  std::vector<float> edges;
  for (const float size : {0.0f, 0x1p-149f, 0x1p-126f, 0x1p-100f, 1.0f, FLT_MAX, HUGE_VALF, NAN})
    edges.insert(edges.end(), {size, -size});
  for (std::size_t i = 0, count = edges.size(); i < count * count * count; ++i) {
    const float x = edges[i % count], y = edges[i / count % count],
                tolerance = edges[i / count / count];
    const bool expected =
        is_within_by_oracle(x, y, tolerance) && is_within_by_oracle(1, 1, tolerance);
    const auto holding = [i](float number) {
      return geVec3d{i % 3 == 0 ? number : 1, i % 3 == 1 ? number : 1, i % 3 == 2 ? number : 1};
    };
    const geVec3d a = holding(x), b = holding(y);
    for (const int rounding : {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
      for (const std::uint64_t flush_bits : kFlushBits) {
        const ScopedFloatMode mode(rounding, flush_bits);
        ASSERT_EQ(geVec3d_Compare(&a, &b, tolerance) == GE_TRUE, expected)
            << "case " << i << ", rounding " << rounding << ", flushing " << flush_bits;
      }
    }
  }
}

}  // namespace
}  // namespace truevec::test
