#include "forms.hpp"

#include <span>
#include <utility>

#include <truevec/truevec.hpp>

namespace truevec::matrix {
namespace {

template <class T>
const T& one(const std::byte* bytes) {
  return *reinterpret_cast<const T*>(bytes);
}

template <class T>
auto many(const std::byte* bytes, std::size_t count) {
  if constexpr (std::is_floating_point_v<T>) {
    return one<T>(bytes);
  } else {
    return std::span(reinterpret_cast<const T*>(bytes), count);
  }
}

// `Function` takes the conversions, the Args and perhaps an output.
template <class Function, class... Args>
struct Caller {
  using Result = std::invoke_result_t<Function, const Conversion*, Args...>;
  using Indices = std::index_sequence_for<Args...>;

  static void single(const Call& call) {
    [&]<std::size_t... I>(std::index_sequence<I...>) {
      *reinterpret_cast<Result*>(call.results) =
          Function()(call.conversions, one<Args>(call.arguments[I])...);
    }
    (Indices());
  }

  static Status array(const Call& call) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return Function()(call.conversions, many<Args>(call.arguments[I], call.count)...,
                        std::span(reinterpret_cast<Result*>(call.results), call.count));
    }
    (Indices());
  }
};

template <class... Args, class Function>
Forms single_form(std::size_t frame_count, Function /*function*/) {
  using Single = Caller<Function, Args...>;
  return {frame_count, {sizeof(Args)...}, sizeof(typename Single::Result), Single::single, nullptr};
}

template <class... Args, class Function>
Forms both_forms(std::size_t frame_count, Function function) {
  Forms forms = single_form<Args...>(frame_count, function);
  forms.array = Caller<Function, Args...>::array;
  return forms;
}

// An array form takes its result's type from the output.
#define TRUEVEC_CONVERSION(which, name, ...)                                      \
  all[#name + marks] = which<__VA_ARGS__>(2, [](const Conversion* c, auto... a) { \
    if constexpr ((std::ranges::range<decltype(a)> && ...)) {                     \
      return name(*c, a...);                                                      \
    } else {                                                                      \
      return name<Out>(*c, a...);                                                 \
    }                                                                             \
  })

#define TRUEVEC_OPERATION(which, name, ...) \
  all[#name] = which<__VA_ARGS__>(0, [](const Conversion*, auto... a) { return name(a...); })

template <class In, class Out>
void add_conversions(std::map<std::string, Forms>& all, const std::string& marks) {
  TRUEVEC_CONVERSION(single_form, convert_distance, In);
  TRUEVEC_CONVERSION(single_form, convert_area, In);
  TRUEVEC_CONVERSION(both_forms, convert_position, Vec3<In>);
  TRUEVEC_CONVERSION(single_form, convert_to_local, Vec3<In>, Vec3<In>);
  TRUEVEC_CONVERSION(single_form, convert_to_world, Vec3<In>, Vec3<In>);
  TRUEVEC_CONVERSION(both_forms, convert_direction, Vec3<In>);
  TRUEVEC_CONVERSION(single_form, convert_axial, Vec3<In>);
  TRUEVEC_CONVERSION(single_form, convert_extents, Vec3<In>);
  TRUEVEC_CONVERSION(both_forms, convert_box, Box<In>);
  TRUEVEC_CONVERSION(both_forms, convert_box_outward, Box<In>);
  TRUEVEC_CONVERSION(both_forms, convert_triangle, Triangle<In>);
  TRUEVEC_CONVERSION(single_form, convert_quaternion, Quaternion<In>);
  TRUEVEC_CONVERSION(single_form, convert_matrix, Matrix3<In>);
  TRUEVEC_CONVERSION(single_form, convert_transform, Transform<In>);
  all["convert_attitude" + marks] = single_form<Quaternion<In>>(
      4, [](const Conversion* c, auto q) { return convert_attitude<Out>(c[0], c[1], q); });
}

}  // namespace

std::map<std::string, Forms> all_forms() {
  std::map<std::string, Forms> all;
  TRUEVEC_OPERATION(both_forms, add, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, subtract, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, negate, Vec3f);
  TRUEVEC_OPERATION(both_forms, scale, Vec3f, float);
  TRUEVEC_OPERATION(both_forms, add_scaled, Vec3f, Vec3f, float);
  TRUEVEC_OPERATION(both_forms, lerp, Vec3f, Vec3f, float);
  TRUEVEC_OPERATION(both_forms, dot, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, cross, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, triple, Vec3f, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, length_squared, Vec3f);
  TRUEVEC_OPERATION(both_forms, length, Vec3f);
  TRUEVEC_OPERATION(both_forms, distance_squared, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, distance, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, normalize, Vec3f);
  TRUEVEC_OPERATION(both_forms, reflect, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, reflect_scaled, Vec3f, Vec3f, float);
  TRUEVEC_OPERATION(both_forms, project, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, projection_length, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, cos_angle, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, angle, Vec3f, Vec3f);
  TRUEVEC_OPERATION(both_forms, triangle_normal, Vec3f, Vec3f, Vec3f);
  TRUEVEC_OPERATION(single_form, is_valid, Vec3f);
  TRUEVEC_OPERATION(single_form, is_normalized, Vec3f, float);
  TRUEVEC_OPERATION(single_form, nearly_equal, Vec3f, Vec3f, float);
  TRUEVEC_OPERATION(single_form, within_cone, Vec3f, Vec3f, float);
  add_conversions<float, float>(all, "");
  add_conversions<float, double>(all, ":f32:f64");
  add_conversions<double, float>(all, ":f64:f32");
  add_conversions<double, double>(all, ":f64");
  return all;
}

}  // namespace truevec::matrix
