#include "conformance/bounds/textbook.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <numeric>
#include <tuple>

#include <boost/container/small_vector.hpp>

#include "conformance/bounds/bounded.hpp"
#include "conformance/catalogue/binding.hpp"

namespace truevec::conformance::textbook {
namespace {

using Analyses = std::map<std::string_view, Allowances (*)(const Request&)>;

#define TRUEVEC_ANALYSIS(name, ...) {#name, analyse<name>},

namespace floats_in_suite_1 {
using Binary = Binary32;
constexpr int kSuite = 1;
#include "conformance/bounds/vectors.inl"

Analyses analyses() {
#define TRUEVEC_OPERATION TRUEVEC_ANALYSIS
#define TRUEVEC_PREDICATE TRUEVEC_ANALYSIS
  return {
#include "formula/operations.def"
  };
}
}  // namespace floats_in_suite_1

namespace in_floats {
using Binary = Binary32;
constexpr int kSuite = 2;
#include "conformance/bounds/all.inl"
}  // namespace in_floats

namespace in_doubles {
using Binary = Binary64;
constexpr int kSuite = 2;
#include "conformance/bounds/all.inl"  // NOLINT(readability-duplicate-include)
}  // namespace in_doubles

#undef TRUEVEC_ANALYSIS

}  // namespace

std::function<Allowances(const Request&, int)> bound_of(std::string_view name, Format format) {
  static const Analyses kFirst = floats_in_suite_1::analyses(), kFloats = in_floats::analyses(),
                        kDoubles = in_doubles::analyses();
  const bool floats = format == Format::kBinary32;
  const auto latest = (floats ? kFloats : kDoubles).at(name);
  const auto first = floats && kFirst.contains(name) ? kFirst.at(name) : latest;
  return [=](const Request& request, int suite) { return (suite == 1 ? first : latest)(request); };
}

}  // namespace truevec::conformance::textbook
