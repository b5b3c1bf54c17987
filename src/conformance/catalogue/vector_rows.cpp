// The catalogue's vector operations.
#include <truevec/oracle/operations.hpp>
#include <truevec/truevec.hpp>

#include "conformance/catalogue/rows.hpp"
#include "conformance/catalogue/vector_row.hpp"
#include "conformance/generate/ties.hpp"
#include "conformance/judge/textbook.hpp"

namespace truevec::conformance {

std::vector<Operation> vector_rows() {
  return {
      Row<Vec3f(Vec3f, Vec3f)>::make("add", "a b", add, add, oracle::add, textbook::add,
                                     {.near_tie = ties::add, .takes_points = true}),
      Row<Vec3f(Vec3f, Vec3f)>::make("subtract", "a b", subtract, subtract, oracle::subtract,
                                     textbook::subtract,
                                     {.near_tie = ties::add, .takes_points = true}),
      Row<Vec3f(Vec3f)>::make("negate", "v", negate, negate, oracle::negate, textbook::negate,
                              {.near_tie = ties::scale}),
      Row<Vec3f(Vec3f, float)>::make("scale", "v s", scale, scale, oracle::scale, textbook::scale,
                                     {.near_tie = ties::scale}),
      Row<Vec3f(Vec3f, Vec3f, float)>::make("add_scaled", "a b s", add_scaled, add_scaled,
                                            oracle::add_scaled, textbook::add_scaled,
                                            {.near_tie = ties::add_scaled, .takes_points = true}),
      Row<Vec3f(Vec3f, Vec3f, float)>::make("lerp", "a b t", lerp, lerp, oracle::lerp,
                                            textbook::lerp,
                                            {.near_tie = ties::lerp, .takes_points = true}),
      Row<float(Vec3f, Vec3f)>::make("dot", "a b", dot, dot, oracle::dot, textbook::dot,
                                     {.near_tie = ties::dot, .steerable = true}),
      Row<Vec3f(Vec3f, Vec3f)>::make("cross", "a b", cross, cross, oracle::cross, textbook::cross,
                                     {.near_tie = ties::cross}),
      Row<float(Vec3f, Vec3f, Vec3f)>::make("triple", "a b c", triple, triple, oracle::triple,
                                            textbook::triple,
                                            {.near_tie = ties::triple, .steerable = true}),
      Row<float(Vec3f)>::make("length_squared", "v", length_squared, length_squared,
                              oracle::length_squared, textbook::length_squared,
                              {.near_tie = ties::length_squared}),
      Row<float(Vec3f)>::make("length", "v", length, length, oracle::length, textbook::length,
                              {.near_tie = ties::length}),
      Row<float(Vec3f, Vec3f)>::make(
          "distance_squared", "a b", distance_squared, distance_squared, oracle::distance_squared,
          textbook::distance_squared,
          {.near_tie = ties::distance_squared, .takes_points = true, .steerable = true}),
      Row<float(Vec3f, Vec3f)>::make(
          "distance", "a b", distance, distance, oracle::distance, textbook::distance,
          {.near_tie = ties::distance, .takes_points = true, .steerable = true}),
      Row<Vec3f(Vec3f)>::make("normalize", "v", normalize, normalize, oracle::normalize,
                              textbook::normalize, {.near_tie = ties::normalize}),
      Row<Vec3f(Vec3f, Vec3f)>::make("reflect", "v n", reflect, reflect, oracle::reflect,
                                     textbook::reflect,
                                     {.near_tie = ties::reflect, .steerable = true}),
      Row<Vec3f(Vec3f, Vec3f, float)>::make(
          "reflect_scaled", "v n s", reflect_scaled, reflect_scaled, oracle::reflect_scaled,
          textbook::reflect_scaled, {.near_tie = ties::reflect_scaled, .steerable = true}),
      Row<Vec3f(Vec3f, Vec3f)>::make("project", "v n", project, project, oracle::project,
                                     textbook::project,
                                     {.near_tie = ties::project, .steerable = true}),
      Row<float(Vec3f, Vec3f)>::make("projection_length", "v n", projection_length,
                                     projection_length, oracle::projection_length,
                                     textbook::projection_length,
                                     {.near_tie = ties::projection_length, .steerable = true}),
      Row<float(Vec3f, Vec3f)>::make("cos_angle", "a b", cos_angle, cos_angle, oracle::cos_angle,
                                     textbook::cos_angle,
                                     {.near_tie = ties::cos_angle, .steerable = true}),
      Row<float(Vec3f, Vec3f)>::make("angle", "a b", angle, angle, oracle::angle, textbook::angle,
                                     {.near_tie = ties::angle, .steerable = true}),
      Row<Vec3f(Vec3f, Vec3f, Vec3f)>::make(
          "triangle_normal", "a b c", triangle_normal, triangle_normal, oracle::triangle_normal,
          textbook::triangle_normal,
          {.near_tie = ties::triangle_normal, .takes_points = true, .steerable = true}),
      Row<bool(Vec3f)>::make("is_valid", "v", is_valid, nullptr, oracle::is_valid,
                             textbook::is_valid, {.near_tie = ties::scale}),
      Row<bool(Vec3f, float)>::make("is_normalized", "v tolerance", is_normalized, nullptr,
                                    oracle::is_normalized, textbook::is_normalized,
                                    {.near_tie = ties::is_normalized}),
      Row<bool(Vec3f, Vec3f, float)>::make("nearly_equal", "a b tolerance", nearly_equal, nullptr,
                                           oracle::nearly_equal, textbook::nearly_equal,
                                           {.near_tie = ties::nearly_equal, .takes_points = true}),
      Row<bool(Vec3f, Vec3f, float)>::make("within_cone", "a b min_cosine", within_cone, nullptr,
                                           oracle::within_cone, textbook::within_cone,
                                           {.near_tie = ties::within_cone}),
  };
}

}  // namespace truevec::conformance
