// geVec3d against the oracle, and where it differs from the core. tests/c_consumer/ calls it from
// C.
#include <numbers>

#include <vec3d.h>

#include "conformance/catalogue/binding.hpp"
#include "support/identities.hpp"

namespace truevec::test {
namespace {

using conformance::to_values;

// Spec: legacy.gevec3d
TEST(GeVec3d, EqualsTheOracleEvenWhenItWritesOverAnInput) {
  using Call = Values (*)(geVec3d a, geVec3d b, float s);
  const std::vector<std::pair<const char*, Call>> calls{
      {"add",
       [](geVec3d a, geVec3d b, float) { return geVec3d_Add(&a, &b, &a), to_values<float>(a); }},
      {"subtract", [](geVec3d a, geVec3d b,
                      float) { return geVec3d_Subtract(&a, &b, &b), to_values<float>(b); }},
      {"negate",
       [](geVec3d a, geVec3d, float) { return geVec3d_Inverse(&a), to_values<float>(a); }},
      {"scale",
       [](geVec3d a, geVec3d, float s) { return geVec3d_Scale(&a, s, &a), to_values<float>(a); }},
      {"add_scaled", [](geVec3d a, geVec3d b,
                        float s) { return geVec3d_AddScaled(&a, &b, s, &a), to_values<float>(a); }},
      {"add_scaled", [](geVec3d a, geVec3d b,
                        float s) { return geVec3d_MA(&a, s, &b, &b), to_values<float>(b); }},
      {"cross", [](geVec3d a, geVec3d b,
                   float) { return geVec3d_CrossProduct(&a, &b, &a), to_values<float>(a); }},
      {"reflect_scaled",
       [](geVec3d a, geVec3d b, float s) {
         return geVec3d_Reflect(&a, &b, &b, s), to_values<float>(b);
       }},
      {"normalize",
       [](geVec3d a, geVec3d, float) { return geVec3d_Normalize(&a), to_values<float>(a); }},
      {"length", [](geVec3d a, geVec3d, float) { return to_values<float>(geVec3d_Normalize(&a)); }},
      {"length", [](geVec3d a, geVec3d, float) { return to_values<float>(geVec3d_Length(&a)); }},
      {"length_squared",
       [](geVec3d a, geVec3d, float) { return to_values<float>(geVec3d_LengthSquared(&a)); }},
      {"dot",
       [](geVec3d a, geVec3d b, float) { return to_values<float>(geVec3d_DotProduct(&a, &b)); }},
      {"distance", [](geVec3d a, geVec3d b,
                      float) { return to_values<float>(geVec3d_DistanceBetween(&a, &b)); }},
      {"is_valid",
       [](geVec3d a, geVec3d, float) { return to_values<bool>(geVec3d_IsValid(&a) == GE_TRUE); }},
  };
  for (const auto& [name, legacy] : calls) {
    for (const Request& request : sample(conformance::operation_named(name), 100)) {
      Values padded = request.arguments;
      padded.resize(6);
      const auto [a, b] = conformance::unpack<float, geVec3d, geVec3d>(padded);
      ASSERT_EQ(legacy(a, b, request.arguments.back().as<float>()), oracle_result(request))
          << replay_command(request);
    }
  }
}

// Spec: legacy.gevec3d
TEST(GeVec3d, MovesBitsUntouched) {
  const auto signalling = std::bit_cast<float>(0xff800123U);
  geVec3d v, copy;
  geVec3d_Set(&v, -0.0f, 0x1p-149f, signalling);
  geVec3d_Copy(&v, &copy);
  geVec3d_Get(&copy, &copy.Z, &copy.Y, &copy.X);
  EXPECT_EQ(shown_bits(copy), "0xff800123 0x00000001 0x80000000");
  EXPECT_EQ(shown_bits(geVec3d_GetElement(&v, 2)), "0xff800123");
  EXPECT_EQ(shown_bits(geVec3d_GetElement(&v, 3)), "0x7fc00000");
}

// Spec: legacy.gevec3d
TEST(GeVec3d, KeepsTheOriginalsThresholds) {
  const auto is_normalized = [](float x) {
    const geVec3d v{x, 0, 0};
    return geVec3d_IsNormalized(&v) == GE_TRUE;
  };
  EXPECT_TRUE(is_normalized(0.9995f) && is_normalized(-1.0005f));
  EXPECT_FALSE(is_normalized(std::nextafter(0.9995f, 0.0f)) ||
               is_normalized(std::nextafter(1.0005f, 2.0f)));

  const auto compare = [](float x, float y, float tolerance) {
    const geVec3d a{0, 0, x}, b{0, 0, y};
    return geVec3d_Compare(&a, &b, tolerance) == GE_TRUE;
  };
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN(),
                  kFar = std::numeric_limits<float>::infinity();
  EXPECT_TRUE(compare(1, 0, 1) && compare(kNan, 5, 0) && compare(1, 5, kNan) &&
              compare(kFar, kFar, 0));
  EXPECT_FALSE(compare(1, -0x1p-100f, 1) || compare(kFar, 0, 1) || compare(1, 1, -1));
}

// Spec: legacy.gevec3d
TEST(GeVec3d, TheManualsRecipesWork) {
  const geVec3d ray{3, 4, 0}, axis{2, 0, 0}, steep{1, 10, 0};
  const auto cosine = [&](const geVec3d& v) {
    return geVec3d_DotProduct(&v, &axis) / (geVec3d_Length(&axis) * geVec3d_Length(&v));
  };
  EXPECT_EQ(geVec3d_DotProduct(&ray, &axis) / geVec3d_Length(&axis), 3);
  EXPECT_EQ(cosine(ray), 0.6f);
  EXPECT_EQ(std::lround(std::acos(cosine(ray)) * 180 / std::numbers::pi), 53);
  // 53 and 84 degrees. "At most 80 degrees" is a cosine of at least 0.17: the manual has it
  // backwards.
  EXPECT_GE(cosine(ray), 0.17f);
  EXPECT_LT(cosine(steep), 0.17f);
}

}  // namespace
}  // namespace truevec::test
