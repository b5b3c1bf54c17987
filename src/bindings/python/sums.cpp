// Sums over arrays and meshes, and the accumulator. Their arrays have no negative stride, and
// all but the tables of `sum` and `mean` are packed and aligned.
#include <truevec/accumulator.hpp>
#include <truevec/declare.hpp>
#include <truevec/sums.hpp>

#include "bindings/c/errors.hpp"
#include "bindings/python/module.hpp"

namespace truevec::bindings {
namespace {

// The elements along an axis, from the start of a row of the first.
template <class T>
Strided<const T> along(const py::buffer_info& array, size_t axis, py::ssize_t row = 0) {
  return {static_cast<const std::byte*>(array.ptr) + row * array.strides[0],
          static_cast<size_t>(array.shape[axis]), static_cast<size_t>(array.strides[axis])};
}

// Calls `work` with a float or a double, as the array holds, and without the interpreter's lock.
void in_format_of(const py::buffer_info& array, auto work) {
  Status status = Status::ok;
  {
    const py::gil_scoped_release unlocked;
    status = array.itemsize == sizeof(float) ? work(0.0f) : work(0.0);
  }
  raise_unless_ok(reported(status, "sum"));
}

// One result for each row of a table.
void define_sum(py::module_& module, const char* name, auto reduction) {
  module.def(name, [reduction](const py::buffer& table, const py::buffer& out) {
    const py::buffer_info rows = table.request(), results = out.request(true);
    in_format_of(rows, [&]<class Float>(Float /*format*/) {
      Status status = Status::ok;
      for (py::ssize_t row = 0; row < rows.shape[0] && status == Status::ok; ++row)
        status = reduction(along<Float>(rows, 1, row), static_cast<Float*>(results.ptr)[row]);
      return status;
    });
  });
}

template <template <class> class Result>
void define_mesh_sum(py::module_& module, const char* name, auto reduction) {
  module.def(name, [reduction](const py::buffer& vertices, const std::optional<py::buffer>& indices,
                               const py::buffer& out) {
    const py::buffer_info points = vertices.request(), result = out.request(true);
    const py::buffer_info corners = indices ? indices->request() : py::buffer_info();
    in_format_of(points, [&]<class Float>(Float /*format*/) {
      const auto all = along<Vec3<Float>>(points, 0);
      auto& found = *static_cast<Result<Float>*>(result.ptr);
      return indices ? reduction(all, along<std::int64_t>(corners, 0), found)
                     : reduction(all, found);
    });
  });
}

// Of the numbers of a list, or of their products with those of another.
Accumulator total_of(const py::buffer& list, const std::optional<py::buffer>& other) {
  const py::buffer_info numbers = list.request();
  const py::buffer_info factors = other ? other->request() : py::buffer_info();
  Accumulator total;
  in_format_of(numbers, [&]<class Float>(Float /*format*/) {
    const auto all = [](const py::buffer_info& array) {
      return NumberInput<Float>(static_cast<Float*>(array.ptr), static_cast<size_t>(array.size));
    };
    return other ? total.add_products(all(numbers), all(factors)) : total.add_each(all(numbers));
  });
  return total;
}

void write_rounded(const Accumulator& total, const Accumulator* divisor, const py::buffer& out) {
  const py::buffer_info result = out.request(true);
  const auto write = [&]<class Float>(Float* number) {
    *number = divisor ? total.divided_by<Float>(*divisor) : total.rounded<Float>();
  };
  result.itemsize == sizeof(float) ? write(static_cast<float*>(result.ptr))
                                   : write(static_cast<double*>(result.ptr));
}

using State = std::pair<std::string, std::array<unsigned char, sizeof(Accumulator)>>;

State state_of(const Accumulator& total) {
  return {truevec_version(), std::bit_cast<State::second_type>(total)};
}

Accumulator with_state(const State& state) {
  if (state.first != truevec_version())
    throw py::value_error("this Accumulator was pickled by truevec " + state.first);
  return std::bit_cast<Accumulator>(state.second);
}

}  // namespace

void define_sums(py::module_& module) {
  define_sum(module, "sum", [](auto&&... all) { return sum(all...); });
  define_sum(module, "mean", [](auto&&... all) { return mean(all...); });
  define_mesh_sum<detail::Number>(module, "mesh_area",
                                  [](auto&&... all) { return mesh_area(all...); });
  define_mesh_sum<detail::Number>(module, "mesh_volume",
                                  [](auto&&... all) { return mesh_volume(all...); });
  define_mesh_sum<Vec3>(module, "mesh_centroid",
                        [](auto&&... all) { return mesh_centroid(all...); });
  py::class_<Accumulator>(module, "Accumulator")
      .def(py::init())
      .def(py::init(&total_of))
      .def("merge", &Accumulator::merge)
      .def("write_rounded", write_rounded)
      .def(py::pickle(&state_of, &with_state));
}

}  // namespace truevec::bindings
