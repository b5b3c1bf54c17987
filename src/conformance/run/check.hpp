// A whole run: batches go to the subject on several threads, and its answers to the judge.
#pragma once

#include <functional>
#include <map>

#include "conformance/judge/tally.hpp"
#include "conformance/run/subject.hpp"

namespace truevec::conformance {

// In the catalogue's order, since the catalogue is one array.
using Tallies = std::map<const Operation*, Tally>;

struct CheckSettings {
  [[nodiscard]] Profile profile_of(const Operation& operation) const {
    const auto found = own_profiles.find(&operation);
    return found == own_profiles.end() ? profile : found->second;
  }

  Profile profile = Profile::kTextbook;
  std::map<const Operation*, Profile> own_profiles{};
  int suite = kLatestSuite;
  bool keeps_losses = false;  // Of every case, for a baseline.
  unsigned threads = 1;
  std::function<void(std::uint64_t cases_done)> on_progress{};
};

// The result, or the Error that is thrown, is the same for any number of threads.
Tallies check(const BatchSource& source, const Subject& subject, const CheckSettings& settings);

// Asks for a few cases of each operation and family, and takes out of the plan the operations that
// are `unsupported` on all of them. Returns their tallies.
Tallies drop_unsupported(Plan& plan, const Subject& subject);

}  // namespace truevec::conformance
