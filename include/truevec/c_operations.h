/* Each operation and conversion of truevec.h, singly and on arrays.
 * `./dev golden` writes this file, from the list of operations and the C++ headers. */
#ifndef TRUEVEC_TRUEVEC_H
#include <truevec/truevec.h>
#elif !defined(TRUEVEC_C_OPERATIONS_H)
#define TRUEVEC_C_OPERATIONS_H
/* clang-format off */

/** a + b */
truevec_vec3f truevec_add_f32(truevec_vec3f a, truevec_vec3f b);
truevec_vec3d truevec_add_f64(truevec_vec3d a, truevec_vec3d b);
truevec_status truevec_add_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_add_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** a - b */
truevec_vec3f truevec_subtract_f32(truevec_vec3f a, truevec_vec3f b);
truevec_vec3d truevec_subtract_f64(truevec_vec3d a, truevec_vec3d b);
truevec_status truevec_subtract_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_subtract_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** -v */
truevec_vec3f truevec_negate_f32(truevec_vec3f v);
truevec_vec3d truevec_negate_f64(truevec_vec3d v);
truevec_status truevec_negate_array_f32(
    const truevec_vec3f* v, size_t v_stride, truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_negate_array_f64(
    const truevec_vec3d* v, size_t v_stride, truevec_vec3d* out, size_t out_stride, size_t count);

/** v s */
truevec_vec3f truevec_scale_f32(truevec_vec3f v, float s);
truevec_vec3d truevec_scale_f64(truevec_vec3d v, double s);
truevec_status truevec_scale_array_f32(
    const truevec_vec3f* v, size_t v_stride, const float* s, size_t s_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_scale_array_f64(
    const truevec_vec3d* v, size_t v_stride, const double* s, size_t s_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** a + b s */
truevec_vec3f truevec_add_scaled_f32(truevec_vec3f a, truevec_vec3f b, float s);
truevec_vec3d truevec_add_scaled_f64(truevec_vec3d a, truevec_vec3d b, double s);
truevec_status truevec_add_scaled_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const float* s, size_t s_stride, truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_add_scaled_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const double* s, size_t s_stride, truevec_vec3d* out, size_t out_stride, size_t count);

/** a + t (b - a); t is not clamped. */
truevec_vec3f truevec_lerp_f32(truevec_vec3f a, truevec_vec3f b, float t);
truevec_vec3d truevec_lerp_f64(truevec_vec3d a, truevec_vec3d b, double t);
truevec_status truevec_lerp_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const float* t, size_t t_stride, truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_lerp_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const double* t, size_t t_stride, truevec_vec3d* out, size_t out_stride, size_t count);

/** a . b */
float truevec_dot_f32(truevec_vec3f a, truevec_vec3f b);
double truevec_dot_f64(truevec_vec3d a, truevec_vec3d b);
truevec_status truevec_dot_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    float* out, size_t out_stride, size_t count);
truevec_status truevec_dot_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    double* out, size_t out_stride, size_t count);

/** a x b, with x cross y = z. */
truevec_vec3f truevec_cross_f32(truevec_vec3f a, truevec_vec3f b);
truevec_vec3d truevec_cross_f64(truevec_vec3d a, truevec_vec3d b);
truevec_status truevec_cross_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_cross_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** a . (b x c) */
float truevec_triple_f32(truevec_vec3f a, truevec_vec3f b, truevec_vec3f c);
double truevec_triple_f64(truevec_vec3d a, truevec_vec3d b, truevec_vec3d c);
truevec_status truevec_triple_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const truevec_vec3f* c, size_t c_stride, float* out, size_t out_stride, size_t count);
truevec_status truevec_triple_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const truevec_vec3d* c, size_t c_stride, double* out, size_t out_stride, size_t count);

/** v . v */
float truevec_length_squared_f32(truevec_vec3f v);
double truevec_length_squared_f64(truevec_vec3d v);
truevec_status truevec_length_squared_array_f32(
    const truevec_vec3f* v, size_t v_stride, float* out, size_t out_stride, size_t count);
truevec_status truevec_length_squared_array_f64(
    const truevec_vec3d* v, size_t v_stride, double* out, size_t out_stride, size_t count);

/** sqrt(v . v) */
float truevec_length_f32(truevec_vec3f v);
double truevec_length_f64(truevec_vec3d v);
truevec_status truevec_length_array_f32(
    const truevec_vec3f* v, size_t v_stride, float* out, size_t out_stride, size_t count);
truevec_status truevec_length_array_f64(
    const truevec_vec3d* v, size_t v_stride, double* out, size_t out_stride, size_t count);

/** (a - b) . (a - b) */
float truevec_distance_squared_f32(truevec_vec3f a, truevec_vec3f b);
double truevec_distance_squared_f64(truevec_vec3d a, truevec_vec3d b);
truevec_status truevec_distance_squared_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    float* out, size_t out_stride, size_t count);
truevec_status truevec_distance_squared_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    double* out, size_t out_stride, size_t count);

/** sqrt((a - b) . (a - b)) */
float truevec_distance_f32(truevec_vec3f a, truevec_vec3f b);
double truevec_distance_f64(truevec_vec3d a, truevec_vec3d b);
truevec_status truevec_distance_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    float* out, size_t out_stride, size_t count);
truevec_status truevec_distance_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    double* out, size_t out_stride, size_t count);

/** v / length(v); a zero vector comes back unchanged. */
truevec_vec3f truevec_normalize_f32(truevec_vec3f v);
truevec_vec3d truevec_normalize_f64(truevec_vec3d v);
truevec_status truevec_normalize_array_f32(
    const truevec_vec3f* v, size_t v_stride, truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_normalize_array_f64(
    const truevec_vec3d* v, size_t v_stride, truevec_vec3d* out, size_t out_stride, size_t count);

/** v - 2 (v . n) n; n is used as given, so pass a unit normal. */
truevec_vec3f truevec_reflect_f32(truevec_vec3f v, truevec_vec3f n);
truevec_vec3d truevec_reflect_f64(truevec_vec3d v, truevec_vec3d n);
truevec_status truevec_reflect_array_f32(
    const truevec_vec3f* v, size_t v_stride, const truevec_vec3f* n, size_t n_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_reflect_array_f64(
    const truevec_vec3d* v, size_t v_stride, const truevec_vec3d* n, size_t n_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** (v - 2 (v . n) n) s */
truevec_vec3f truevec_reflect_scaled_f32(truevec_vec3f v, truevec_vec3f n, float s);
truevec_vec3d truevec_reflect_scaled_f64(truevec_vec3d v, truevec_vec3d n, double s);
truevec_status truevec_reflect_scaled_array_f32(
    const truevec_vec3f* v, size_t v_stride, const truevec_vec3f* n, size_t n_stride,
    const float* s, size_t s_stride, truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_reflect_scaled_array_f64(
    const truevec_vec3d* v, size_t v_stride, const truevec_vec3d* n, size_t n_stride,
    const double* s, size_t s_stride, truevec_vec3d* out, size_t out_stride, size_t count);

/** n (v . n) / (n . n), the part of v along n; NaN if n is zero. */
truevec_vec3f truevec_project_f32(truevec_vec3f v, truevec_vec3f n);
truevec_vec3d truevec_project_f64(truevec_vec3d v, truevec_vec3d n);
truevec_status truevec_project_array_f32(
    const truevec_vec3f* v, size_t v_stride, const truevec_vec3f* n, size_t n_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_project_array_f64(
    const truevec_vec3d* v, size_t v_stride, const truevec_vec3d* n, size_t n_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** (v . n) / length(n), which is signed; NaN if n is zero. */
float truevec_projection_length_f32(truevec_vec3f v, truevec_vec3f n);
double truevec_projection_length_f64(truevec_vec3d v, truevec_vec3d n);
truevec_status truevec_projection_length_array_f32(
    const truevec_vec3f* v, size_t v_stride, const truevec_vec3f* n, size_t n_stride,
    float* out, size_t out_stride, size_t count);
truevec_status truevec_projection_length_array_f64(
    const truevec_vec3d* v, size_t v_stride, const truevec_vec3d* n, size_t n_stride,
    double* out, size_t out_stride, size_t count);

/** (a . b) / (length(a) length(b)), never outside [-1, 1]; NaN if a vector is zero. */
float truevec_cos_angle_f32(truevec_vec3f a, truevec_vec3f b);
double truevec_cos_angle_f64(truevec_vec3d a, truevec_vec3d b);
truevec_status truevec_cos_angle_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    float* out, size_t out_stride, size_t count);
truevec_status truevec_cos_angle_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    double* out, size_t out_stride, size_t count);

/** The arccosine of the exact cosine, in radians; NaN if a vector is zero. */
float truevec_angle_f32(truevec_vec3f a, truevec_vec3f b);
double truevec_angle_f64(truevec_vec3d a, truevec_vec3d b);
truevec_status truevec_angle_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    float* out, size_t out_stride, size_t count);
truevec_status truevec_angle_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    double* out, size_t out_stride, size_t count);

/** normalize((b - a) x (c - a)); zero for a degenerate triangle. */
truevec_vec3f truevec_triangle_normal_f32(truevec_vec3f a, truevec_vec3f b, truevec_vec3f c);
truevec_vec3d truevec_triangle_normal_f64(truevec_vec3d a, truevec_vec3d b, truevec_vec3d c);
truevec_status truevec_triangle_normal_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const truevec_vec3f* c, size_t c_stride, truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_triangle_normal_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const truevec_vec3d* c, size_t c_stride, truevec_vec3d* out, size_t out_stride, size_t count);

/** Whether every component is finite. */
bool truevec_is_valid_f32(truevec_vec3f v);
bool truevec_is_valid_f64(truevec_vec3d v);
truevec_status truevec_is_valid_array_f32(
    const truevec_vec3f* v, size_t v_stride, bool* out, size_t out_stride, size_t count);
truevec_status truevec_is_valid_array_f64(
    const truevec_vec3d* v, size_t v_stride, bool* out, size_t out_stride, size_t count);

/** |length(v) - 1| <= tolerance */
bool truevec_is_normalized_f32(truevec_vec3f v, float tolerance);
bool truevec_is_normalized_f64(truevec_vec3d v, double tolerance);
truevec_status truevec_is_normalized_array_f32(
    const truevec_vec3f* v, size_t v_stride, const float* tolerance, size_t tolerance_stride,
    bool* out, size_t out_stride, size_t count);
truevec_status truevec_is_normalized_array_f64(
    const truevec_vec3d* v, size_t v_stride, const double* tolerance, size_t tolerance_stride,
    bool* out, size_t out_stride, size_t count);

/** |a - b| <= tolerance in every component. */
bool truevec_nearly_equal_f32(truevec_vec3f a, truevec_vec3f b, float tolerance);
bool truevec_nearly_equal_f64(truevec_vec3d a, truevec_vec3d b, double tolerance);
truevec_status truevec_nearly_equal_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const float* tolerance, size_t tolerance_stride, bool* out, size_t out_stride, size_t count);
truevec_status truevec_nearly_equal_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const double* tolerance, size_t tolerance_stride, bool* out, size_t out_stride, size_t count);

/** Whether the cosine of the angle between a and b is at least `min_cosine`. */
bool truevec_within_cone_f32(truevec_vec3f a, truevec_vec3f b, float min_cosine);
bool truevec_within_cone_f64(truevec_vec3d a, truevec_vec3d b, double min_cosine);
truevec_status truevec_within_cone_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const float* min_cosine, size_t min_cosine_stride, bool* out, size_t out_stride, size_t count);
truevec_status truevec_within_cone_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const double* min_cosine, size_t min_cosine_stride, bool* out, size_t out_stride, size_t count);

/** v / s */
truevec_vec3f truevec_divide_f32(truevec_vec3f v, float s);
truevec_vec3d truevec_divide_f64(truevec_vec3d v, double s);
truevec_status truevec_divide_array_f32(
    const truevec_vec3f* v, size_t v_stride, const float* s, size_t s_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_divide_array_f64(
    const truevec_vec3d* v, size_t v_stride, const double* s, size_t s_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** normalize(b - a); zero if a = b. */
truevec_vec3f truevec_direction_f32(truevec_vec3f a, truevec_vec3f b);
truevec_vec3d truevec_direction_f64(truevec_vec3d a, truevec_vec3d b);
truevec_status truevec_direction_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_direction_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** v - project(v, n), the part of v across n; NaN if n is zero. */
truevec_vec3f truevec_reject_f32(truevec_vec3f v, truevec_vec3f n);
truevec_vec3d truevec_reject_f64(truevec_vec3d v, truevec_vec3d n);
truevec_status truevec_reject_array_f32(
    const truevec_vec3f* v, size_t v_stride, const truevec_vec3f* n, size_t n_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_reject_array_f64(
    const truevec_vec3d* v, size_t v_stride, const truevec_vec3d* n, size_t n_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** length((b - a) x (c - a)) / 2 */
float truevec_triangle_area_f32(truevec_vec3f a, truevec_vec3f b, truevec_vec3f c);
double truevec_triangle_area_f64(truevec_vec3d a, truevec_vec3d b, truevec_vec3d c);
truevec_status truevec_triangle_area_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const truevec_vec3f* c, size_t c_stride, float* out, size_t out_stride, size_t count);
truevec_status truevec_triangle_area_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const truevec_vec3d* c, size_t c_stride, double* out, size_t out_stride, size_t count);

/** The weights of a, b and c in the point of their plane that is nearest to p; NaN if they are in
 * line. */
truevec_vec3f truevec_barycentric_f32(
    truevec_vec3f p, truevec_vec3f a, truevec_vec3f b, truevec_vec3f c);
truevec_vec3d truevec_barycentric_f64(
    truevec_vec3d p, truevec_vec3d a, truevec_vec3d b, truevec_vec3d c);
truevec_status truevec_barycentric_array_f32(
    const truevec_vec3f* p, size_t p_stride, const truevec_vec3f* a, size_t a_stride,
    const truevec_vec3f* b, size_t b_stride, const truevec_vec3f* c, size_t c_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_barycentric_array_f64(
    const truevec_vec3d* p, size_t p_stride, const truevec_vec3d* a, size_t a_stride,
    const truevec_vec3d* b, size_t b_stride, const truevec_vec3d* c, size_t c_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** triple(b - a, c - a, d - a) / 6, which is signed. */
float truevec_tetrahedron_volume_f32(
    truevec_vec3f a, truevec_vec3f b, truevec_vec3f c, truevec_vec3f d);
double truevec_tetrahedron_volume_f64(
    truevec_vec3d a, truevec_vec3d b, truevec_vec3d c, truevec_vec3d d);
truevec_status truevec_tetrahedron_volume_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const truevec_vec3f* c, size_t c_stride, const truevec_vec3f* d, size_t d_stride,
    float* out, size_t out_stride, size_t count);
truevec_status truevec_tetrahedron_volume_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const truevec_vec3d* c, size_t c_stride, const truevec_vec3d* d, size_t d_stride,
    double* out, size_t out_stride, size_t count);

/** The sign of tetrahedron_volume: positive if a, b and c run anticlockwise as seen from d. */
truevec_sign truevec_orientation_f32(
    truevec_vec3f a, truevec_vec3f b, truevec_vec3f c, truevec_vec3f d);
truevec_sign truevec_orientation_f64(
    truevec_vec3d a, truevec_vec3d b, truevec_vec3d c, truevec_vec3d d);
truevec_status truevec_orientation_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const truevec_vec3f* c, size_t c_stride, const truevec_vec3f* d, size_t d_stride,
    truevec_sign* out, size_t out_stride, size_t count);
truevec_status truevec_orientation_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const truevec_vec3d* c, size_t c_stride, const truevec_vec3d* d, size_t d_stride,
    truevec_sign* out, size_t out_stride, size_t count);

/** For a positive orientation(a, b, c, d): positive if p is inside their sphere, and zero if on
 * it. */
truevec_sign truevec_in_sphere_f32(
    truevec_vec3f a, truevec_vec3f b, truevec_vec3f c, truevec_vec3f d, truevec_vec3f p);
truevec_sign truevec_in_sphere_f64(
    truevec_vec3d a, truevec_vec3d b, truevec_vec3d c, truevec_vec3d d, truevec_vec3d p);
truevec_status truevec_in_sphere_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const truevec_vec3f* c, size_t c_stride, const truevec_vec3f* d, size_t d_stride,
    const truevec_vec3f* p, size_t p_stride, truevec_sign* out, size_t out_stride, size_t count);
truevec_status truevec_in_sphere_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const truevec_vec3d* c, size_t c_stride, const truevec_vec3d* d, size_t d_stride,
    const truevec_vec3d* p, size_t p_stride, truevec_sign* out, size_t out_stride, size_t count);

/** q v q* / (q . q); NaN if q is zero. */
truevec_vec3f truevec_rotate_f32(truevec_quaternionf q, truevec_vec3f v);
truevec_vec3d truevec_rotate_f64(truevec_quaterniond q, truevec_vec3d v);
truevec_status truevec_rotate_array_f32(
    const truevec_quaternionf* q, size_t q_stride, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_rotate_array_f64(
    const truevec_quaterniond* q, size_t q_stride, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** Hamilton's product, which rotates by r and then by q. */
truevec_quaternionf truevec_quaternion_product_f32(truevec_quaternionf q, truevec_quaternionf r);
truevec_quaterniond truevec_quaternion_product_f64(truevec_quaterniond q, truevec_quaterniond r);
truevec_status truevec_quaternion_product_array_f32(
    const truevec_quaternionf* q, size_t q_stride, const truevec_quaternionf* r, size_t r_stride,
    truevec_quaternionf* out, size_t out_stride, size_t count);
truevec_status truevec_quaternion_product_array_f64(
    const truevec_quaterniond* q, size_t q_stride, const truevec_quaterniond* r, size_t r_stride,
    truevec_quaterniond* out, size_t out_stride, size_t count);

/** q / |q|; a zero quaternion comes back unchanged. */
truevec_quaternionf truevec_quaternion_normalize_f32(truevec_quaternionf q);
truevec_quaterniond truevec_quaternion_normalize_f64(truevec_quaterniond q);
truevec_status truevec_quaternion_normalize_array_f32(
    const truevec_quaternionf* q, size_t q_stride, truevec_quaternionf* out, size_t out_stride,
    size_t count);
truevec_status truevec_quaternion_normalize_array_f64(
    const truevec_quaterniond* q, size_t q_stride, truevec_quaterniond* out, size_t out_stride,
    size_t count);

/** q* / (q . q) */
truevec_quaternionf truevec_quaternion_inverse_f32(truevec_quaternionf q);
truevec_quaterniond truevec_quaternion_inverse_f64(truevec_quaterniond q);
truevec_status truevec_quaternion_inverse_array_f32(
    const truevec_quaternionf* q, size_t q_stride, truevec_quaternionf* out, size_t out_stride,
    size_t count);
truevec_status truevec_quaternion_inverse_array_f64(
    const truevec_quaterniond* q, size_t q_stride, truevec_quaterniond* out, size_t out_stride,
    size_t count);

/** The matrix of rotate(q, v). */
truevec_matrix3f truevec_quaternion_to_matrix_f32(truevec_quaternionf q);
truevec_matrix3d truevec_quaternion_to_matrix_f64(truevec_quaterniond q);
truevec_status truevec_quaternion_to_matrix_array_f32(
    const truevec_quaternionf* q, size_t q_stride, truevec_matrix3f* out, size_t out_stride,
    size_t count);
truevec_status truevec_quaternion_to_matrix_array_f64(
    const truevec_quaterniond* q, size_t q_stride, truevec_matrix3d* out, size_t out_stride,
    size_t count);

/** The unit quaternion of a rotation matrix, with its largest component positive. Any finite matrix
 * gives a unit quaternion. */
truevec_quaternionf truevec_matrix_to_quaternion_f32(truevec_matrix3f m);
truevec_quaterniond truevec_matrix_to_quaternion_f64(truevec_matrix3d m);
truevec_status truevec_matrix_to_quaternion_array_f32(
    const truevec_matrix3f* m, size_t m_stride, truevec_quaternionf* out, size_t out_stride,
    size_t count);
truevec_status truevec_matrix_to_quaternion_array_f64(
    const truevec_matrix3d* m, size_t m_stride, truevec_quaterniond* out, size_t out_stride,
    size_t count);

/** The least rotation that turns a towards b, as a unit quaternion; NaN if one is zero. */
truevec_quaternionf truevec_rotation_between_f32(truevec_vec3f a, truevec_vec3f b);
truevec_quaterniond truevec_rotation_between_f64(truevec_vec3d a, truevec_vec3d b);
truevec_status truevec_rotation_between_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    truevec_quaternionf* out, size_t out_stride, size_t count);
truevec_status truevec_rotation_between_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    truevec_quaterniond* out, size_t out_stride, size_t count);

/** q + t (r - q), normalized, with -r for r if that is the shorter way. */
truevec_quaternionf truevec_nlerp_f32(truevec_quaternionf q, truevec_quaternionf r, float t);
truevec_quaterniond truevec_nlerp_f64(truevec_quaterniond q, truevec_quaterniond r, double t);
truevec_status truevec_nlerp_array_f32(
    const truevec_quaternionf* q, size_t q_stride, const truevec_quaternionf* r, size_t r_stride,
    const float* t, size_t t_stride, truevec_quaternionf* out, size_t out_stride, size_t count);
truevec_status truevec_nlerp_array_f64(
    const truevec_quaterniond* q, size_t q_stride, const truevec_quaterniond* r, size_t r_stride,
    const double* t, size_t t_stride, truevec_quaterniond* out, size_t out_stride, size_t count);

/** M v */
truevec_vec3f truevec_transform_vector_f32(truevec_matrix3f m, truevec_vec3f v);
truevec_vec3d truevec_transform_vector_f64(truevec_matrix3d m, truevec_vec3d v);
truevec_status truevec_transform_vector_array_f32(
    const truevec_matrix3f* m, size_t m_stride, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_transform_vector_array_f64(
    const truevec_matrix3d* m, size_t m_stride, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** normalize(M^-T n), the normal of a surface that M has transformed. */
truevec_vec3f truevec_transform_normal_f32(truevec_matrix3f m, truevec_vec3f n);
truevec_vec3d truevec_transform_normal_f64(truevec_matrix3d m, truevec_vec3d n);
truevec_status truevec_transform_normal_array_f32(
    const truevec_matrix3f* m, size_t m_stride, const truevec_vec3f* n, size_t n_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_transform_normal_array_f64(
    const truevec_matrix3d* m, size_t m_stride, const truevec_vec3d* n, size_t n_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** M v + t */
truevec_vec3f truevec_transform_point_f32(truevec_transformf x, truevec_vec3f v);
truevec_vec3d truevec_transform_point_f64(truevec_transformd x, truevec_vec3d v);
truevec_status truevec_transform_point_array_f32(
    const truevec_transformf* x, size_t x_stride, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_transform_point_array_f64(
    const truevec_transformd* x, size_t x_stride, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** M^-1 (v - t) */
truevec_vec3f truevec_inverse_transform_point_f32(truevec_transformf x, truevec_vec3f v);
truevec_vec3d truevec_inverse_transform_point_f64(truevec_transformd x, truevec_vec3d v);
truevec_status truevec_inverse_transform_point_array_f32(
    const truevec_transformf* x, size_t x_stride, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_inverse_transform_point_array_f64(
    const truevec_transformd* x, size_t x_stride, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** The least box that holds the exact image of `box`. An empty box stays empty. */
truevec_boxf truevec_transform_box_outward_f32(truevec_transformf x, truevec_boxf box);
truevec_boxd truevec_transform_box_outward_f64(truevec_transformd x, truevec_boxd box);
truevec_status truevec_transform_box_outward_array_f32(
    const truevec_transformf* x, size_t x_stride, const truevec_boxf* box, size_t box_stride,
    truevec_boxf* out, size_t out_stride, size_t count);
truevec_status truevec_transform_box_outward_array_f64(
    const truevec_transformd* x, size_t x_stride, const truevec_boxd* box, size_t box_stride,
    truevec_boxd* out, size_t out_stride, size_t count);

/** M N */
truevec_matrix3f truevec_matrix_product_f32(truevec_matrix3f m, truevec_matrix3f n);
truevec_matrix3d truevec_matrix_product_f64(truevec_matrix3d m, truevec_matrix3d n);
truevec_status truevec_matrix_product_array_f32(
    const truevec_matrix3f* m, size_t m_stride, const truevec_matrix3f* n, size_t n_stride,
    truevec_matrix3f* out, size_t out_stride, size_t count);
truevec_status truevec_matrix_product_array_f64(
    const truevec_matrix3d* m, size_t m_stride, const truevec_matrix3d* n, size_t n_stride,
    truevec_matrix3d* out, size_t out_stride, size_t count);

/** M^-1. The determinant is the triple product of the columns. */
truevec_matrix3f truevec_matrix_inverse_f32(truevec_matrix3f m);
truevec_matrix3d truevec_matrix_inverse_f64(truevec_matrix3d m);
truevec_status truevec_matrix_inverse_array_f32(
    const truevec_matrix3f* m, size_t m_stride, truevec_matrix3f* out, size_t out_stride,
    size_t count);
truevec_status truevec_matrix_inverse_array_f64(
    const truevec_matrix3d* m, size_t m_stride, truevec_matrix3d* out, size_t out_stride,
    size_t count);

/** The transform that applies y, and then x. */
truevec_transformf truevec_transform_product_f32(truevec_transformf x, truevec_transformf y);
truevec_transformd truevec_transform_product_f64(truevec_transformd x, truevec_transformd y);
truevec_status truevec_transform_product_array_f32(
    const truevec_transformf* x, size_t x_stride, const truevec_transformf* y, size_t y_stride,
    truevec_transformf* out, size_t out_stride, size_t count);
truevec_status truevec_transform_product_array_f64(
    const truevec_transformd* x, size_t x_stride, const truevec_transformd* y, size_t y_stride,
    truevec_transformd* out, size_t out_stride, size_t count);

/** (M^-1, -M^-1 t) */
truevec_transformf truevec_transform_inverse_f32(truevec_transformf x);
truevec_transformd truevec_transform_inverse_f64(truevec_transformd x);
truevec_status truevec_transform_inverse_array_f32(
    const truevec_transformf* x, size_t x_stride, truevec_transformf* out, size_t out_stride,
    size_t count);
truevec_status truevec_transform_inverse_array_f64(
    const truevec_transformd* x, size_t x_stride, truevec_transformd* out, size_t out_stride,
    size_t count);

/** A B */
truevec_matrix4f truevec_matrix4_product_f32(truevec_matrix4f a, truevec_matrix4f b);
truevec_matrix4d truevec_matrix4_product_f64(truevec_matrix4d a, truevec_matrix4d b);
truevec_status truevec_matrix4_product_array_f32(
    const truevec_matrix4f* a, size_t a_stride, const truevec_matrix4f* b, size_t b_stride,
    truevec_matrix4f* out, size_t out_stride, size_t count);
truevec_status truevec_matrix4_product_array_f64(
    const truevec_matrix4d* a, size_t a_stride, const truevec_matrix4d* b, size_t b_stride,
    truevec_matrix4d* out, size_t out_stride, size_t count);

/** A^-1 */
truevec_matrix4f truevec_matrix4_inverse_f32(truevec_matrix4f a);
truevec_matrix4d truevec_matrix4_inverse_f64(truevec_matrix4d a);
truevec_status truevec_matrix4_inverse_array_f32(
    const truevec_matrix4f* a, size_t a_stride, truevec_matrix4f* out, size_t out_stride,
    size_t count);
truevec_status truevec_matrix4_inverse_array_f64(
    const truevec_matrix4d* a, size_t a_stride, truevec_matrix4d* out, size_t out_stride,
    size_t count);

/** det A */
float truevec_matrix4_determinant_f32(truevec_matrix4f a);
double truevec_matrix4_determinant_f64(truevec_matrix4d a);
truevec_status truevec_matrix4_determinant_array_f32(
    const truevec_matrix4f* a, size_t a_stride, float* out, size_t out_stride, size_t count);
truevec_status truevec_matrix4_determinant_array_f64(
    const truevec_matrix4d* a, size_t a_stride, double* out, size_t out_stride, size_t count);

/** x, y and z of A (v, 1), over its w. */
truevec_vec3f truevec_project_point_f32(truevec_matrix4f a, truevec_vec3f v);
truevec_vec3d truevec_project_point_f64(truevec_matrix4d a, truevec_vec3d v);
truevec_status truevec_project_point_array_f32(
    const truevec_matrix4f* a, size_t a_stride, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_project_point_array_f64(
    const truevec_matrix4d* a, size_t a_stride, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);

/** The turn about n that takes a towards b, as seen along n, from -pi to pi. It is positive if
 * anticlockwise as seen from the tip of n, and NaN if a or b has no part across n. */
float truevec_signed_angle_f32(truevec_vec3f a, truevec_vec3f b, truevec_vec3f n);
double truevec_signed_angle_f64(truevec_vec3d a, truevec_vec3d b, truevec_vec3d n);
truevec_status truevec_signed_angle_array_f32(
    const truevec_vec3f* a, size_t a_stride, const truevec_vec3f* b, size_t b_stride,
    const truevec_vec3f* n, size_t n_stride, float* out, size_t out_stride, size_t count);
truevec_status truevec_signed_angle_array_f64(
    const truevec_vec3d* a, size_t a_stride, const truevec_vec3d* b, size_t b_stride,
    const truevec_vec3d* n, size_t n_stride, double* out, size_t out_stride, size_t count);

/** The angle of the rotation that takes q to r, from 0 to pi; NaN if one is zero. */
float truevec_quaternion_angle_f32(truevec_quaternionf q, truevec_quaternionf r);
double truevec_quaternion_angle_f64(truevec_quaterniond q, truevec_quaterniond r);
truevec_status truevec_quaternion_angle_array_f32(
    const truevec_quaternionf* q, size_t q_stride, const truevec_quaternionf* r, size_t r_stride,
    float* out, size_t out_stride, size_t count);
truevec_status truevec_quaternion_angle_array_f64(
    const truevec_quaterniond* q, size_t q_stride, const truevec_quaterniond* r, size_t r_stride,
    double* out, size_t out_stride, size_t count);

/** (n sin(theta / 2) / |n|, cos(theta / 2)), for theta of any size; x, y and z are NaN if n is
 * zero. */
truevec_quaternionf truevec_from_axis_angle_f32(truevec_vec3f n, float theta);
truevec_quaterniond truevec_from_axis_angle_f64(truevec_vec3d n, double theta);
truevec_status truevec_from_axis_angle_array_f32(
    const truevec_vec3f* n, size_t n_stride, const float* theta, size_t theta_stride,
    truevec_quaternionf* out, size_t out_stride, size_t count);
truevec_status truevec_from_axis_angle_array_f64(
    const truevec_vec3d* n, size_t n_stride, const double* theta, size_t theta_stride,
    truevec_quaterniond* out, size_t out_stride, size_t count);

/* Conversions. P is the signed permutation that keeps right, front and up, and k is the ratio of
 * the two scales. Between two formats, an origin is in doubles. */

/** s k */
float truevec_convert_distance_f32(const truevec_conversion* conversion, float s);
double truevec_convert_distance_f64(const truevec_conversion* conversion, double s);
double truevec_convert_distance_f32_to_f64(const truevec_conversion* conversion, float s);
float truevec_convert_distance_f64_to_f32(const truevec_conversion* conversion, double s);
truevec_status truevec_convert_distance_array_f32(
    const truevec_conversion* conversion, const float* s, size_t s_stride,
    float* out, size_t out_stride, size_t count);
truevec_status truevec_convert_distance_array_f64(
    const truevec_conversion* conversion, const double* s, size_t s_stride,
    double* out, size_t out_stride, size_t count);
truevec_status truevec_convert_distance_array_f32_to_f64(
    const truevec_conversion* conversion, const float* s, size_t s_stride,
    double* out, size_t out_stride, size_t count);
truevec_status truevec_convert_distance_array_f64_to_f32(
    const truevec_conversion* conversion, const double* s, size_t s_stride,
    float* out, size_t out_stride, size_t count);

/** s k^2 */
float truevec_convert_area_f32(const truevec_conversion* conversion, float s);
double truevec_convert_area_f64(const truevec_conversion* conversion, double s);
double truevec_convert_area_f32_to_f64(const truevec_conversion* conversion, float s);
float truevec_convert_area_f64_to_f32(const truevec_conversion* conversion, double s);
truevec_status truevec_convert_area_array_f32(
    const truevec_conversion* conversion, const float* s, size_t s_stride,
    float* out, size_t out_stride, size_t count);
truevec_status truevec_convert_area_array_f64(
    const truevec_conversion* conversion, const double* s, size_t s_stride,
    double* out, size_t out_stride, size_t count);
truevec_status truevec_convert_area_array_f32_to_f64(
    const truevec_conversion* conversion, const float* s, size_t s_stride,
    double* out, size_t out_stride, size_t count);
truevec_status truevec_convert_area_array_f64_to_f32(
    const truevec_conversion* conversion, const double* s, size_t s_stride,
    float* out, size_t out_stride, size_t count);

/** (P v) k */
truevec_vec3f truevec_convert_position_f32(const truevec_conversion* conversion, truevec_vec3f v);
truevec_vec3d truevec_convert_position_f64(const truevec_conversion* conversion, truevec_vec3d v);
truevec_vec3d truevec_convert_position_f32_to_f64(
    const truevec_conversion* conversion, truevec_vec3f v);
truevec_vec3f truevec_convert_position_f64_to_f32(
    const truevec_conversion* conversion, truevec_vec3d v);
truevec_status truevec_convert_position_array_f32(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_convert_position_array_f64(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);
truevec_status truevec_convert_position_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);
truevec_status truevec_convert_position_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);

/** (P (v - origin)) k, with the origin in the frame that v is in. */
truevec_vec3f truevec_convert_to_local_f32(
    const truevec_conversion* conversion, truevec_vec3f v, truevec_vec3f origin);
truevec_vec3d truevec_convert_to_local_f64(
    const truevec_conversion* conversion, truevec_vec3d v, truevec_vec3d origin);
truevec_vec3d truevec_convert_to_local_f32_to_f64(
    const truevec_conversion* conversion, truevec_vec3f v, truevec_vec3d origin);
truevec_vec3f truevec_convert_to_local_f64_to_f32(
    const truevec_conversion* conversion, truevec_vec3d v, truevec_vec3d origin);
truevec_status truevec_convert_to_local_array_f32(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    const truevec_vec3f* origin, size_t origin_stride, truevec_vec3f* out, size_t out_stride,
    size_t count);
truevec_status truevec_convert_to_local_array_f64(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    const truevec_vec3d* origin, size_t origin_stride, truevec_vec3d* out, size_t out_stride,
    size_t count);
truevec_status truevec_convert_to_local_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    const truevec_vec3d* origin, size_t origin_stride, truevec_vec3d* out, size_t out_stride,
    size_t count);
truevec_status truevec_convert_to_local_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    const truevec_vec3d* origin, size_t origin_stride, truevec_vec3f* out, size_t out_stride,
    size_t count);

/** (P v) k + origin, with the origin in the frame of the result. */
truevec_vec3f truevec_convert_to_world_f32(
    const truevec_conversion* conversion, truevec_vec3f v, truevec_vec3f origin);
truevec_vec3d truevec_convert_to_world_f64(
    const truevec_conversion* conversion, truevec_vec3d v, truevec_vec3d origin);
truevec_vec3d truevec_convert_to_world_f32_to_f64(
    const truevec_conversion* conversion, truevec_vec3f v, truevec_vec3d origin);
truevec_vec3f truevec_convert_to_world_f64_to_f32(
    const truevec_conversion* conversion, truevec_vec3d v, truevec_vec3d origin);
truevec_status truevec_convert_to_world_array_f32(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    const truevec_vec3f* origin, size_t origin_stride, truevec_vec3f* out, size_t out_stride,
    size_t count);
truevec_status truevec_convert_to_world_array_f64(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    const truevec_vec3d* origin, size_t origin_stride, truevec_vec3d* out, size_t out_stride,
    size_t count);
truevec_status truevec_convert_to_world_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    const truevec_vec3d* origin, size_t origin_stride, truevec_vec3d* out, size_t out_stride,
    size_t count);
truevec_status truevec_convert_to_world_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    const truevec_vec3d* origin, size_t origin_stride, truevec_vec3f* out, size_t out_stride,
    size_t count);

/** P v, for normals and other directions. */
truevec_vec3f truevec_convert_direction_f32(const truevec_conversion* conversion, truevec_vec3f v);
truevec_vec3d truevec_convert_direction_f64(const truevec_conversion* conversion, truevec_vec3d v);
truevec_vec3d truevec_convert_direction_f32_to_f64(
    const truevec_conversion* conversion, truevec_vec3f v);
truevec_vec3f truevec_convert_direction_f64_to_f32(
    const truevec_conversion* conversion, truevec_vec3d v);
truevec_status truevec_convert_direction_array_f32(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_convert_direction_array_f64(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);
truevec_status truevec_convert_direction_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);
truevec_status truevec_convert_direction_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);

/** det(P) P v, for angular velocities and other cross products. */
truevec_vec3f truevec_convert_axial_f32(const truevec_conversion* conversion, truevec_vec3f v);
truevec_vec3d truevec_convert_axial_f64(const truevec_conversion* conversion, truevec_vec3d v);
truevec_vec3d truevec_convert_axial_f32_to_f64(
    const truevec_conversion* conversion, truevec_vec3f v);
truevec_vec3f truevec_convert_axial_f64_to_f32(
    const truevec_conversion* conversion, truevec_vec3d v);
truevec_status truevec_convert_axial_array_f32(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_convert_axial_array_f64(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);
truevec_status truevec_convert_axial_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);
truevec_status truevec_convert_axial_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);

/** Sizes along the axes: scaled and reordered, but never negated. */
truevec_vec3f truevec_convert_extents_f32(const truevec_conversion* conversion, truevec_vec3f v);
truevec_vec3d truevec_convert_extents_f64(const truevec_conversion* conversion, truevec_vec3d v);
truevec_vec3d truevec_convert_extents_f32_to_f64(
    const truevec_conversion* conversion, truevec_vec3f v);
truevec_vec3f truevec_convert_extents_f64_to_f32(
    const truevec_conversion* conversion, truevec_vec3d v);
truevec_status truevec_convert_extents_array_f32(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);
truevec_status truevec_convert_extents_array_f64(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);
truevec_status truevec_convert_extents_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_vec3f* v, size_t v_stride,
    truevec_vec3d* out, size_t out_stride, size_t count);
truevec_status truevec_convert_extents_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_vec3d* v, size_t v_stride,
    truevec_vec3f* out, size_t out_stride, size_t count);

/** Keeps min <= max. An empty box gives min +inf and max -inf. */
truevec_boxf truevec_convert_box_f32(const truevec_conversion* conversion, truevec_boxf box);
truevec_boxd truevec_convert_box_f64(const truevec_conversion* conversion, truevec_boxd box);
truevec_boxd truevec_convert_box_f32_to_f64(const truevec_conversion* conversion, truevec_boxf box);
truevec_boxf truevec_convert_box_f64_to_f32(const truevec_conversion* conversion, truevec_boxd box);
truevec_status truevec_convert_box_array_f32(
    const truevec_conversion* conversion, const truevec_boxf* box, size_t box_stride,
    truevec_boxf* out, size_t out_stride, size_t count);
truevec_status truevec_convert_box_array_f64(
    const truevec_conversion* conversion, const truevec_boxd* box, size_t box_stride,
    truevec_boxd* out, size_t out_stride, size_t count);
truevec_status truevec_convert_box_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_boxf* box, size_t box_stride,
    truevec_boxd* out, size_t out_stride, size_t count);
truevec_status truevec_convert_box_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_boxd* box, size_t box_stride,
    truevec_boxf* out, size_t out_stride, size_t count);

/** As convert_box, but with min rounded down and max up, so that it holds the exact box. */
truevec_boxf truevec_convert_box_outward_f32(
    const truevec_conversion* conversion, truevec_boxf box);
truevec_boxd truevec_convert_box_outward_f64(
    const truevec_conversion* conversion, truevec_boxd box);
truevec_boxd truevec_convert_box_outward_f32_to_f64(
    const truevec_conversion* conversion, truevec_boxf box);
truevec_boxf truevec_convert_box_outward_f64_to_f32(
    const truevec_conversion* conversion, truevec_boxd box);
truevec_status truevec_convert_box_outward_array_f32(
    const truevec_conversion* conversion, const truevec_boxf* box, size_t box_stride,
    truevec_boxf* out, size_t out_stride, size_t count);
truevec_status truevec_convert_box_outward_array_f64(
    const truevec_conversion* conversion, const truevec_boxd* box, size_t box_stride,
    truevec_boxd* out, size_t out_stride, size_t count);
truevec_status truevec_convert_box_outward_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_boxf* box, size_t box_stride,
    truevec_boxd* out, size_t out_stride, size_t count);
truevec_status truevec_convert_box_outward_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_boxd* box, size_t box_stride,
    truevec_boxf* out, size_t out_stride, size_t count);

/** Swaps b and c if handedness flips, so that the normal converts as a direction. */
truevec_trianglef truevec_convert_triangle_f32(
    const truevec_conversion* conversion, truevec_trianglef triangle);
truevec_triangled truevec_convert_triangle_f64(
    const truevec_conversion* conversion, truevec_triangled triangle);
truevec_triangled truevec_convert_triangle_f32_to_f64(
    const truevec_conversion* conversion, truevec_trianglef triangle);
truevec_trianglef truevec_convert_triangle_f64_to_f32(
    const truevec_conversion* conversion, truevec_triangled triangle);
truevec_status truevec_convert_triangle_array_f32(
    const truevec_conversion* conversion, const truevec_trianglef* triangle, size_t triangle_stride,
    truevec_trianglef* out, size_t out_stride, size_t count);
truevec_status truevec_convert_triangle_array_f64(
    const truevec_conversion* conversion, const truevec_triangled* triangle, size_t triangle_stride,
    truevec_triangled* out, size_t out_stride, size_t count);
truevec_status truevec_convert_triangle_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_trianglef* triangle, size_t triangle_stride,
    truevec_triangled* out, size_t out_stride, size_t count);
truevec_status truevec_convert_triangle_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_triangled* triangle, size_t triangle_stride,
    truevec_trianglef* out, size_t out_stride, size_t count);

/** A rotation whose world and body axes both change by P. */
truevec_quaternionf truevec_convert_quaternion_f32(
    const truevec_conversion* conversion, truevec_quaternionf q);
truevec_quaterniond truevec_convert_quaternion_f64(
    const truevec_conversion* conversion, truevec_quaterniond q);
truevec_quaterniond truevec_convert_quaternion_f32_to_f64(
    const truevec_conversion* conversion, truevec_quaternionf q);
truevec_quaternionf truevec_convert_quaternion_f64_to_f32(
    const truevec_conversion* conversion, truevec_quaterniond q);
truevec_status truevec_convert_quaternion_array_f32(
    const truevec_conversion* conversion, const truevec_quaternionf* q, size_t q_stride,
    truevec_quaternionf* out, size_t out_stride, size_t count);
truevec_status truevec_convert_quaternion_array_f64(
    const truevec_conversion* conversion, const truevec_quaterniond* q, size_t q_stride,
    truevec_quaterniond* out, size_t out_stride, size_t count);
truevec_status truevec_convert_quaternion_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_quaternionf* q, size_t q_stride,
    truevec_quaterniond* out, size_t out_stride, size_t count);
truevec_status truevec_convert_quaternion_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_quaterniond* q, size_t q_stride,
    truevec_quaternionf* out, size_t out_stride, size_t count);

/** P M P^T */
truevec_matrix3f truevec_convert_matrix_f32(
    const truevec_conversion* conversion, truevec_matrix3f m);
truevec_matrix3d truevec_convert_matrix_f64(
    const truevec_conversion* conversion, truevec_matrix3d m);
truevec_matrix3d truevec_convert_matrix_f32_to_f64(
    const truevec_conversion* conversion, truevec_matrix3f m);
truevec_matrix3f truevec_convert_matrix_f64_to_f32(
    const truevec_conversion* conversion, truevec_matrix3d m);
truevec_status truevec_convert_matrix_array_f32(
    const truevec_conversion* conversion, const truevec_matrix3f* m, size_t m_stride,
    truevec_matrix3f* out, size_t out_stride, size_t count);
truevec_status truevec_convert_matrix_array_f64(
    const truevec_conversion* conversion, const truevec_matrix3d* m, size_t m_stride,
    truevec_matrix3d* out, size_t out_stride, size_t count);
truevec_status truevec_convert_matrix_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_matrix3f* m, size_t m_stride,
    truevec_matrix3d* out, size_t out_stride, size_t count);
truevec_status truevec_convert_matrix_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_matrix3d* m, size_t m_stride,
    truevec_matrix3f* out, size_t out_stride, size_t count);

/** The matrix becomes P M P^T, and the translation (P t) k. */
truevec_transformf truevec_convert_transform_f32(
    const truevec_conversion* conversion, truevec_transformf x);
truevec_transformd truevec_convert_transform_f64(
    const truevec_conversion* conversion, truevec_transformd x);
truevec_transformd truevec_convert_transform_f32_to_f64(
    const truevec_conversion* conversion, truevec_transformf x);
truevec_transformf truevec_convert_transform_f64_to_f32(
    const truevec_conversion* conversion, truevec_transformd x);
truevec_status truevec_convert_transform_array_f32(
    const truevec_conversion* conversion, const truevec_transformf* x, size_t x_stride,
    truevec_transformf* out, size_t out_stride, size_t count);
truevec_status truevec_convert_transform_array_f64(
    const truevec_conversion* conversion, const truevec_transformd* x, size_t x_stride,
    truevec_transformd* out, size_t out_stride, size_t count);
truevec_status truevec_convert_transform_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_transformf* x, size_t x_stride,
    truevec_transformd* out, size_t out_stride, size_t count);
truevec_status truevec_convert_transform_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_transformd* x, size_t x_stride,
    truevec_transformf* out, size_t out_stride, size_t count);

/** A body-to-world rotation whose body axes change by B: the quaternion of P R B^T. It is NaN if
 * just one of the two conversions flips handedness, since no rotation does that. */
truevec_quaternionf truevec_convert_attitude_f32(
    const truevec_conversion* conversion, const truevec_conversion* body, truevec_quaternionf q);
truevec_quaterniond truevec_convert_attitude_f64(
    const truevec_conversion* conversion, const truevec_conversion* body, truevec_quaterniond q);
truevec_quaterniond truevec_convert_attitude_f32_to_f64(
    const truevec_conversion* conversion, const truevec_conversion* body, truevec_quaternionf q);
truevec_quaternionf truevec_convert_attitude_f64_to_f32(
    const truevec_conversion* conversion, const truevec_conversion* body, truevec_quaterniond q);
truevec_status truevec_convert_attitude_array_f32(
    const truevec_conversion* conversion, const truevec_conversion* body,
    const truevec_quaternionf* q, size_t q_stride, truevec_quaternionf* out, size_t out_stride,
    size_t count);
truevec_status truevec_convert_attitude_array_f64(
    const truevec_conversion* conversion, const truevec_conversion* body,
    const truevec_quaterniond* q, size_t q_stride, truevec_quaterniond* out, size_t out_stride,
    size_t count);
truevec_status truevec_convert_attitude_array_f32_to_f64(
    const truevec_conversion* conversion, const truevec_conversion* body,
    const truevec_quaternionf* q, size_t q_stride, truevec_quaterniond* out, size_t out_stride,
    size_t count);
truevec_status truevec_convert_attitude_array_f64_to_f32(
    const truevec_conversion* conversion, const truevec_conversion* body,
    const truevec_quaterniond* q, size_t q_stride, truevec_quaternionf* out, size_t out_stride,
    size_t count);

/* clang-format on */
#endif
