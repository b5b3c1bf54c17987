// The parts of truevec._core. The package checks every shape and type before it calls them.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <truevec/truevec.h>

#include "bindings/python/broadcast.hpp"

namespace truevec::bindings {

namespace py = pybind11;

// Each array comes with the number of axes of its element.
using Buffers = std::vector<std::pair<py::buffer, std::size_t>>;

// Runs without the interpreter's lock. The kernel reads floats or doubles, as `reads_doubles` says.
// It writes the formats of the outputs, unless it `writes_signs`.
void run_kernel(const Buffers& inputs, const Buffers& outputs, bool reads_doubles,
                bool writes_signs, const Kernel& kernel);

// Raises ValueError with the C library's message, less the name of its function.
void raise_unless_ok(truevec_status status);

void define_catalogue(py::module_& module);
void define_formulas(py::module_& module);
void define_sums(py::module_& module);

}  // namespace truevec::bindings
