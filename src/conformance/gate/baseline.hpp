// The baseline file of spec/gate.md.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "conformance/judge/tally.hpp"

namespace truevec::conformance {

// What one operation did.
struct Record {
  static Record of(const Tally& tally, Profile profile);

  Profile profile = Profile::kTextbook;
  std::uint64_t judged = 0, correctly_rounded = 0, bits_lost = 0, bits_lost_outside = 0, failed = 0,
                rejected = 0;
  std::set<Hazard> hazards;
  Fingerprint fingerprint;
};

struct Waiver {
  const Operation* operation = nullptr;
  std::optional<Hazard> hazard;  // Without one, it is the profile's failures that are waived.
  std::string reason;
  std::string place;  // FILE:LINE
};

struct Baseline {
  int suite = 1;
  std::string subject, cases;                  // For people to read.
  std::map<const Operation*, Record> records;  // Of the supported operations.
  std::vector<Waiver> waivers;
  std::vector<std::string> users_lines;  // Waivers and comments, which an update keeps as they are.
};

// By its first line.
bool is_baseline(const std::string& path);

// Throws an Error with the file, line and cause.
Baseline read_baseline(const std::string& path);

// Throws an Error if it would be too large to read again.
std::string format_baseline(const Baseline& baseline);

}  // namespace truevec::conformance
