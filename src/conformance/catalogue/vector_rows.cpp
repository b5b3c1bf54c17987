// The catalogue's vector operations: all that the library lists, in floats and then in doubles.
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "conformance/bounds/textbook.hpp"
#include "conformance/catalogue/rows.hpp"
#include "conformance/catalogue/vector_row.hpp"
#include "conformance/generate/recipes.hpp"

namespace truevec::conformance {
namespace {

// Three vectors or more are points, unless one is a normal.
MeshPart mesh_part_by_shapes(const Operation& row) {
  if (row.parameters.back().name == "n") return MeshPart::kEdges;
  return row.takes_list || row.parameters.size() > 2 ? MeshPart::kCorners : MeshPart::kEither;
}

unsigned cost_by_shapes(const Operation& row) {
  const std::size_t numbers = row.argument_count * (row.takes_list ? 4 : 1) + row.result_count;
  return numbers <= 16 ? 8 : 16;
}

void add_vector_row(std::vector<Operation>& rows, const char* stem, Operation&& row) {
  complete_vector_row(rows.emplace_back(std::move(row)), stem);
}

}  // namespace

void complete_vector_row(Operation& row, const char* stem) {
  const bool in_floats = row.argument_format == Format::kBinary32;
  row.name = std::string(stem).append(in_floats ? "" : ":f64");
  row.textbook = textbook::bound_of(stem, row.argument_format);
  const std::optional<Habits> frozen = habits_in_suite_1(stem);
  row.first_suite = frozen && in_floats ? 1 : 2;
  if (frozen) {
    row.habits = in_floats ? *frozen : Habits{.mesh_part = frozen->mesh_part};
  } else {
    row.habits = {.mesh_part = mesh_part_by_shapes(row), .suits_shapes = true};
    row.cost = cost_by_shapes(row);
    row.returns_rotation = row.result_count == 4 && row.stem() != "quaternion_product" &&
                           row.stem() != "quaternion_normalize";
  }
}

std::vector<Operation> vector_rows() {
  std::vector<Operation> floats, doubles;
#define TRUEVEC_ROWS(name, float_name, array_name, parameters)                                   \
  {                                                                                              \
    const auto array = [](auto... arguments) { return truevec::array_name(arguments...); };      \
    add_vector_row(floats, #name,                                                                \
                   VectorRow(oracle::name).make(parameters, truevec::float_name, array, array)); \
    add_vector_row(doubles, #name,                                                               \
                   VectorRow(oracle::f64::name).make(parameters, f64::name, array, array));      \
  }
#define TRUEVEC_OPERATION(name, ...) TRUEVEC_ROWS(name, name, name, #__VA_ARGS__)
#define TRUEVEC_PREDICATE(name, ...) TRUEVEC_ROWS(name, name, each_##name, #__VA_ARGS__)
#define TRUEVEC_FORMULA(name, ...) TRUEVEC_ROWS(name, detail::floats::name, name, #__VA_ARGS__)
#define TRUEVEC_COMPOSED TRUEVEC_FORMULA
#include "formula/operations.def"
#undef TRUEVEC_ROWS
  floats.insert(floats.end(), doubles.begin(), doubles.end());
  return floats;
}

}  // namespace truevec::conformance
