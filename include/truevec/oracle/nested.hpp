// The whole oracle, in which qualified calls nest too: `oracle::dot(oracle::cross(a, b), c)`.
//
// This overloads each operation's name, so `&oracle::dot` then needs a pointer type to choose by.
// That is why <truevec/oracle.hpp> leaves it out. A call that compiles there means the same here.
#pragma once

#include <truevec/oracle.hpp>

#define TRUEVEC_OVERLOADS                                                                          \
  overloads::add, overloads::subtract, overloads::negate, overloads::scale, overloads::add_scaled, \
      overloads::lerp, overloads::dot, overloads::cross, overloads::triple,                        \
      overloads::length_squared, overloads::length, overloads::distance_squared,                   \
      overloads::distance, overloads::normalize, overloads::reflect, overloads::reflect_scaled,    \
      overloads::project, overloads::projection_length, overloads::cos_angle, overloads::angle,    \
      overloads::triangle_normal, overloads::is_valid, overloads::is_normalized,                   \
      overloads::nearly_equal, overloads::within_cone, overloads::divide, overloads::direction,    \
      overloads::reject, overloads::signed_angle, overloads::triangle_area,                        \
      overloads::barycentric, overloads::tetrahedron_volume, overloads::orientation,               \
      overloads::in_sphere, overloads::rotate, overloads::quaternion_product,                      \
      overloads::quaternion_normalize, overloads::quaternion_inverse, overloads::quaternion_angle, \
      overloads::quaternion_to_matrix, overloads::matrix_to_quaternion,                            \
      overloads::from_axis_angle, overloads::rotation_between, overloads::nlerp,                   \
      overloads::transform_vector, overloads::transform_normal, overloads::transform_point,        \
      overloads::inverse_transform_point, overloads::transform_box_outward,                        \
      overloads::matrix_product, overloads::matrix_inverse, overloads::transform_product,          \
      overloads::transform_inverse, overloads::matrix4_product, overloads::matrix4_inverse,        \
      overloads::matrix4_determinant, overloads::project_point, overloads::sum, overloads::mean,   \
      overloads::sum_of_products, overloads::mesh_area, overloads::mesh_volume,                    \
      overloads::mesh_centroid

namespace truevec::oracle {

using TRUEVEC_OVERLOADS, overloads::select;

namespace f64 {

using TRUEVEC_OVERLOADS;

}  // namespace f64
}  // namespace truevec::oracle

#undef TRUEVEC_OVERLOADS
