// The catalogue's vector operations: all that the library lists, in floats and then in doubles.
#include <truevec/oracle/operations.hpp>
#include <truevec/truevec.hpp>

#include "conformance/catalogue/rows.hpp"
#include "conformance/catalogue/vector_row.hpp"
#include "conformance/generate/recipes.hpp"
#include "conformance/judge/textbook.hpp"

namespace truevec::conformance {
namespace {

void add_vector_row(std::vector<Operation>& rows, const char* stem, Operation row) {
  const bool in_floats = row.argument_format == Format::kBinary32;
  row.name = std::string(stem).append(in_floats ? "" : ":f64");
  row.textbook = textbook::bound_of(stem, row.argument_format);
  const std::optional<Habits> frozen = habits_in_suite_1(stem);
  row.first_suite = frozen && in_floats ? 1 : 2;
  if (frozen) row.habits = in_floats ? *frozen : Habits{.mesh_part = frozen->mesh_part};
  rows.push_back(std::move(row));
}

}  // namespace

std::vector<Operation> vector_rows() {
  std::vector<Operation> floats, doubles;
#define TRUEVEC_ROWS(name, array_name, parameters)                                          \
  {                                                                                         \
    const auto array = [](auto... arguments) { return truevec::array_name(arguments...); }; \
    add_vector_row(floats, #name,                                                           \
                   VectorRow(oracle::name).make(parameters, truevec::name, array, array));  \
    add_vector_row(doubles, #name,                                                          \
                   VectorRow(oracle::f64::name).make(parameters, f64::name, array, array)); \
  }
#define TRUEVEC_OPERATION(name, ...) TRUEVEC_ROWS(name, name, #__VA_ARGS__)
#define TRUEVEC_PREDICATE(name, ...) TRUEVEC_ROWS(name, each_##name, #__VA_ARGS__)
#include "formula/operations.def"
#undef TRUEVEC_ROWS
  floats.insert(floats.end(), doubles.begin(), doubles.end());
  return floats;
}

}  // namespace truevec::conformance
