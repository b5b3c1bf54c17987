#include "conformance/catalogue/catalogue.hpp"

#include <map>

#include "conformance/catalogue/rows.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {

std::span<const Operation> catalogue() {
  static const std::vector<Operation> kOperations = [] {
    std::vector<Operation> rows = vector_rows();
    for (Operation& row : list_rows()) rows.push_back(std::move(row));
    for (Operation& row : conversion_rows()) rows.push_back(std::move(row));
    return rows;
  }();
  return kOperations;
}

const Operation* find_operation(std::string_view name) {
  static const auto kByName = [] {
    std::map<std::string, const Operation*, std::less<>> by_name;
    for (const Operation& operation : catalogue()) {
      by_name[operation.name] = &operation;
      // The formats that a name leaves out may be spelled out too.
      const std::string_view in = operation.argument_format == Format::kBinary64 ? "f64" : "f32";
      std::string_view out = operation.result_format == Format::kBinary64 ? "f64" : "f32";
      if (operation.result_format == Format::kTruth) out = in;
      by_name[fmt::format("{}:{}:{}", operation.stem(), in, out)] = &operation;
      if (in == out) by_name[fmt::format("{}:{}", operation.stem(), in)] = &operation;
    }
    return by_name;
  }();
  const auto found = kByName.find(name);
  return found == kByName.end() ? nullptr : found->second;
}

const Operation& operation_named(std::string_view name) {
  if (const Operation* operation = find_operation(name)) return *operation;
  const std::string_view stem = name.substr(0, name.find(':'));
  if (const Operation* plain = find_operation(stem)) {
    if (plain->frame_count == 0)
      throw Error("{} has unknown formats: {} takes floats, and {}:f64 doubles", quote(name), stem,
                  stem);
    throw Error("{} has unknown formats: they are :f64, :f64:f32 and :f32:f64", quote(name));
  }
  std::vector<std::string_view> names;
  for (const Operation& operation : catalogue()) {
    if (operation.name == operation.stem()) names.emplace_back(operation.name);
  }
  throw unknown_name("operation", stem, names);
}

}  // namespace truevec::conformance
