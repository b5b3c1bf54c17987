// The profiles of spec/profiles.md and spec/shaders.md, by name.
#pragma once

#include <string>
#include <string_view>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

struct Profile {
  enum Kind { kExact, kFaithful, kTextbook, kWgsl, kOpencl, kUlps };

  Profile(Kind its_kind = kTextbook, double its_ulps = 0) : kind(its_kind), ulps(its_ulps) {}

  // If not, no case of the operation is judged.
  [[nodiscard]] bool covers(const Operation& operation) const;
  [[nodiscard]] int first_suite() const { return kind > kTextbook ? 2 : 1; }

  friend bool operator==(const Profile&, const Profile&) = default;

  Kind kind;
  double ulps;  // The tolerance that a user declared.
};

std::string name_of(Profile profile);

// Throws an Error that suggests the nearest name.
Profile profile_named(std::string_view name);

}  // namespace truevec::conformance
