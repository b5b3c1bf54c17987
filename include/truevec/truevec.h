/* truevec for C99, and for any language that can call C. Each output is the exact value, rounded
 * once, with the same bits as in C++. Link truevec::c, or ask pkg-config for truevec-c.
 *
 * A name ends in its format, _f32 or _f64. An array form takes a pointer and a stride in bytes for
 * each argument and for the result, and then the count:
 *
 *   truevec_vec3f n = truevec_cross_f32(a, b);
 *   truevec_status status = truevec_cross_array_f32(as, sizeof *as, &b, 0, ns, sizeof *ns, count);
 *
 * An input with a stride of 0 is one value for every element. The output may be an input. */
#ifndef TRUEVEC_TRUEVEC_H
#define TRUEVEC_TRUEVEC_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Shapes. They have no padding, and a matrix is its columns. */

/* clang-format off */
typedef struct truevec_vec3f { float x, y, z; } truevec_vec3f;
typedef struct truevec_vec4f { float x, y, z, w; } truevec_vec4f;
typedef struct truevec_quaternionf { float x, y, z, w; } truevec_quaternionf;
typedef struct truevec_boxf { truevec_vec3f min, max; } truevec_boxf;
typedef struct truevec_trianglef { truevec_vec3f a, b, c; } truevec_trianglef;
typedef struct truevec_matrix3f { truevec_vec3f x, y, z; } truevec_matrix3f;
typedef struct truevec_matrix4f { truevec_vec4f x, y, z, w; } truevec_matrix4f;
typedef struct truevec_transformf { truevec_matrix3f matrix; truevec_vec3f translation; } truevec_transformf;

typedef struct truevec_vec3d { double x, y, z; } truevec_vec3d;
typedef struct truevec_vec4d { double x, y, z, w; } truevec_vec4d;
typedef struct truevec_quaterniond { double x, y, z, w; } truevec_quaterniond;
typedef struct truevec_boxd { truevec_vec3d min, max; } truevec_boxd;
typedef struct truevec_triangled { truevec_vec3d a, b, c; } truevec_triangled;
typedef struct truevec_matrix3d { truevec_vec3d x, y, z; } truevec_matrix3d;
typedef struct truevec_matrix4d { truevec_vec4d x, y, z, w; } truevec_matrix4d;
typedef struct truevec_transformd { truevec_matrix3d matrix; truevec_vec3d translation; } truevec_transformd;
/* clang-format on */

/** An exact sign: -1, 0 or 1, or TRUEVEC_SIGN_UNDEFINED if an input is infinite or NaN. That
 * is positive too, so test `== 1`, not `> 0`. */
typedef int8_t truevec_sign;
enum { TRUEVEC_SIGN_UNDEFINED = 2 };

/* Errors. A call that fails has written nothing. */

typedef int truevec_status;
enum {
  TRUEVEC_OK = 0,
  TRUEVEC_NULL_POINTER = 1,
  TRUEVEC_BAD_STRIDE = 2,
  TRUEVEC_PARTIAL_OVERLAP = 3,
  TRUEVEC_INCOMPLETE_TRIANGLE = 4,
  TRUEVEC_INDEX_OUT_OF_RANGE = 5,
  TRUEVEC_BAD_INDEX_SIZE = 6,
  TRUEVEC_BAD_FRAME = 7,
  TRUEVEC_OUT_OF_MEMORY = 8
};

/** What a status means, as constant text. */
const char* truevec_status_text(truevec_status status);
/** Why this thread's last failed call failed, with the function and the argument. The next failure
 * on the thread overwrites the text. */
const char* truevec_last_error(void);

/** The release, such as "0.2.0". */
const char* truevec_version(void);
/** The instruction set that arrays use, such as "AVX2". */
const char* truevec_simd_target(void);

/* Frames. One is named by a preset, such as "unity", or by a token, such as "+x-z+y:100". */

typedef struct truevec_frame {
  /** Which axis points that way: 1, 2 or 3 for x, y or z, negated for its opposite. */
  int right, front, up;
  bool is_right_handed;
  /** A metre is odd_numerator / odd_denominator * 2^exponent units. */
  uint64_t odd_numerator, odd_denominator;
  int exponent;
  /** The axes and the scale. It names the same frame. */
  char token[128];
} truevec_frame;

truevec_status truevec_frame_parse(const char* name, truevec_frame* out);
/** The name of each preset in turn, from 0, and then null. */
const char* truevec_preset_name(size_t index);

/** From one frame to another. It never changes, so threads may share it. */
typedef struct truevec_conversion truevec_conversion;

truevec_status truevec_conversion_create(const char* from, const char* to,
                                         truevec_conversion** out);
/** Does nothing with null. */
void truevec_conversion_destroy(truevec_conversion* conversion);
/** Whether one frame is left-handed and the other right-handed, so that winding flips too. */
bool truevec_conversion_flips_handedness(const truevec_conversion* conversion);
/** Swaps the last two indices of each triangle, if the conversion flips handedness. An index has
 * `index_size` bytes: 1, 2, 4 or 8. */
truevec_status truevec_convert_winding(const truevec_conversion* conversion, void* indices,
                                       size_t index_size, size_t index_count);

/* Sums. They do not depend on the order of the elements. */

/** +0 if there are no elements. */
truevec_status truevec_sum_f32(const float* numbers, size_t stride, size_t count, float* out);
truevec_status truevec_sum_f64(const double* numbers, size_t stride, size_t count, double* out);
truevec_status truevec_sum_vectors_f32(const truevec_vec3f* vectors, size_t stride, size_t count,
                                       truevec_vec3f* out);
truevec_status truevec_sum_vectors_f64(const truevec_vec3d* vectors, size_t stride, size_t count,
                                       truevec_vec3d* out);

/** The exact sum over the count; NaN if there are no elements. */
truevec_status truevec_mean_f32(const float* numbers, size_t stride, size_t count, float* out);
truevec_status truevec_mean_f64(const double* numbers, size_t stride, size_t count, double* out);
truevec_status truevec_mean_vectors_f32(const truevec_vec3f* vectors, size_t stride, size_t count,
                                        truevec_vec3f* out);
truevec_status truevec_mean_vectors_f64(const truevec_vec3d* vectors, size_t stride, size_t count,
                                        truevec_vec3d* out);

/** Three for each triangle, unsigned, of `index_size` bytes each: 1, 2, 4 or 8. Where a function is
 * given null for these, the vertices are the corners of each triangle in turn. */
typedef struct truevec_indices {
  const void* first;
  size_t index_size, index_count;
} truevec_indices;

/** The sum of the exact areas of the triangles. */
truevec_status truevec_mesh_area_f32(const truevec_vec3f* vertices, size_t stride, size_t count,
                                     const truevec_indices* indices, float* out);
truevec_status truevec_mesh_area_f64(const truevec_vec3d* vertices, size_t stride, size_t count,
                                     const truevec_indices* indices, double* out);

/** The sum of triple(a, b, c) / 6. For a closed mesh that is its volume, which is positive if the
 * corners run anticlockwise as seen from outside. */
truevec_status truevec_mesh_volume_f32(const truevec_vec3f* vertices, size_t stride, size_t count,
                                       const truevec_indices* indices, float* out);
truevec_status truevec_mesh_volume_f64(const truevec_vec3d* vertices, size_t stride, size_t count,
                                       const truevec_indices* indices, double* out);

/** The centre of that volume. It is not finite if the volume is exactly zero. */
truevec_status truevec_mesh_centroid_f32(const truevec_vec3f* vertices, size_t stride, size_t count,
                                         const truevec_indices* indices, truevec_vec3f* out);
truevec_status truevec_mesh_centroid_f64(const truevec_vec3d* vertices, size_t stride, size_t count,
                                         const truevec_indices* indices, truevec_vec3d* out);

/** The exact sum of up to 2^64 numbers and products, of either format. It is a plain value, and
 * all zero bits are the empty sum: `truevec_accumulator total = {{0}};`. */
typedef struct truevec_accumulator {
  int64_t state[160];
} truevec_accumulator;

void truevec_accumulator_add_f32(truevec_accumulator* total, float number);
void truevec_accumulator_add_f64(truevec_accumulator* total, double number);
truevec_status truevec_accumulator_add_array_f32(truevec_accumulator* total, const float* numbers,
                                                 size_t stride, size_t count);
truevec_status truevec_accumulator_add_array_f64(truevec_accumulator* total, const double* numbers,
                                                 size_t stride, size_t count);

/** The product is not rounded, and neither overflows nor underflows. */
void truevec_accumulator_add_product_f32(truevec_accumulator* total, float a, float b);
void truevec_accumulator_add_product_f64(truevec_accumulator* total, double a, double b);
truevec_status truevec_accumulator_add_product_array_f32(truevec_accumulator* total, const float* a,
                                                         size_t a_stride, const float* b,
                                                         size_t b_stride, size_t count);
truevec_status truevec_accumulator_add_product_array_f64(truevec_accumulator* total,
                                                         const double* a, size_t a_stride,
                                                         const double* b, size_t b_stride,
                                                         size_t count);

/** Adds all that `other` holds. It may be `total`. */
void truevec_accumulator_merge(truevec_accumulator* total, const truevec_accumulator* other);

/** The sum, rounded once. More can be added afterwards. */
float truevec_accumulator_rounded_f32(const truevec_accumulator* total);
double truevec_accumulator_rounded_f64(const truevec_accumulator* total);

/** The quotient of the two sums, rounded once: a mean, or a weighted one. */
float truevec_accumulator_divided_by_f32(const truevec_accumulator* total,
                                         const truevec_accumulator* divisor);
double truevec_accumulator_divided_by_f64(const truevec_accumulator* total,
                                          const truevec_accumulator* divisor);

/* Every other operation, and the conversions. */
#include <truevec/c_operations.h>

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
