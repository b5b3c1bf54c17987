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
  // `losses` are the tally's, which take a while to gather.
  static Record of(const Tally& tally, const std::vector<LossAt>& losses, Profile profile,
                   int suite);

  Profile profile = Profile::kTextbook;
  std::uint64_t judged = 0, correctly_rounded = 0, failed = 0, rejected = 0;
  std::uint64_t bits_lost = 0, bits_lost_outside = 0;  // Only in format 1.
  Ceilings ceilings{};                                 // Only in format 2.
  std::set<Hazard> hazards{};
  Fingerprint fingerprint;
};

struct Waiver {
  // Its line, up to the colon.
  [[nodiscard]] std::string subject() const;

  const Operation* operation = nullptr;
  std::optional<Hazard> hazard{};  // Without one, it is the profile's failures that are waived.
  std::optional<double> limit{};   // Any loss up to this is waived, and no other.
  std::optional<std::uint64_t> most_cases{};  // That may get worse under that limit.
  std::string reason{};
  std::string place{};  // FILE:LINE
};

struct Baseline {
  int suite = 1;               // It is written in format 1 for suite 1, and otherwise in format 2.
  bool is_outdated = false;    // Format 1 on suite 2, whose records cannot be compared.
  std::string subject, cases;  // For people to read.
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
