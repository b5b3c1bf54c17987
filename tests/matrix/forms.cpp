#include "forms.hpp"

#include <span>
#include <stdexcept>
#include <utility>

#include <truevec/truevec.hpp>

namespace truevec::matrix {
namespace {

template <class T>
const T& one(const std::byte* bytes) {
  return *reinterpret_cast<const T*>(bytes);
}

enum class Scalars { kOne, kAnArray };

template <class T, Scalars Taken>
auto many(const std::byte* bytes, std::size_t count) {
  if constexpr (std::is_floating_point_v<T> && Taken == Scalars::kOne) {
    return one<T>(bytes);
  } else {
    return std::span(reinterpret_cast<const T*>(bytes), count);
  }
}

// `Function` takes the conversions, the Args and perhaps an output.
template <class Function, class Result, class... Args>
struct Caller {
  using Indices = std::index_sequence_for<Args...>;

  static void single(const Call& call) {
    [&]<std::size_t... I>(std::index_sequence<I...>) {
      *reinterpret_cast<Result*>(call.results) =
          Function()(call.conversions, one<Args>(call.arguments[I])...);
    }
    (Indices());
  }

  template <Scalars Taken>
  static Status array(const Call& call) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return Function()(call.conversions, many<Args, Taken>(call.arguments[I], call.count)...,
                        std::span(reinterpret_cast<Result*>(call.results), call.count));
    }
    (Indices());
  }
};

template <class... Args, class Function>
Forms single_form(std::size_t frame_count, Function /*function*/) {
  using Result = std::invoke_result_t<Function, const Conversion*, Args...>;
  return {.frame_count = frame_count,
          .argument_sizes = {sizeof(Args)...},
          .result_size = sizeof(Result),
          .single = Caller<Function, Result, Args...>::single,
          .returns_sign = std::is_same_v<Result, Sign>};
}

template <class... Args, class Single, class Array>
Forms two_forms(std::size_t frame_count, Single single, Array /*array*/) {
  using ArrayCaller =
      Caller<Array, std::invoke_result_t<Single, const Conversion*, Args...>, Args...>;
  Forms forms = single_form<Args...>(frame_count, single);
  forms.array = ArrayCaller::template array<Scalars::kOne>;
  if constexpr ((std::is_floating_point_v<Args> || ...))
    forms.array_of_scalars = ArrayCaller::template array<Scalars::kAnArray>;
  return forms;
}

template <class... Args, class Function>
Forms both_forms(std::size_t frame_count, Function function) {
  return two_forms<Args...>(frame_count, function, function);
}

// The same shape as a parameter of the function in f64, made of Floats.
template <class Float, class Scalar>
struct MadeOf {
  using Type = Float;
};
template <class Float, template <class> class Shape>
struct MadeOf<Float, Shape<double>> {
  using Type = Shape<Float>;
};

// The function in f64 has no overloads, so its type gives the signature.
template <class Float, class Result, class... Args, class Single, class Array>
Forms vector_forms(Result (* /*in_doubles*/)(Args...), Single single, Array array) {
  return two_forms<typename MadeOf<Float, Args>::Type...>(0, single, array);
}

template <class Float, class Result, Status (*Function)(Vec3Input<Float>, SingleOutput<Result>)>
Forms list_form() {
  const auto whole = [](const Call& call) {
    if (Function(many<Vec3<Float>, Scalars::kOne>(call.arguments[0], call.count),
                 *reinterpret_cast<Result*>(call.results)) != Status::ok)
      throw std::runtime_error("a list was refused");
  };
  return {.frame_count = 0,
          .argument_sizes = {sizeof(Vec3<Float>)},
          .result_size = sizeof(Result),
          .single = whole,
          .takes_list = true};
}

template <class Float>
void add_lists(std::map<std::string, Forms>& all, const std::string& marks) {
  all["sum" + marks] = list_form<Float, Vec3<Float>, sum<>>();
  all["mean" + marks] = list_form<Float, Vec3<Float>, mean<>>();
  all["mesh_area" + marks] = list_form<Float, Float, mesh_area<>>();
  all["mesh_volume" + marks] = list_form<Float, Float, mesh_volume<>>();
  all["mesh_centroid" + marks] = list_form<Float, Vec3<Float>, mesh_centroid<>>();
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

#define TRUEVEC_CALL(name) [](const Conversion*, auto... a) { return name(a...); }
#define TRUEVEC_FORMS(Float, name, marks, single_name, array_name) \
  all[#name marks] =                                               \
      vector_forms<Float>(f64::name, TRUEVEC_CALL(single_name), TRUEVEC_CALL(array_name));

void add_vector_operations(std::map<std::string, Forms>& all) {
#define TRUEVEC_OPERATION(name, ...) \
  TRUEVEC_FORMS(float, name, "", name, name) TRUEVEC_FORMS(double, name, ":f64", name, name)
#define TRUEVEC_PREDICATE(name, ...)                \
  TRUEVEC_FORMS(float, name, "", name, each_##name) \
  TRUEVEC_FORMS(double, name, ":f64", f64::name, each_##name)
#define TRUEVEC_FORMULA TRUEVEC_OPERATION
#define TRUEVEC_COMPOSED TRUEVEC_OPERATION
#include "../../src/formula/operations.def"
}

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
  add_vector_operations(all);
  add_lists<float>(all, "");
  add_lists<double>(all, ":f64");
  add_conversions<float, float>(all, "");
  add_conversions<float, double>(all, ":f32:f64");
  add_conversions<double, float>(all, ":f64:f32");
  add_conversions<double, double>(all, ":f64");
  return all;
}

}  // namespace truevec::matrix
