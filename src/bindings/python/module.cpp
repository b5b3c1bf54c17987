#include "bindings/python/module.hpp"

#include <cstring>
#include <string_view>

#include "bindings/c/types.hpp"

namespace truevec::bindings {
namespace {

Format format_of(const py::buffer_info& buffer) {
  return buffer.itemsize == 1               ? Format::kTruth
         : buffer.itemsize == sizeof(float) ? Format::kFloat
                                            : Format::kDouble;
}

void define_frames(py::module_& module) {
  py::class_<truevec_frame>(module, "Frame")
      .def(py::init([](const std::string& name) {
        truevec_frame frame;
        raise_unless_ok(truevec_frame_parse(name.c_str(), &frame));
        return frame;
      }))
      .def_readonly("is_right_handed", &truevec_frame::is_right_handed)
      .def_readonly("odd_numerator", &truevec_frame::odd_numerator)
      .def_readonly("odd_denominator", &truevec_frame::odd_denominator)
      .def_readonly("exponent", &truevec_frame::exponent)
      .def_readonly("token", &truevec_frame::token);
  py::class_<truevec_conversion>(module, "Conversion")
      .def(py::init([](const std::string& from, const std::string& to) {
        return truevec_conversion(Frame(from), Frame(to));
      }));
  module.def("preset_name", truevec_preset_name);
}

// NumPy's own cast would lose subnormals in a process that flushes them.
void widen(const py::buffer& floats, const py::buffer& doubles) {
  const auto copy = [](std::span<const Run> runs, size_t count) {
    for (size_t i = 0; i < count; ++i)
      std::memcpy(runs[1].first + i * runs[1].stride, runs[0].first + i * runs[0].stride,
                  sizeof(double));
  };
  run_kernel({{floats, 0}}, {{doubles, 0}}, /*reads_doubles=*/true, /*writes_signs=*/false, copy);
}

}  // namespace

void run_kernel(const Buffers& inputs, const Buffers& outputs, bool reads_doubles,
                bool writes_signs, const Kernel& kernel) {
  std::vector<py::buffer_info> held;
  std::vector<Array> arrays;
  held.reserve(inputs.size() + outputs.size());
  for (const Buffers* side : {&inputs, &outputs}) {
    for (const auto& [buffer, element_axes] : *side) {
      const py::buffer_info& view = held.emplace_back(buffer.request(side == &outputs));
      const Format read = reads_doubles ? Format::kDouble : Format::kFloat;
      const Format written = writes_signs ? Format::kSign : format_of(view);
      arrays.push_back({static_cast<std::byte*>(view.ptr), view.shape, view.strides, element_axes,
                        format_of(view), side == &inputs ? read : written});
    }
  }
  const py::gil_scoped_release unlocked;
  broadcast(std::span(arrays).first(inputs.size()), std::span(arrays).last(outputs.size()), kernel);
}

void raise_unless_ok(truevec_status status) {
  if (status == TRUEVEC_OK) return;
  const std::string_view message = truevec_last_error();
  throw py::value_error(std::string(message.substr(message.find(' ') + 1)));
}

}  // namespace truevec::bindings

PYBIND11_MODULE(_core, module) {  // NOLINT: the macro's names and style are pybind11's.
  using namespace truevec::bindings;
  module.def("version", truevec_version);
  module.def("simd_target", truevec_simd_target);
  module.def("widen", widen);
  define_frames(module);
  define_catalogue(module);
  define_formulas(module);
  define_sums(module);
}
