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
    require(now_.rejected <= before.rejected, "rejected cases", &Record::rejected);
    if (before.fingerprint.answers != now_.fingerprint.answers) report_changed_bits(before);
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

}  // namespace

void Gate::apply(Report& report) const {
  for (OperationReport& row : report.operations) Decision(*this, row, report.notes).make();
  const auto was_left_out = [&](const auto& record) {
    return std::none_of(report.operations.begin(), report.operations.end(),
                        [&](const OperationReport& row) { return row.operation == record.first; });
  };
  if (const auto count =
          std::count_if(baseline.records.begin(), baseline.records.end(), was_left_out);
      count > 0) {
    report.notes.push_back(fmt::format("This run left out {} of the baseline.",
                                       count_of(static_cast<std::uint64_t>(count), "operation")));
  }
}

Baseline Gate::updated(const Report& report) const {
  Baseline result = baseline;
  result.subject = report.subject;
  result.cases = report.cases;
  for (const OperationReport& row : report.operations) {
    result.records.erase(row.operation);
    if (row.tally.is_supported())
      result.records.emplace(row.operation, Record::of(row.tally, row.profile));
  }
  return result;
}

}  // namespace truevec::conformance
