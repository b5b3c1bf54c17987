// The catalogue's frame conversions.
#include <truevec/truevec.hpp>

#include "conformance/catalogue/conversion_row.hpp"
#include "conformance/catalogue/rows.hpp"

namespace truevec::conformance {
namespace {

using enum textbook::Steps;

template <class Out, class In>
std::vector<Operation> rows_in_formats() {
  using Row = ConversionRow<Out, In>;
  return {
      Row::template make<In>(
          {"convert_distance", "s", oracle::convert_distance, kScale},
          [](Conversions c, const auto&... in) { return convert_distance<Out>(c.world, in...); }),
      Row::template make<In>(
          {"convert_area", "s", oracle::convert_area, kArea},
          [](Conversions c, const auto&... in) { return convert_area<Out>(c.world, in...); }),
      Row::template make_with_array<Vec3>(
          {"convert_position", "v", oracle::convert_position, kScale},
          [](Conversions c, const auto&... in) { return convert_position<Out>(c.world, in...); },
          [](const auto&... args) { return convert_position(args...); }),
      Row::template make<Vec3<In>, Vec3<In>>(
          {"convert_to_local", "v origin", oracle::convert_to_local, kToLocal},
          [](Conversions c, const auto&... in) { return convert_to_local<Out>(c.world, in...); }),
      Row::template make<Vec3<In>, Vec3<In>>(
          {"convert_to_world", "v origin", oracle::convert_to_world, kToWorld},
          [](Conversions c, const auto&... in) { return convert_to_world<Out>(c.world, in...); }),
      Row::template make_with_array<Vec3>(
          {"convert_direction", "v", oracle::convert_direction, kMove},
          [](Conversions c, const auto&... in) { return convert_direction<Out>(c.world, in...); },
          [](const auto&... args) { return convert_direction(args...); }),
      Row::template make<Vec3<In>>(
          {"convert_axial", "v", oracle::convert_axial, kMove},
          [](Conversions c, const auto&... in) { return convert_axial<Out>(c.world, in...); }),
      Row::template make<Vec3<In>>(
          {"convert_extents", "v", oracle::convert_extents, kScale},
          [](Conversions c, const auto&... in) { return convert_extents<Out>(c.world, in...); }),
      Row::template make_with_array<Box>(
          {"convert_box", "min,max", oracle::convert_box, kBox},
          [](Conversions c, const auto&... in) { return convert_box<Out>(c.world, in...); },
          [](const auto&... args) { return convert_box(args...); }),
      Row::template make_with_array<Box>(
          {"convert_box_outward", "min,max", oracle::convert_box, kOutwardBox},
          [](Conversions c, const auto&... in) { return convert_box_outward<Out>(c.world, in...); },
          [](const auto&... args) { return convert_box_outward(args...); }),
      Row::template make_with_array<Triangle>(
          {"convert_triangle", "a,b,c", oracle::convert_triangle, kScale},
          [](Conversions c, const auto&... in) { return convert_triangle<Out>(c.world, in...); },
          [](const auto&... args) { return convert_triangle(args...); }),
      Row::template make<Quaternion<In>>(
          {"convert_quaternion", "x,y,z,w", oracle::convert_quaternion, kMove},
          [](Conversions c, const auto&... in) { return convert_quaternion<Out>(c.world, in...); }),
      Row::template make<Matrix3<In>>(
          {"convert_matrix", "columns", oracle::convert_matrix, kMove},
          [](Conversions c, const auto&... in) { return convert_matrix<Out>(c.world, in...); }),
      Row::template make<Transform<In>>(
          {"convert_transform", "columns,translation", oracle::convert_transform, kTransform},
          [](Conversions c, const auto&... in) { return convert_transform<Out>(c.world, in...); }),
      Row::template make<Quaternion<In>>(
          {"convert_attitude", "x,y,z,w", oracle::convert_attitude, kAttitude, 4},
          [](Conversions c, const auto&... in) {
            return convert_attitude<Out>(c.world, c.body, in...);
          }),
  };
}

}  // namespace

std::vector<Operation> conversion_rows() {
  const std::array by_format{rows_in_formats<float, float>(), rows_in_formats<double, double>(),
                             rows_in_formats<float, double>(), rows_in_formats<double, float>()};
  std::vector<Operation> rows;
  for (std::size_t i = 0; i < by_format[0].size(); ++i) {
    for (const std::vector<Operation>& in_one_format : by_format) rows.push_back(in_one_format[i]);
  }
  return rows;
}

}  // namespace truevec::conformance
