// Symbols, and the formulas that are recorded on them.
#include <pybind11/functional.h>

#include <truevec/formula.hpp>

#include "bindings/c/errors.hpp"
#include "bindings/python/module.hpp"

namespace truevec::bindings {
namespace {

using symbolic::Condition, symbolic::FlatFormula;

void run_formula(const FlatFormula& formula, const Buffers& inputs, const Buffers& outputs,
                 bool in_doubles) {
  Status status = Status::ok;
  std::vector<detail::AnyArray> arrays;
  arrays.reserve(inputs.size() + outputs.size());
  const auto kernel = [&](std::span<const Run> runs, size_t count) {
    arrays.clear();
    for (const auto& [first, stride, size] : runs) {
      arrays.emplace_back(stride == 0 ? detail::Region{first, 1, size, size}
                                      : detail::Region{first, count, stride, size},
                          stride == 0);
    }
    if (status != Status::ok) return;
    status = formula.evaluate(in_doubles ? sizeof(double) : sizeof(float),
                              std::span(arrays).first(inputs.size()),
                              std::span(arrays).last(outputs.size()));
  };
  run_kernel(inputs, outputs, in_doubles, /*writes_signs=*/false, kernel);
  raise_unless_ok(reported(status, "formula"));
}

}  // namespace

void define_formulas(py::module_& module) {
  using Given = const Symbol&;
  py::class_<Symbol>(module, "Symbol")
      .def_static("of_integer", [](std::int64_t number) { return Symbol(number); })
      .def_static("of_bits", [](std::uint32_t bits) { return Symbol(std::bit_cast<float>(bits)); })
      .def("add", [](Given a, Given b) { return a + b; })
      .def("subtract", [](Given a, Given b) { return a - b; })
      .def("multiply", [](Given a, Given b) { return a * b; })
      .def("divide", [](Given a, Given b) { return a / b; })
      .def("negate", [](Given a) { return -a; })
      .def("less", [](Given a, Given b) { return a < b; })
      .def("at_most", [](Given a, Given b) { return a <= b; })
      .def("equal", [](Given a, Given b) { return a == b; })
      .def("sqrt", symbolic::sqrt)
      .def("abs", symbolic::abs)
      .def("sign", symbolic::sign)
      .def("minimum", symbolic::min)
      .def("maximum", symbolic::max);
  py::class_<Condition>(module, "Condition")
      .def("opposite", [](const Condition& a) { return !a; })
      .def("both", [](const Condition& a, const Condition& b) { return a && b; })
      .def("select", [](const Condition& c, Given a, Given b) { return select(c, a, b); });
  module.def("recorded", symbolic::recorded);
  py::class_<FlatFormula>(module, "Formula")
      .def(py::init<size_t, const FlatFormula::Function&>())
      .def("replayed", &FlatFormula::replayed)
      .def("run", run_formula);
}

}  // namespace truevec::bindings
