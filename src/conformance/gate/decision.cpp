#include "conformance/gate/decision.hpp"

#include <algorithm>
#include <cmath>

#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

// What holds for every format of baseline. Each has its own rule for what counts as worse.
class Decision {
 public:
  Decision(const Gate& gate, OperationReport& row, std::vector<std::string>& notes)
      : gate_(gate),
        row_(row),
        notes_(notes),
        losses_(row.tally.losses()),
        now_(Record::of(row.tally, losses_, row.profile, gate.baseline.suite)) {
    if (const auto found = gate.baseline.records.find(row.operation);
        gate.compares && found != gate.baseline.records.end()) {
      before_ = &found->second;
    }
  }

  virtual ~Decision() = default;

  void make() {
    const bool compares = before_ != nullptr && row_.tally.is_supported();
    if (compares) begin_comparison();
    if (!row_.tally.conforms())
      object(fmt::format("fails the {} profile", name_of(row_.profile)), {},
             now_.ceilings.highest());
    if (compares) {
      compare_accuracy();
    } else if (before_ != nullptr) {
      object("is no longer supported");
    } else if (gate_.compares && row_.tally.is_supported()) {
      notes_.push_back(
          fmt::format("{} is not in the baseline; --update-baseline adds it.", name()));
    }
    for (const auto& [hazard, finding] : row_.tally.hazards) decide_on(hazard);
    if (compares && row_.comparison->has_other_bits) report_changed_bits();
    note_needless_waivers();
  }

 protected:
  [[nodiscard]] const std::string& name() const { return row_.operation->name; }

  // A waiver with a limit accepts the problem only if `loss` is within it. Returns whether one did.
  bool object(std::string problem, std::optional<Hazard> hazard = {},
              std::optional<double> loss = {}) {
    for (const Waiver& waiver : gate_.baseline.waivers) {
      const bool is_within_limit = !waiver.limit || (loss && *loss <= *waiver.limit);
      if (waiver.operation != row_.operation || waiver.hazard != hazard || !is_within_limit)
        continue;
      accept(problem, waiver);
      return true;
    }
    row_.problems.push_back(std::move(problem));
    suggest({.operation = row_.operation, .hazard = hazard});
    return false;
  }

  void accept(std::string_view problem, const Waiver& waiver) {
    row_.waived.push_back(fmt::format("{} (waived: {})", problem, printable(waiver.reason)));
    waivers_used_.insert(&waiver);
  }

  void suggest(const Waiver& waiver) {
    const std::string line = waiver.subject() + ": REASON";
    if (!gate_.baseline_file.empty() && std::ranges::count(row_.waivers_needed, line) == 0)
      row_.waivers_needed.push_back(line);
  }

  const Gate& gate_;
  OperationReport& row_;
  std::vector<std::string>& notes_;
  std::vector<LossAt> losses_;
  Record now_;
  const Record* before_ = nullptr;
  std::set<const Waiver*> waivers_used_;

 private:
  [[nodiscard]] virtual Comparison::Figures figures_of(const Record& record) const = 0;
  virtual void compare_accuracy() = 0;
  // These two are for a hazard that the run has and the record lacks.
  [[nodiscard]] virtual bool counts_as_new(Hazard hazard) const = 0;
  virtual void show_new(Hazard /*hazard*/) {}
  // Whether a problem needs a changed answer as its example, for want of one that got worse.
  [[nodiscard]] virtual bool explains_by_bits() const { return false; }

  void begin_comparison() {
    if (before_->fingerprint.requests != now_.fingerprint.requests) {
      throw Error(
          "the baseline has other cases of {} than this run. It was recorded on: {}\n"
          "  Use the same options, or record it again with --update-baseline.",
          name(), printable(gate_.baseline.cases));
    }
    if (before_->profile != now_.profile) {
      throw Error("the baseline judged {} by the {} profile. Use that, or --update-baseline.",
                  name(), name_of(before_->profile));
    }
    row_.comparison = {figures_of(*before_), figures_of(now_),
                       before_->fingerprint.answers != now_.fingerprint.answers};
  }

  void decide_on(Hazard hazard) {
    const bool has_come = before_ != nullptr && !before_->hazards.contains(hazard) &&
                          now_.hazards.contains(hazard) && counts_as_new(hazard);
    if (!has_come && !gate_.fail_on.contains(hazard)) return;
    const bool is_waived =
        object(fmt::format("has the {}hazard {}", has_come ? "new " : "", name_of(hazard)), hazard);
    if (has_come && !is_waived) show_new(hazard);
  }

  void report_changed_bits() {
    if (!gate_.strict && row_.problems.empty()) {
      return notes_.push_back(
          fmt::format("{} gives other bits than the baseline, and is no less accurate.", name()));
    }
    if (!gate_.strict && !explains_by_bits()) return;
    const std::set<std::uint64_t> keys = now_.fingerprint.changed_keys(before_->fingerprint);
    const std::optional<Example> example =
        gate_.find_case(*row_.operation, [&](std::uint64_t, const Request& request) {
          return keys.contains(Fingerprint::key_of(request));
        });
    row_.problems.push_back(
        example ? fmt::format("gives other bits than the baseline, for example for:\n  {}",
                              replay_command(example->request))
                : "gives other bits than the baseline; truevec diff against the old build finds "
                  "the inputs");
    // No waiver accepts that.
    if (gate_.strict) row_.waivers_needed.clear();
  }

  void note_needless_waivers() {
    for (const Waiver& waiver : gate_.baseline.waivers) {
      const bool still_there = waiver.hazard && row_.tally.hazards.contains(*waiver.hazard);
      if (waiver.operation != row_.operation || still_there) continue;
      const auto is_alike = [&](const Waiver* used) { return used->subject() == waiver.subject(); };
      if (std::ranges::none_of(waivers_used_, is_alike)) {
        notes_.push_back(
            fmt::format("{}: the waiver for {} is no longer needed.", waiver.place, name()));
      }
    }
  }
};

// Format 1, for suite 1: no total may get worse, and one case of a hazard is enough.
class ByTotals final : public Decision {
 public:
  using Decision::Decision;

 private:
  [[nodiscard]] Comparison::Figures figures_of(const Record& record) const override {
    return {record.correctly_rounded, record.failed};
  }

  void compare_accuracy() override {
    const auto require = [&](bool holds, std::string_view what, std::uint64_t Record::*count) {
      if (!holds)
        row_.problems.push_back(fmt::format("is less accurate: {} went from {} to {}", what,
                                            before_->*count, now_.*count));
    };
    require(now_.correctly_rounded >= before_->correctly_rounded, "correctly rounded cases",
            &Record::correctly_rounded);
    require(now_.bits_lost <= before_->bits_lost, "bits lost", &Record::bits_lost);
    require(now_.failed <= before_->failed, "failed cases", &Record::failed);
    require(now_.bits_lost_outside <= before_->bits_lost_outside, "bits lost outside the domain",
            &Record::bits_lost_outside);
  }

  [[nodiscard]] bool counts_as_new(Hazard /*hazard*/) const override { return true; }
  [[nodiscard]] bool explains_by_bits() const override { return true; }
};

// Format 2: no case may get far worse than its ceiling, beyond what chance explains.
class ByCases final : public Decision {
 public:
  using Decision::Decision;

 private:
  [[nodiscard]] Comparison::Figures figures_of(const Record& record) const override {
    return {record.correctly_rounded, record.failed, record.ceilings.highest()};
  }

  void compare_accuracy() override {
    compare_rejections();
    Drift drift(before_->ceilings, losses_, gate_.tolerance, 0);
    if (!drift.is_beyond_chance(now_.judged)) return;
    const auto describe = [&] { return drift.describe(before_->failed, now_.failed); };
    const std::uint64_t count = drift.count();
    const Waiver* widest = nullptr;
    for (const Waiver& waiver : gate_.baseline.waivers) {
      if (waiver.operation == row_.operation && count <= waiver.most_cases.value_or(count) &&
          waiver.limit > (widest ? widest->limit : 0))
        widest = &waiver;
    }
    if (widest != nullptr) {
      if (drift.worst <= widest->limit) return accept(describe(), *widest);
      drift = Drift(before_->ceilings, losses_, gate_.tolerance, *widest->limit);
      waivers_used_.insert(widest);
    }
    row_.problems.push_back(describe());
    show_regression(drift.example.value());
    // One line serves for the profile too, if it covers every failure.
    if (drift.worst >= now_.ceilings.highest() / 2 || before_->failed == 0) {
      std::erase(row_.waivers_needed, Waiver{.operation = row_.operation}.subject() + ": REASON");
      drift.worst = now_.ceilings.highest();
    }
    // Without a count, an endless limit would accept anything.
    suggest({.operation = row_.operation,
             .limit = rounded_up(drift.worst),
             .most_cases = std::isinf(drift.worst) ? std::optional(count) : std::nullopt});
  }

  void show_regression(LossAt worse) {
    std::optional<Example> example = gate_.find_case(
        *row_.operation,
        [&](std::uint64_t number, const Request&) { return number == worse.number; });
    // Cases from a pipe cannot be read again, but the worst one was kept.
    if (!example && before_->failed == 0) {
      example = row_.tally.worst_loss.example;
      if (example) worse.loss = example->loss;
    }
    if (!example) return;
    example->shown_number = worse.loss.index;
    Regression& shown = row_.regressions.emplace_back(Regression{*example, "right", "wrong"});
    if (row_.operation->is_discrete()) return;
    shown.before = "at most " + describe_error(before_->ceilings.of(worse), worse.loss);
    shown.now = describe_error(worse.loss.share, worse.loss);
  }

  // One inside the domain is a failure, with an endless loss.
  void compare_rejections() {
    if (static_cast<double>(now_.rejected) <=
        gate_.tolerance * static_cast<double>(before_->rejected))
      return;
    const bool is_waived = object(
        fmt::format("rejects more inputs: {}, up from {}", now_.rejected, before_->rejected));
    if (!is_waived && before_->rejected == 0)
      row_.regressions.push_back(
          {row_.tally.first_rejected.example.value(), "answered", "rejected"});
  }

  [[nodiscard]] bool counts_as_new(Hazard hazard) const override {
    if (!comes_by_chance(hazard)) return true;
    // An operation that was wrong throughout showed few of its hazards.
    const bool was_mended =
        4 * before_->failed > before_->judged && 2 * now_.failed < before_->failed;
    return !was_mended && !before_->hazards.contains(graver_form_of(hazard)) &&
           row_.tally.grave_hazards.at(hazard).count >= kCasesBeyondChance;
  }

  void show_new(Hazard hazard) override {
    row_.regressions.push_back({row_.tally.grave_hazards.at(hazard).example.value(),
                                fmt::format("no {}", name_of(hazard)),
                                std::string(meaning_of(hazard))});
  }
};

}  // namespace

void decide(const Gate& gate, OperationReport& row, std::vector<std::string>& notes) {
  if (gate.baseline.suite == 1) {
    ByTotals(gate, row, notes).make();
  } else {
    ByCases(gate, row, notes).make();
  }
}

}  // namespace truevec::conformance
