/* A C99 program. It checks what the golden files cannot: frames, errors and overlaps. */
#include <stdio.h>
#include <string.h>

#include <truevec/truevec.h>

static int failures;

#define CHECK(condition) (failures += !(condition) && printf("line %d fails\n", __LINE__))
#define FAILS(call, status, words) CHECK((call) == (status) && strstr(truevec_last_error(), words))

static void check_arrays(void) {
  const truevec_vec3f ones = {1, 1, 1};
  truevec_vec3f vs[3] = {{1, 1e8f, -1e8f}, {0, 3, 4}, {1, 2, 2}};
  float dots[3] = {0};
  const size_t step = sizeof *vs;
  CHECK(truevec_dot_f32(vs[0], ones) == 1);
  CHECK(truevec_dot_array_f32(NULL, 0, NULL, 0, NULL, 0, 0) == TRUEVEC_OK);
  FAILS(truevec_dot_array_f32(vs, step, NULL, 0, dots, 4, 3), TRUEVEC_NULL_POINTER,
        "truevec_dot_array_f32: b is null");
  FAILS(truevec_dot_array_f32(vs, 1, &ones, 0, dots, 4, 3), TRUEVEC_BAD_STRIDE, "a has a stride");
  FAILS(truevec_dot_array_f32(vs, step, &ones, 0, dots, 0, 3), TRUEVEC_BAD_STRIDE, "out has");
  FAILS(truevec_length_array_f32(vs + 2, 0 - step, dots, 4, 3), TRUEVEC_BAD_STRIDE, "negative");
  FAILS(truevec_negate_array_f32(vs, step, vs + 1, step, 2), TRUEVEC_PARTIAL_OVERLAP, "overwrite");
  CHECK(dots[0] == 0 && vs[1].y == 3);
  CHECK(truevec_add_array_f32(vs + 1, step, vs + 1, 0, vs + 1, step, 2) == TRUEVEC_OK);
  CHECK(vs[1].y == 6 && vs[2].y == 5);
  CHECK(strcmp(truevec_status_text(-1), "unknown status") == 0);
}

static void check_frames(void) {
  truevec_frame frame;
  truevec_conversion* to_gltf = NULL;
  truevec_vec3d vs[3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
  uint16_t indices[3] = {0, 1, 2};
  const size_t step = sizeof *vs;
  CHECK(truevec_frame_parse("+x-z+y:100", &frame) == TRUEVEC_OK);
  CHECK(frame.right == 1 && frame.front == -3 && frame.up == 2 && frame.is_right_handed);
  CHECK(frame.odd_numerator == 25 && frame.odd_denominator == 1 && frame.exponent == 2);
  CHECK(strcmp(frame.token, "+x-z+y:100") == 0);
  CHECK(strcmp(truevec_preset_name(1), "unity") == 0 && truevec_preset_name(1000) == NULL);
  FAILS(truevec_conversion_create("unity", "nowhere", &to_gltf), TRUEVEC_BAD_FRAME, "nowhere");
  FAILS(truevec_conversion_create(NULL, "gltf", &to_gltf), TRUEVEC_NULL_POINTER, "from is null");
  FAILS(truevec_convert_axial_array_f64(to_gltf, vs, step, vs, step, 3), TRUEVEC_NULL_POINTER,
        "conversion");

  CHECK(truevec_conversion_create("unity", "gltf", &to_gltf) == TRUEVEC_OK);
  FAILS(truevec_convert_axial_array_f64(to_gltf, vs, step, vs + 1, step, 2),
        TRUEVEC_PARTIAL_OVERLAP, "overwrite");
  CHECK(truevec_convert_to_local_array_f64(to_gltf, vs, step, vs, 0, vs, step, 3) == TRUEVEC_OK);
  CHECK(vs[2].x == -6 && vs[2].y == 6);
  FAILS(truevec_convert_winding(to_gltf, indices, 3, 3), TRUEVEC_BAD_INDEX_SIZE, "1, 2, 4 or 8");
  FAILS(truevec_convert_winding(to_gltf, indices, 2, 2), TRUEVEC_INCOMPLETE_TRIANGLE, "three");
  CHECK(truevec_convert_winding(to_gltf, indices, sizeof *indices, 3) == TRUEVEC_OK);
  CHECK(truevec_conversion_flips_handedness(to_gltf) && indices[1] == 2 && indices[2] == 1);
  truevec_conversion_destroy(to_gltf);
}

static void check_sums(void) {
  const truevec_vec3f corners[3] = {{0, 0, 0}, {2, 0, 0}, {0, 3, 0}};
  const int32_t wrong[3] = {0, 1, -1};
  const truevec_indices indices = {wrong, sizeof *wrong, 3};
  const double factors[2] = {1e200, -1e200};
  truevec_accumulator total = {{0}};
  float area = -1;
  FAILS(truevec_mesh_area_f32(corners, sizeof *corners, 3, &indices, &area),
        TRUEVEC_INDEX_OUT_OF_RANGE, "number of vertices");
  FAILS(truevec_mesh_area_f32(corners, sizeof *corners, 3, NULL, NULL), TRUEVEC_NULL_POINTER,
        "out");
  FAILS(truevec_mesh_area_f32(corners, 0, 3, NULL, &area), TRUEVEC_BAD_STRIDE, "vertices has");
  CHECK(area == -1);
  CHECK(truevec_sum_f32(&corners[2].y, 0, 1000, &area) == TRUEVEC_OK && area == 3000);

  truevec_accumulator_add_f32(&total, 1);
  truevec_accumulator_add_product_f64(&total, 2, 3);
  CHECK(truevec_accumulator_add_product_array_f64(&total, factors, 8, factors, 0, 2) == TRUEVEC_OK);
  truevec_accumulator_merge(&total, &total);
  CHECK(truevec_accumulator_rounded_f64(&total) == 14);
}

int main(void) {
  check_arrays();
  check_frames();
  check_sums();
  return failures != 0;
}
