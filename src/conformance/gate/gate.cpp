#include "conformance/gate/gate.hpp"

#include <algorithm>

#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

// Applies the gate to one operation.
class Decision {
 public:
  Decision(const Gate& gate, OperationReport& row, std::vector<std::string>& notes)
      : gate_(gate), row_(row), notes_(notes), now_(Record::of(row.tally, row.profile)) {
    if (const auto found = gate.baseline.records.find(row.operation);
        gate.compares && found != gate.baseline.records.end()) {
      before_ = &found->second;
    }
  }

  void make() {
    if (!row_.tally.conforms())
      object(std::nullopt, fmt::format("fails the {} profile", name_of(row_.profile)));
    if (before_ != nullptr && !row_.tally.is_supported()) {
      object(std::nullopt, "is no longer supported");
    } else if (before_ != nullptr) {
      compare_with(*before_);
    } else if (gate_.compares && row_.tally.is_supported()) {
      notes_.push_back(
          fmt::format("{} is not in the baseline; --update-baseline adds it.", name()));
    }
    for (const Hazard hazard : now_.hazards) {
      const bool is_new = before_ != nullptr && !before_->hazards.contains(hazard);
      if (is_new || gate_.fail_on.contains(hazard))
        object(hazard, fmt::format("has the {}hazard {}", is_new ? "new " : "", name_of(hazard)));
    }
    if (before_ != nullptr && row_.tally.is_supported() &&
        before_->fingerprint.answers != now_.fingerprint.answers)
      report_changed_bits(*before_);
    note_needless_waivers();
  }

 private:
  [[nodiscard]] const std::string& name() const { return row_.operation->name; }

  void object(std::optional<Hazard> hazard, std::string problem) {
    for (const Waiver& waiver : gate_.baseline.waivers) {
      if (waiver.operation != row_.operation || waiver.hazard != hazard) continue;
      row_.waived.push_back(fmt::format("{} (waived: {})", problem, printable(waiver.reason)));
      waivers_used_.insert(hazard);
      return;
    }
    row_.problems.push_back(std::move(problem));
  }

  void compare_with(const Record& before) {
    if (before.fingerprint.requests != now_.fingerprint.requests) {
      throw Error(
          "the baseline has other cases of {} than this run. It was recorded on: {}\n"
          "  Use the same options, or record it again with --update-baseline.",
          name(), printable(gate_.baseline.cases));
    }
    if (before.profile != now_.profile) {
      throw Error("the baseline judged {} by the {} profile. Use that, or --update-baseline.",
                  name(), name_of(before.profile));
    }
    const auto require = [&](bool holds, std::string_view what, std::uint64_t Record::*count) {
      if (!holds)
        row_.problems.push_back(fmt::format("is less accurate: {} went from {} to {}", what,
                                            before.*count, now_.*count));
    };
    require(now_.correctly_rounded >= before.correctly_rounded, "correctly rounded cases",
            &Record::correctly_rounded);
    require(now_.bits_lost <= before.bits_lost, "bits lost", &Record::bits_lost);
    require(now_.failed <= before.failed, "failed cases", &Record::failed);
    require(now_.bits_lost_outside <= before.bits_lost_outside, "bits lost outside the domain",
            &Record::bits_lost_outside);
  }

  void report_changed_bits(const Record& before) {
    if (!gate_.strict && row_.problems.empty()) {
      return notes_.push_back(
          fmt::format("{} gives other bits than the baseline, and is no less accurate.", name()));
    }
    const std::optional<Request> example =
        gate_.find_case(*row_.operation, now_.fingerprint.changed_keys(before.fingerprint));
    row_.problems.push_back(
        example ? fmt::format("gives other bits than the baseline, for example for:\n  {}",
                              replay_command(*example))
                : "gives other bits than the baseline; truevec diff against the old build finds "
                  "the inputs");
  }

  void note_needless_waivers() {
    for (const Waiver& waiver : gate_.baseline.waivers) {
      const bool still_there = waiver.hazard && now_.hazards.contains(*waiver.hazard);
      if (waiver.operation == row_.operation && !still_there &&
          !waivers_used_.contains(waiver.hazard)) {
        notes_.push_back(
            fmt::format("{}: the waiver for {} is no longer needed.", waiver.place, name()));
      }
    }
  }

  const Gate& gate_;
  OperationReport& row_;
  std::vector<std::string>& notes_;
  Record now_;
  const Record* before_ = nullptr;
  std::set<std::optional<Hazard>> waivers_used_;
};

std::size_t count_left_out(const Baseline& baseline, const Report& report) {
  std::size_t count = baseline.records.size();
  for (const OperationReport& row : report.operations)
    count -= baseline.records.count(row.operation);
  return count;
}

// Without this, a run that lost its --baseline or --strict would read like one that has them.
void report_comparison(const Gate& gate, Report& report) {
  const auto compared = static_cast<std::size_t>(
      std::ranges::count_if(report.operations, [&](const OperationReport& row) {
        return row.tally.is_supported() && gate.baseline.records.contains(row.operation);
      }));
  if (compared == 0 && report.count(OperationReport::Outcome::kFail) == 0)
    throw Error("none of the baseline's operations is still supported, so nothing was compared");
  report.baseline = {.file = gate.baseline_file, .operations = compared, .strict = gate.strict};
  report.notes.push_back(fmt::format("Compared {} with the baseline {}, {}.",
                                     count_of(compared, "operation"), gate.baseline_file,
                                     gate.strict ? "strictly" : "not strictly"));
}

}  // namespace

void Gate::apply(Report& report) const {
  const std::size_t left_out = count_left_out(baseline, report);
  if (compares && left_out == baseline.records.size())
    throw Error("the baseline has none of this run's operations, so nothing was compared");
  for (OperationReport& row : report.operations) Decision(*this, row, report.notes).make();
  if (left_out > 0)
    report.notes.push_back(
        fmt::format("This run left out {} of the baseline.", count_of(left_out, "operation")));
  if (compares) report_comparison(*this, report);
}

Baseline Gate::updated(Report& report) const {
  const bool has_same_cases = report.cases == baseline.cases && report.suite == baseline.suite;
  if (!has_same_cases && count_left_out(baseline, report) > 0) {
    throw Error(
        "the baseline's other operations were recorded on other cases: {}\n"
        "  Use those options, update all its operations, or start a new file.",
        printable(baseline.cases));
  }
  Baseline result = baseline;
  result.suite = report.suite;
  result.subject = report.subject;
  result.cases = report.cases;
  for (const OperationReport& row : report.operations) {
    if (row.tally.is_supported()) {
      result.records[row.operation] = Record::of(row.tally, row.profile);
    } else if (result.records.erase(row.operation) > 0) {
      report.notes.push_back(fmt::format("Removed {} from the baseline: it is no longer supported.",
                                         row.operation->name));
    }
  }
  return result;
}

}  // namespace truevec::conformance
