/* Calls all 21 functions from C89. */
#include <stdio.h>

#include "Vec3d.h"
#include "vec3d.h"

#if defined(EXPECT_ENGINE) != defined(GE_BASETYPE_H)
#error "basetype.h must be included exactly when it can be found"
#endif

static int failures = 0;

static void expect(int holds, int line) {
  if (!holds) {
    printf("main.c:%d failed\n", line);
    ++failures;
  }
}

#define EXPECT(condition) expect(condition, __LINE__)
#define EXPECT_VECTOR(v, x, y, z) EXPECT((v).X == (x) && (v).Y == (y) && (v).Z == (z))

int main(void) {
  geVec3d a, b, out;
  geFloat x, y, z;

  geVec3d_Set(&a, 3, -4, 0);
  geVec3d_Set(&b, 0, 1, 0);
  geVec3d_Get(&a, &x, &y, &z);
  EXPECT(x == 3 && y == -4 && z == 0 && geVec3d_GetElement(&a, 1) == -4);
  EXPECT(geVec3d_Length(&a) == 5 && geVec3d_LengthSquared(&a) == 25);
  EXPECT(geVec3d_DotProduct(&a, &b) == -4);
  EXPECT(geVec3d_IsValid(&a) && !geVec3d_IsValid(NULL));
  EXPECT(geVec3d_IsNormalized(&b) && !geVec3d_IsNormalized(&a));
  EXPECT(geVec3d_Compare(&a, &b, 5) && !geVec3d_Compare(&a, &b, 4));

  geVec3d_Add(&a, &b, &out);
  EXPECT_VECTOR(out, 3, -3, 0);
  EXPECT(geVec3d_DistanceBetween(&out, &b) == 5);
  geVec3d_Subtract(&a, &b, &out);
  EXPECT_VECTOR(out, 3, -5, 0);
  geVec3d_Scale(&a, 2, &out);
  EXPECT_VECTOR(out, 6, -8, 0);
  geVec3d_AddScaled(&a, &b, 2, &out);
  EXPECT_VECTOR(out, 3, -2, 0);
  geVec3d_MA(&a, 3, &b, &out);
  EXPECT_VECTOR(out, 3, -1, 0);
  geVec3d_CrossProduct(&a, &b, &out);
  EXPECT_VECTOR(out, 0, 0, 3);
  geVec3d_Reflect(&a, &b, &out, 0.75f);
  EXPECT_VECTOR(out, 2.25f, 3, 0);
  geVec3d_Copy(&a, &out);
  geVec3d_Inverse(&out);
  EXPECT(geVec3d_Normalize(&out) == 5);
  EXPECT_VECTOR(out, -0.6f, 0.8f, 0);
  geVec3d_Clear(&out);
  EXPECT(geVec3d_Normalize(&out) == 0);
  EXPECT_VECTOR(out, 0, 0, 0);
  return failures;
}
