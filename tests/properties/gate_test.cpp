// The gate of suite 2, on whole runs: quiet on noise, and red on what is really worse.
#include "conformance/gate/gate.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "support/generators.hpp"
#include "support/shortcuts.hpp"
#include "support/sound.hpp"

namespace truevec::test::gate_test {
namespace {

using conformance::Baseline;
using conformance::OperationReport;
using conformance::Report;
using testing::HasSubstr;
using Library = std::function<Values(const Request&)>;

struct Runs {
  explicit Runs(const std::string& name, std::uint64_t seed = 1, std::uint64_t count = 4000)
      : plan{.operations = {&conformance::operation_named(name)},
             .families = {conformance::kGeneratedFamilies.begin(),
                          conformance::kGeneratedFamilies.end()},
             .count = count,
             .seed = seed,
             .mesh = {}} {}

  [[nodiscard]] Report run(const Library& library) const {
    conformance::Subject subject;
    subject.ask = [&](std::span<const Request> requests) {
      std::vector<conformance::Answer> answers;
      for (const Request& request : requests) answers.push_back({.result = library(request)});
      return answers;
    };
    Report report;
    const Operation* operation = plan.operations.front();
    OperationReport& row = report.operations.emplace_back();
    row.operation = operation;
    row.tally = check(batches_of(plan), subject, {.keeps_losses = true}).at(operation);
    return report;
  }

  [[nodiscard]] OperationReport compare(Report before, Report now) const {
    conformance::Gate gate;
    gate.baseline = gate.updated(before);
    gate.baseline.waivers = waivers;
    gate.baseline_file = "baseline";
    gate.compares = true;
    gate.find_case = [&](const Operation&, const conformance::Gate::CaseTest& is_wanted) {
      std::uint64_t number = 0;
      for (const conformance::Plan::Segment& segment : plan.segments()) {
        for (std::uint64_t i = 0; i < segment.end; ++i) {
          const Request request = plan.request(segment, i);
          if (is_wanted(number++, request)) return std::optional(conformance::Example{request, {}});
        }
      }
      return std::optional<conformance::Example>();
    };
    gate.apply(now);
    return now.operations.front();
  }

  [[nodiscard]] OperationReport change(const Library& before, const Library& now) const {
    return compare(run(before), run(now));
  }

  conformance::Plan plan;
  std::vector<conformance::Waiver> waivers{};
};

Library way(const std::string& name, bool in_doubles = false) {
  return [=](const Request& request) {
    return in_doubles ? sound::evaluate<double>(name, request)
                      : sound::in_own_format(name, request);
  };
}

std::string operation_of(const std::string& way) { return way.substr(0, way.find(' ')); }

// Spec: gate.noise
TEST(Gate, IsGreenWhenOnlyTheRoundingsMove) {
  for (const std::string name : {"dot backwards", "length backwards", "length_squared backwards",
                                 "distance backwards", "triple backwards", "reflect backwards"}) {
    for (const auto& [format, seed] : {std::pair("", 1U), {"", 2U}, {":f64", 3U}}) {
      const Runs runs(operation_of(name) + format, seed, 1000);
      const Report one = runs.run(plain::in_own_format), other = runs.run(way(name));
      for (const OperationReport& row : {runs.compare(one, other), runs.compare(other, one)}) {
        EXPECT_THAT(row.problems, testing::IsEmpty()) << name << format;
        EXPECT_TRUE(row.comparison.value().has_other_bits);
      }
    }
  }
}

// Spec: gate.noise, gate.hazards
TEST(Gate, IsGreenOnABetterFormula) {
  for (const std::string name : {"angle atan2", "angle kahan", "lerp std", "length hypot"}) {
    for (const char* format : {"", ":f64"}) {
      EXPECT_THAT(
          Runs(operation_of(name) + format).change(plain::in_own_format, way(name)).problems,
          testing::IsEmpty())
          << name << format;
    }
  }
}

// Spec: gate.noise, gate.hazards
TEST(Gate, IsGreenBetweenFormulasInDouble) {
  for (const std::string name : {"angle one-root", "length hypot"}) {
    const Runs runs(operation_of(name));
    const Report one = runs.run(plain::evaluate<double>), other = runs.run(way(name, true));
    EXPECT_THAT(runs.compare(one, other).problems, testing::IsEmpty()) << name;
    EXPECT_THAT(runs.compare(other, one).problems, testing::IsEmpty()) << name;
  }
}

void expect_shows_a_worse_input(const OperationReport& row, const Library& before,
                                const Library& now) {
  ASSERT_FALSE(row.regressions.empty());
  const Request& request = row.regressions.front().example.request;
  const auto error = [&](const Library& library) {
    return judge(conformance::Profile::kTextbook, request, {.result = library(request)}).error;
  };
  EXPECT_GT(error(now), error(before)) << replay_command(request);
}

// Spec: gate.loss, gate.example
TEST(Gate, IsRedFromDoubleToFloat) {
  for (const char* name : {"add_scaled", "lerp", "dot", "cross", "length", "distance", "normalize",
                           "angle", "triangle_normal", "is_normalized", "within_cone"}) {
    SCOPED_TRACE(name);
    // Few cases tip a predicate, so it needs as many as a run has by default.
    const std::uint64_t count = conformance::operation_named(name).is_discrete() ? 14000 : 1000;
    const OperationReport row =
        Runs(name, 1, count).change(plain::evaluate<double>, plain::evaluate<float>);
    ASSERT_THAT(row.problems, testing::Contains(HasSubstr("got worse within the bound")));
    expect_shows_a_worse_input(row, plain::evaluate<double>, plain::evaluate<float>);
  }
}

// Spec: gate.noise
TEST(Gate, IsGreenWhenAPredicateTipsTheOtherWay) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const Runs runs("within_cone", seed, 700);
    const Report one = runs.run(plain::in_own_format),
                 other = runs.run(way("within_cone backwards"));
    EXPECT_THAT(runs.compare(one, other).problems, testing::IsEmpty()) << seed;
    EXPECT_THAT(runs.compare(other, one).problems, testing::IsEmpty()) << seed;
  }
}

// Spec: gate.loss
TEST(Gate, IsRedFromDoubleToFloatWhereARotationIsAssumed) {
  for (const std::string name :
       {"rotate usual", "quaternion_angle acos", "matrix_to_quaternion usual"}) {
    const Runs runs(operation_of(name), 1, 1000);
    const Report in_doubles = runs.run(way(name, true));
    const OperationReport row = runs.compare(in_doubles, runs.run(way(name)));
    EXPECT_EQ(row.comparison->before.worst_loss, conformance::kLeastLoss) << name;
    EXPECT_THAT(row.problems, testing::Contains(HasSubstr("got worse within the bound"))) << name;
  }
}

// Spec: gate.ceilings
TEST(Gate, HoldsAtan2ToItsOwnSmallAngles) {
  const Library snapping = [](const Request& request) {
    const Values angle = sound::in_own_format("angle atan2", request);
    return angle[0].to_double() < 1e-4 ? Values{conformance::Value(0.0f)} : angle;
  };
  const OperationReport row = Runs("angle").change(way("angle atan2"), snapping);
  EXPECT_TRUE(row.tally.conforms());
  EXPECT_THAT(row.problems, testing::Contains(HasSubstr("got worse within the bound")));
}

// Spec: gate.hazards
TEST(Gate, IsRedFromAtan2ToAcos) {
  EXPECT_THAT(Runs("angle").change(way("angle atan2"), plain::in_own_format).problems,
              testing::Contains("has the new hazard self-angle"));
}

Library with(const std::string& what, double epsilon,
             const Library& otherwise = plain::in_own_format) {
  const auto found = std::ranges::find(shortcuts::all(), what, &shortcuts::Shortcut::what);
  return [=](const Request& request) {
    return found->answer(request, epsilon).value_or(otherwise(request));
  };
}

// Spec: gate.loss, gate.example, gate.limits
TEST(Gate, TellsNewFailuresFromOldAndGivesTheirWaiver) {
  Runs runs("normalize");
  runs.waivers = {{.operation = runs.plan.operations.front()}};
  const Library cut_off = with("a short first vector", 1e-5);
  const Library skipping = with("a long unit vector", 1e-4);
  const Library both = with("a long unit vector", 1e-4, cut_off);
  const Report before = runs.run(cut_off);
  EXPECT_THAT(runs.compare(before, before).problems, testing::IsEmpty());
  EXPECT_THAT(runs.compare(before, runs.run(plain::in_own_format)).problems, testing::IsEmpty());

  // Far fewer cases fail, and by far less, but they are other cases.
  const OperationReport traded = runs.compare(before, runs.run(skipping));
  EXPECT_LT(traded.comparison->now.failed, traded.comparison->before.failed / 2);
  EXPECT_THAT(traded.problems, testing::Contains(testing::ContainsRegex("[0-9] new failures")));

  const Report now = runs.run(both);
  const OperationReport row = runs.compare(before, now);
  ASSERT_THAT(row.problems, testing::ElementsAre(
                                testing::ContainsRegex("new failures.*old failures did not grow")));
  expect_shows_a_worse_input(row, cut_off, both);

  ASSERT_THAT(row.waivers_needed,
              testing::ElementsAre(testing::StartsWith("waive normalize up to ")));
  const double limit = std::stod(row.waivers_needed[0].substr(std::size("waive normalize up to")));
  runs.waivers.push_back({.operation = row.operation, .limit = limit});
  EXPECT_THAT(runs.compare(before, now).problems, testing::IsEmpty());
  runs.waivers.back().limit = limit / 2;
  EXPECT_THAT(runs.compare(before, now).problems, testing::SizeIs(1));
}

// Spec: gate.limits
TEST(Gate, AWaiverOfNanCountsItsCases) {
  const auto nan_in_one_of = [](std::uint64_t many) -> Library {
    return [=](const Request& request) {
      const bool fails = conformance::Fingerprint::key_of(request) % many == 0;
      return fails ? Values{conformance::Value(NAN)} : plain::in_own_format(request);
    };
  };
  Runs runs("dot", 1, 1000);
  const OperationReport row = runs.change(plain::in_own_format, nan_in_one_of(200));
  const conformance::Waiver waiver{
      .operation = row.operation, .limit = HUGE_VAL, .most_cases = row.tally.failed.count};
  EXPECT_THAT(row.waivers_needed, testing::Contains(waiver.subject() + ": REASON"));
  runs.waivers = {waiver};
  const auto has_new_failures = testing::Contains(HasSubstr("new failures"));
  EXPECT_THAT(runs.change(plain::in_own_format, nan_in_one_of(200)).problems,
              testing::Not(has_new_failures));
  EXPECT_THAT(runs.change(plain::in_own_format, nan_in_one_of(100)).problems, has_new_failures);
}

// Spec: gate.loss
TEST(Gate, IsRedWhenAWaivedErrorGrows) {
  Runs runs("normalize");
  runs.waivers = {{.operation = runs.plan.operations.front()}};
  const auto giving = [](float wrong) -> Library {
    return [=](const Request& request) {
      const bool is_short =
          with("a short first vector", 1e-5)(request) != plain::in_own_format(request);
      return is_short ? Values(3, conformance::Value(wrong)) : plain::in_own_format(request);
    };
  };
  const OperationReport row = runs.change(giving(2), giving(1e19f));
  EXPECT_THAT(row.problems, testing::Contains(HasSubstr("old failures grew")));
  expect_shows_a_worse_input(row, giving(2), giving(1e19f));
}

// Spec: gate.ceilings
RC_GTEST_PROP(Ceilings, HoldEveryLossInLittleSpaceAndReadBack, (std::uint64_t seed)) {
  conformance::Random random(seed, {}, 0);
  std::vector<conformance::LossAt> losses;
  const int count = random.pick({3, 100, 5000});
  for (std::uint64_t number = 0; std::ssize(losses) < count; number += 1 + random.bits() % 9) {
    const double loss =
        random.one_in(50) ? HUGE_VAL : random.magnitude(-12, random.pick({3, 1023}));
    losses.push_back({number, {loss, 1}});
  }
  const conformance::Ceilings ceilings(losses);
  for (const conformance::LossAt& each : losses) {
    RC_ASSERT(ceilings.of(each) >= each.loss.share);
    if (count < 1024 && each.loss.share > 1) RC_ASSERT(ceilings.of(each) <= each.loss.share * 1.25);
  }
  const std::string text = ceilings.format_failures();
  RC_ASSERT(text.size() < 1024U * 5);
  conformance::Ceilings again;
  again.usual = ceilings.usual;
  if (!text.empty()) again.parse_failures(ceilings.block_size(), text);
  RC_ASSERT(again == ceilings);
}

}  // namespace
}  // namespace truevec::test::gate_test
