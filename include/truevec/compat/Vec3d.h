/* Genesis3D's geVec3d interface on truevec: every result is the exact value, rounded once.
   Any output may be the same vector as an input. Valid as C89 and as C++. */
#ifndef GE_VEC3D_H
#define GE_VEC3D_H

/* The engine's basic types are used if its header can be found. Where the compiler cannot look,
   define TRUEVEC_BASETYPE_HEADER as "basetype.h", or include that first. */
#if defined(TRUEVEC_BASETYPE_HEADER)
#include TRUEVEC_BASETYPE_HEADER
#elif defined(__has_include) && !defined(GE_BASETYPE_H)
#if __has_include("basetype.h")
#include "basetype.h"
#elif __has_include("BaseType.h")
#include "BaseType.h"
#endif
#endif

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C, with the engine's names. */
#ifndef GE_BASETYPE_H
typedef float geFloat;
typedef signed int geBoolean;
#define GE_FALSE 0
#define GE_TRUE 1
#endif

#ifndef GENESISAPI
#define GENESISAPI
#endif
#ifndef GENESISCC
#define GENESISCC
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  geFloat X, Y, Z;
} geVec3d;

/* These move bits untouched. GetElement gives NaN for an index other than 0, 1 or 2. */
GENESISAPI void GENESISCC geVec3d_Set(geVec3d* v, geFloat x, geFloat y, geFloat z);
GENESISAPI void GENESISCC geVec3d_Get(const geVec3d* v, geFloat* x, geFloat* y, geFloat* z);
GENESISAPI geFloat GENESISCC geVec3d_GetElement(const geVec3d* v, int index);
GENESISAPI void GENESISCC geVec3d_Copy(const geVec3d* source, geVec3d* out);
GENESISAPI void GENESISCC geVec3d_Clear(geVec3d* v);

GENESISAPI void GENESISCC geVec3d_Add(const geVec3d* a, const geVec3d* b, geVec3d* out);
GENESISAPI void GENESISCC geVec3d_Subtract(const geVec3d* a, const geVec3d* b, geVec3d* out);
GENESISAPI void GENESISCC geVec3d_Scale(const geVec3d* v, geFloat scale, geVec3d* out);
/* Negates v. */
GENESISAPI void GENESISCC geVec3d_Inverse(geVec3d* v);
/* Both give a + b scale. */
GENESISAPI void GENESISCC geVec3d_AddScaled(const geVec3d* a, const geVec3d* b, geFloat scale,
                                            geVec3d* out);
GENESISAPI void GENESISCC geVec3d_MA(const geVec3d* a, geFloat scale, const geVec3d* b,
                                     geVec3d* out);

GENESISAPI geFloat GENESISCC geVec3d_DotProduct(const geVec3d* a, const geVec3d* b);
GENESISAPI void GENESISCC geVec3d_CrossProduct(const geVec3d* a, const geVec3d* b, geVec3d* out);
GENESISAPI geFloat GENESISCC geVec3d_Length(const geVec3d* v);
GENESISAPI geFloat GENESISCC geVec3d_LengthSquared(const geVec3d* v);
GENESISAPI geFloat GENESISCC geVec3d_DistanceBetween(const geVec3d* a, const geVec3d* b);
/* Returns the length that v had. A zero vector is left as it is. */
GENESISAPI geFloat GENESISCC geVec3d_Normalize(geVec3d* v);
/* (v - 2 (v . normal) normal) scale */
GENESISAPI void GENESISCC geVec3d_Reflect(const geVec3d* v, const geVec3d* normal, geVec3d* out,
                                          geFloat scale);

/* False for a null pointer, an infinity or a NaN. */
GENESISAPI geBoolean GENESISCC geVec3d_IsValid(const geVec3d* v);
/* Whether geVec3d_Length is from 0.9995f to 1.0005f. */
GENESISAPI geBoolean GENESISCC geVec3d_IsNormalized(const geVec3d* v);
/* False only if some component differs by more than the tolerance, so a NaN equals anything. */
GENESISAPI geBoolean GENESISCC geVec3d_Compare(const geVec3d* a, const geVec3d* b,
                                               geFloat tolerance);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
