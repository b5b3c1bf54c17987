#include "conformance/judge/profile.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "conformance/judge/opencl.hpp"
#include "conformance/judge/wgsl.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr auto kProfileNames =
    std::to_array<std::string_view>({"exact", "faithful", "textbook", "wgsl", "opencl"});

}  // namespace

bool Profile::covers(const Operation& operation) const {
  if (kind == kWgsl) return wgsl::covers(operation);
  if (kind == kOpencl) return opencl::covers(operation);
  return static_cast<bool>(operation.textbook) || kind < kTextbook;
}

std::string name_of(Profile profile) {
  if (profile.kind == Profile::kUlps) return fmt::format("{}ulp", profile.ulps);
  return std::string(kProfileNames.at(profile.kind));
}

Profile profile_named(std::string_view name) {
  if (name.find_first_of("-+.0123456789") != 0)
    return static_cast<Profile::Kind>(index_of_name("profile", name, kProfileNames));
  double ulps = 0;
  const char* const rest = std::from_chars(name.data(), name.data() + name.size(), ulps).ptr;
  const std::string_view unit(rest, name.data() + name.size());
  if ((unit != "ulp" && unit != "ulps") || !(ulps > 0) || std::isinf(ulps))
    throw Error("{} is no tolerance: write a positive number and ulp, as in 4096ulp", quote(name));
  return {Profile::kUlps, ulps};
}

}  // namespace truevec::conformance
