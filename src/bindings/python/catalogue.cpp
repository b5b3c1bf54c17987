// The table of C's array forms, with the shapes that their prototypes give.
#include <array>
#include <string_view>

#include "bindings/c/types.hpp"
#include "bindings/python/module.hpp"
#include "formula/form.hpp"

namespace truevec::bindings {
namespace {

// An argument of a C function.
struct Word {
  template <class T>
  operator T*() const {
    return static_cast<T*>(pointer);
  }
  operator size_t() const { return number; }

  void* pointer;
  size_t number;
};

// Five inputs and the output with their strides, and the count. Conversions have fewer.
using Words = std::array<Word, 13>;
using ArrayForm = truevec_status (*)(const Words&);

template <auto Function>
truevec_status call(const Words& words) {
  using Parameters = typename formula::Signature<decltype(Function)>::Arguments;
  return [&]<size_t... I>(std::index_sequence<I...>) { return Function(std::get<I>(words)...); }
  (std::make_index_sequence<std::tuple_size_v<Parameters>>());
}

template <class CType>
constexpr const char* kShapeOf = Twin<CType>::kShape;
template <>
constexpr const char* kShapeOf<const truevec_conversion*> = "conversion";

// Those of the parameters, and then that of the result.
template <class Result, class... Parameters>
std::vector<std::string> shapes_of(Result (* /*single_form*/)(Parameters...)) {
  return {kShapeOf<Parameters>..., kShapeOf<Result>};
}

struct Operation {
  void run(const std::vector<truevec_conversion*>& conversions, const Buffers& inputs,
           const Buffers& outputs, bool reads_doubles, bool narrows) const {
    const ArrayForm form = narrows ? doubles_to_floats : reads_doubles ? doubles : floats;
    truevec_status status = TRUEVEC_OK;
    const auto kernel = [&](std::span<const Run> runs, size_t count) {
      Words words{};
      Word* next = words.data();
      for (truevec_conversion* conversion : conversions) *next++ = {conversion, 0};
      for (const Run& run : runs) *next++ = {run.first, 0}, *next++ = {nullptr, run.stride};
      *next = {nullptr, count};
      if (status == TRUEVEC_OK) status = form(words);
    };
    run_kernel(inputs, outputs, reads_doubles, shapes.back() == "sign", kernel);
    raise_unless_ok(status);
  }

  std::string name;
  std::vector<std::string> shapes;
  ArrayForm floats, doubles, doubles_to_floats;
};

std::vector<Operation> catalogue() {
  return {
#define TRUEVEC_ROW(name, doubles_to_floats)                                 \
  {#name, shapes_of(truevec_##name##_f32), call<truevec_##name##_array_f32>, \
   call<truevec_##name##_array_f64>, doubles_to_floats},
#define TRUEVEC_OPERATION(name, ...) TRUEVEC_ROW(name, nullptr)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_FORMULA TRUEVEC_OPERATION
#define TRUEVEC_COMPOSED TRUEVEC_OPERATION
#include "formula/operations.def"
#define TRUEVEC_CONVERSION(name, ...) TRUEVEC_ROW(name, call<truevec_##name##_array_f64_to_f32>)
#include "bindings/conversions.def"
#undef TRUEVEC_ROW
  };
}

}  // namespace

void define_catalogue(py::module_& module) {
  py::class_<Operation>(module, "Operation")
      .def_readonly("name", &Operation::name)
      .def_readonly("shapes", &Operation::shapes)
      .def("run", &Operation::run);
  module.def("catalogue", catalogue);
}

}  // namespace truevec::bindings
