// Baselines: an update keeps all that was read, and always leaves a file that can be read again.
#include <algorithm>
#include <tuple>

#include "conformance/gate/baseline.hpp"
#include "fuzz/target.hpp"

namespace truevec::fuzz {
namespace {

using namespace conformance;

Baseline baseline_in(std::string_view bytes) {
  const StandardInput input(bytes);
  return read_baseline("-");
}

auto fields_of(const Record& r) {
  return std::tuple(r.profile, r.judged, r.correctly_rounded, r.bits_lost, r.bits_lost_outside,
                    r.failed, r.rejected, r.hazards, r.fingerprint.requests, r.fingerprint.answers,
                    r.fingerprint.format_cells(1), r.ceilings);
}

void require_baseline_reads_back(const Baseline& baseline) {
  const Baseline again = baseline_in(format_baseline(baseline));
  const auto same_record = [](const auto& a, const auto& b) {
    return a.first == b.first && fields_of(a.second) == fields_of(b.second) &&
           a.second.fingerprint.changed_keys(b.second.fingerprint).empty();
  };
  const auto same_waiver = [](const Waiver& a, const Waiver& b) {
    return a.operation == b.operation && a.hazard == b.hazard && a.limit == b.limit &&
           a.most_cases == b.most_cases && a.reason == b.reason;
  };
  require(std::ranges::equal(again.records, baseline.records, same_record), "a record changed");
  require(std::ranges::equal(again.waivers, baseline.waivers, same_waiver), "a waiver changed");
  require(again.suite == baseline.suite, "the suite changed");
  require(again.users_lines == baseline.users_lines, "the user's lines changed");
}

bool try_baseline(std::string_view input) {
  // These two come from an adapter and from file names, so they can be any bytes.
  Baseline described;
  described.subject = input.substr(input.size() / 2);
  described.cases = input.substr(0, input.size() / 2);
  require_baseline_reads_back(described);

  const std::optional<Baseline> baseline = unless_refused([&] { return baseline_in(input); });
  if (!baseline) return false;
  // An update replaces all the records of an outdated file.
  if (!baseline->is_outdated) require_baseline_reads_back(*baseline);
  for (const Waiver& waiver : baseline->waivers)
    require(!waiver.reason.empty(), "the waiver at {} has no reason", waiver.place);
  return true;
}

// The stored baseline, one operation at a time, in both formats.
Texts baseline_seeds() {
  const Baseline stored = read_baseline(TRUEVEC_SOURCE_DIR "/tests/stored/baseline-1.txt");
  Texts seeds;
  for (const auto& [operation, record] : stored.records) {
    Baseline part = stored;
    part.records = {{operation, record}};
    part.users_lines = {"# A comment", fmt::format("waive {}: a reason", operation->name)};
    for (const Hazard hazard : record.hazards)
      part.users_lines.push_back(fmt::format("waive {} {}: too", operation->name, name_of(hazard)));
    seeds.insert(format_baseline(part));
    part.suite = 2;
    part.records.at(operation).ceilings = Ceilings({{1, {0.5}}, {7, {3}}, {900, {1e30}}});
    part.users_lines.push_back(
        Waiver{.operation = operation, .limit = 32, .most_cases = 2}.subject() + ": why");
    seeds.insert(format_baseline(part));
  }
  return seeds;
}

Texts baseline_words() {
  Texts words{"failures", "block", "loss", "up to", "times the bound", "4096ulp"};
  for (const std::string_view name : hazard_names()) words.emplace(name);
  for (const std::string& line : lines_of_file("tests/stored/baseline-1.txt")) {
    for (const std::string_view word : split_words(line)) {
      if (word.find_first_of("0123456789") == std::string_view::npos) words.emplace(word);
    }
  }
  return words;
}

}  // namespace

const Target kBaselines{"baselines", try_baseline, baseline_seeds, baseline_words};

}  // namespace truevec::fuzz
