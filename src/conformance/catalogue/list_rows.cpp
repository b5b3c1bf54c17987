// The catalogue's operations on lists of vectors, or of triangles' corners.
#include <truevec/oracle/sums.hpp>
#include <truevec/sums.hpp>

#include "conformance/catalogue/expectation.hpp"
#include "conformance/catalogue/rows.hpp"
#include "conformance/error.hpp"

namespace truevec::conformance {
namespace {

template <class Float>
class ListRows {
 public:
  using Vector = Vec3<Float>;

  // `Whole` is the shape of the result. The parameter types pick each function out of its
  // overloads.
  template <template <class> class Whole>
  static Operation make(const char* stem, std::initializer_list<const char*> parameters,
                        Whole<oracle::Real> (*oracle)(std::span<const Vector>),
                        Status (*library)(Vec3Input<Float>, SingleOutput<Whole<Float>>)) {
    Operation row;
    for (const char* name : parameters) describe_parameters<Float, Vector>(row, name);
    row.takes_list = true;
    row.result_format = kFormatOf<Float>;
    row.result_count = to_values<Float>(Whole<Float>{}).size();
    row.oracle = [=](const Request& request) {
      return expectation_of(oracle(vectors_of(request)), *request.operation);
    };
    row.single_form = [=](const Request& request) { return call(library, vectors_of(request)); };
    row.list_on_views = [=](const Request& request) {
      std::array<std::vector<Float>, 3> axes;
      for (std::size_t i = 0; i < request.arguments.size(); ++i)
        axes.at(i % 3).push_back(request.arguments[i].as<Float>());
      return call(library, ComponentArrays<const Float>{axes[0], axes[1], axes[2]});
    };
    complete_vector_row(row, stem);
    return row;
  }

 private:
  static std::vector<Vector> vectors_of(const Request& request) {
    std::vector<Vector> vectors(request.arguments.size() / 3);
    std::size_t next = 0;
    for (Vector& vector : vectors) vector = take<Float, Vector>(request.arguments, next);
    return vectors;
  }

  template <class Result>
  static Values call(Status (*library)(Vec3Input<Float>, SingleOutput<Result>),
                     const Vec3Input<Float>& vectors) {
    Result result{};
    if (library(vectors, result) != Status::ok) throw Error("the library refused a list");
    return to_values<Float>(result);
  }
};

}  // namespace

std::vector<Operation> list_rows() {
  std::vector<Operation> rows;
#define TRUEVEC_LIST(Whole, name, ...)                                                      \
  rows.push_back(ListRows<float>::make<Whole>(#name, {__VA_ARGS__}, oracle::name, name<>)); \
  rows.push_back(ListRows<double>::make<Whole>(#name, {__VA_ARGS__}, oracle::f64::name, name<>));
  TRUEVEC_LIST(Vec3, sum, "v")
  TRUEVEC_LIST(Vec3, mean, "v")
  TRUEVEC_LIST(std::type_identity_t, mesh_area, "a", "b", "c")
  TRUEVEC_LIST(std::type_identity_t, mesh_volume, "a", "b", "c")
  TRUEVEC_LIST(Vec3, mesh_centroid, "a", "b", "c")
#undef TRUEVEC_LIST
  return rows;
}

}  // namespace truevec::conformance
