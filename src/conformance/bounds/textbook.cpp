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

using Analysis = Allowances (*)(const Request&);

namespace floats_in_suite_1 {
using Binary = Binary32;
constexpr int kSuite = 1;
#define TRUEVEC_SINCE_SUITE_2(...)
#include "conformance/bounds/all.inl"
#undef TRUEVEC_SINCE_SUITE_2
}  // namespace floats_in_suite_1

#define TRUEVEC_SINCE_SUITE_2 TRUEVEC_OPERATION
namespace in_floats {
using Binary = Binary32;
constexpr int kSuite = 2;
#include "conformance/bounds/all.inl"
}  // namespace in_floats

namespace in_doubles {
using Binary = Binary64;
constexpr int kSuite = 2;
#include "conformance/bounds/all.inl"
}  // namespace in_doubles
#undef TRUEVEC_SINCE_SUITE_2

}  // namespace

std::function<Allowances(const Request&, int)> bound_of(std::string_view name, Format format) {
  const bool floats = format == Format::kBinary32;
  const Analysis latest =
      floats ? in_floats::analysis_named(name) : in_doubles::analysis_named(name);
  const Analysis first = floats ? floats_in_suite_1::analysis_named(name) : nullptr;
  return [=](const Request& request, int suite) {
    return (suite == 1 && first != nullptr ? first : latest)(request);
  };
}

}  // namespace truevec::conformance::textbook
