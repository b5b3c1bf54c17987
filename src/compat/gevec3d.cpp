#include <Vec3d.h>

#include <cstring>

#include <truevec/operations.hpp>

#include "base/attributes.hpp"
#include "base/bits.hpp"
#include "stages/tuned/gaps.hpp"

namespace {

using truevec::Vec3f;

Vec3f in(const geVec3d* v) { return {v->X, v->Y, v->Z}; }

geVec3d to_legacy(Vec3f v) { return {v.x, v.y, v.z}; }

geBoolean to_legacy(bool truth) { return truth ? GE_TRUE : GE_FALSE; }

// |a - b| > tolerance on exact values, which is false if either side is NaN.
bool differ(float a, float b, float tolerance) {
  const Vec3f left{a, a, a}, right{b, b, b};
  return !truevec::is_nan(tolerance) && !truevec::is_nan(subtract(left, right).x) &&
         !nearly_equal(left, right, tolerance);
}

TRUEVEC_NO_INLINE geBoolean compare_exactly(const geVec3d* a, const geVec3d* b, float tolerance) {
  return to_legacy(nearly_equal(in(a), in(b), tolerance) ||
                   !(differ(a->X, b->X, tolerance) || differ(a->Y, b->Y, tolerance) ||
                     differ(a->Z, b->Z, tolerance)));
}

}  // namespace

void GENESISCC geVec3d_Set(geVec3d* v, geFloat x, geFloat y, geFloat z) { *v = {x, y, z}; }

void GENESISCC geVec3d_Get(const geVec3d* v, geFloat* x, geFloat* y, geFloat* z) {
  const geVec3d before = *v;  // The outputs may point into it.
  *x = before.X;
  *y = before.Y;
  *z = before.Z;
}

geFloat GENESISCC geVec3d_GetElement(const geVec3d* v, int index) {
  switch (index) {
    case 0:
      return v->X;
    case 1:
      return v->Y;
    case 2:
      return v->Z;
    default:
      return truevec::kCanonicalNan<float>;
  }
}

void GENESISCC geVec3d_Copy(const geVec3d* source, geVec3d* out) {
  std::memmove(out, source, sizeof *out);
}

void GENESISCC geVec3d_Clear(geVec3d* v) { *v = {0, 0, 0}; }

void GENESISCC geVec3d_Add(const geVec3d* a, const geVec3d* b, geVec3d* out) {
  *out = to_legacy(add(in(a), in(b)));
}

void GENESISCC geVec3d_Subtract(const geVec3d* a, const geVec3d* b, geVec3d* out) {
  *out = to_legacy(subtract(in(a), in(b)));
}

void GENESISCC geVec3d_Scale(const geVec3d* v, geFloat scale, geVec3d* out) {
  *out = to_legacy(truevec::scale(in(v), scale));
}

void GENESISCC geVec3d_Inverse(geVec3d* v) { *v = to_legacy(negate(in(v))); }

void GENESISCC geVec3d_AddScaled(const geVec3d* a, const geVec3d* b, geFloat scale, geVec3d* out) {
  *out = to_legacy(add_scaled(in(a), in(b), scale));
}

void GENESISCC geVec3d_MA(const geVec3d* a, geFloat scale, const geVec3d* b, geVec3d* out) {
  geVec3d_AddScaled(a, b, scale, out);
}

geFloat GENESISCC geVec3d_DotProduct(const geVec3d* a, const geVec3d* b) {
  return dot(in(a), in(b));
}

void GENESISCC geVec3d_CrossProduct(const geVec3d* a, const geVec3d* b, geVec3d* out) {
  *out = to_legacy(cross(in(a), in(b)));
}

geFloat GENESISCC geVec3d_Length(const geVec3d* v) { return length(in(v)); }

geFloat GENESISCC geVec3d_LengthSquared(const geVec3d* v) { return length_squared(in(v)); }

geFloat GENESISCC geVec3d_DistanceBetween(const geVec3d* a, const geVec3d* b) {
  return distance(in(a), in(b));
}

geFloat GENESISCC geVec3d_Normalize(geVec3d* v) {
  const Vec3f before = in(v);
  *v = to_legacy(normalize(before));
  return length(before);
}

void GENESISCC geVec3d_Reflect(const geVec3d* v, const geVec3d* normal, geVec3d* out,
                               geFloat scale) {
  *out = to_legacy(reflect_scaled(in(v), in(normal), scale));
}

geBoolean GENESISCC geVec3d_IsValid(const geVec3d* v) {
  return to_legacy(v != nullptr && is_valid(in(v)));
}

geBoolean GENESISCC geVec3d_IsNormalized(const geVec3d* v) {
  const float size = length(in(v));
  return to_legacy(size >= 0.9995f && size <= 1.0005f);
}

geBoolean GENESISCC geVec3d_Compare(const geVec3d* a, const geVec3d* b, geFloat tolerance) {
  const std::optional<bool> within = truevec::scalar::are_gaps_within(in(a), in(b), tolerance);
  return within ? to_legacy(*within) : compare_exactly(a, b, tolerance);
}
