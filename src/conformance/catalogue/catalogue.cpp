#include "conformance/catalogue/catalogue.hpp"

#include <algorithm>

#include "conformance/catalogue/rows.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {

std::span<const Operation> catalogue() {
  static const std::vector<Operation> kOperations = vector_rows();
  return kOperations;
}

const Operation* find_operation(std::string_view name) {
  const std::span<const Operation> all = catalogue();
  const auto found = std::find_if(
      all.begin(), all.end(), [&](const Operation& operation) { return operation.name == name; });
  return found == all.end() ? nullptr : &*found;
}

const Operation& operation_named(std::string_view name) {
  if (const Operation* operation = find_operation(name)) return *operation;
  std::vector<std::string_view> names;
  for (const Operation& operation : catalogue()) names.emplace_back(operation.name);
  throw unknown_name("operation", name, names);
}

}  // namespace truevec::conformance
