#include "support/generators.hpp"

#include <algorithm>

#include "conformance/generate/shrink.hpp"

namespace truevec::test {

rc::Gen<Request> requests(const Operation& operation, Family family) {
  return [&operation, family](rc::Random random, int /*size*/) {
    return rc::shrinkable::shrinkRecur(
        generate(operation, family, random.next(), 0),
        [](const Request& request) { return rc::seq::fromContainer(simpler_requests(request)); });
  };
}

rc::Gen<Request> requests(const Operation& operation) {
  return [&operation](rc::Random random, int size) {
    const auto& families = conformance::kGeneratedFamilies;
    const Family family = families.at(random.next() % families.size());
    return requests(operation, family)(random, size);
  };
}

std::vector<Request> sample(const Operation& operation, std::size_t count) {
  std::vector<Request> result;
  for (std::size_t i = 0; i < count; ++i) {
    for (const Family family : conformance::kGeneratedFamilies)
      result.push_back(generate(operation, family, 2, i));
  }
  return result;
}

std::vector<Request> sample(const Operation& operation, Family family, std::size_t count) {
  std::vector<Request> result;
  for (std::size_t i = 0; i < count; ++i) result.push_back(generate(operation, family, 2, i));
  return result;
}

Request request_from(std::string_view line) {
  return conformance::parse_case(line).value().request;
}

bool has_finite_arguments(const Request& request) { return all_finite(request.arguments); }

std::vector<const Operation*> operations_where(bool (*keep)(const Operation&)) {
  std::vector<const Operation*> result;
  for (const Operation& operation : conformance::catalogue()) {
    if (keep(operation)) result.push_back(&operation);
  }
  return result;
}

std::vector<const Operation*> all_operations() {
  return operations_where([](const Operation&) { return true; });
}

std::vector<const Operation*> vector_operations() {
  return operations_where([](const Operation& operation) {
    return operation.frame_count == 0 && !operation.takes_list;
  });
}

std::string name_of_test(const testing::TestParamInfo<const Operation*>& info) {
  std::string name = info.param->name;
  std::replace(name.begin(), name.end(), ':', '_');
  return name;
}

}  // namespace truevec::test
