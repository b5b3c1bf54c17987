// RapidCheck generators on top of the input families.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/generate/families.hpp"
#include "conformance/text/cases.hpp"

namespace truevec::conformance {

// How RapidCheck shows a counterexample: as a command that replays it.
// NOLINTNEXTLINE(readability-identifier-naming): RapidCheck's name.
inline void showValue(const Request& request, std::ostream& out) { out << replay_command(request); }

// How GoogleTest shows them.
inline std::ostream& operator<<(std::ostream& out, const Operation* operation) {
  return out << operation->name;
}
inline std::ostream& operator<<(std::ostream& out, const Value& value) {
  return out << format_values(Values{value}, Notation::kBits);
}

}  // namespace truevec::conformance

namespace truevec::test {

using conformance::Family;
using conformance::Operation;
using conformance::Request;
using conformance::Values;

// These shrink one number at a time.
rc::Gen<Request> requests(const Operation& operation, Family family);
rc::Gen<Request> requests(const Operation& operation);

// `count` of each family, in turn.
std::vector<Request> sample(const Operation& operation, std::size_t count);
std::vector<Request> sample(const Operation& operation, Family family, std::size_t count);

// As many cases as take the time that `count` of `dot` do.
inline std::size_t scaled_for(const Operation& operation, std::size_t count) {
  return (count + operation.cost - 1) / operation.cost;
}

Request request_from(std::string_view line);

inline std::string bits(const Values& values) {
  return format_values(values, conformance::Notation::kBits);
}

bool has_finite_arguments(const Request& request);

// A fixture whose tests run once for each operation.
class ForEachOperation : public testing::TestWithParam<const Operation*> {
 protected:
  static const Operation& operation() { return *GetParam(); }
  static std::size_t scaled(std::size_t count) { return scaled_for(operation(), count); }
};

std::vector<const Operation*> operations_where(bool (*keep)(const Operation&));
std::vector<const Operation*> all_operations();
// All but the conversions and those on lists.
std::vector<const Operation*> vector_operations();
std::string name_of_test(const testing::TestParamInfo<const Operation*>& info);

}  // namespace truevec::test
