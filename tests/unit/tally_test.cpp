// Adding up verdicts: the counts that reports show and baselines store.
#include "conformance/judge/tally.hpp"

#include <set>

#include <fmt/format.h>

#include "support/generators.hpp"

namespace truevec::test {
namespace {

using conformance::Tally;

// Each line is a request, an arrow, and a library's answer.
Tally tally_of(const std::vector<std::string_view>& lines, std::uint64_t position = 0) {
  Tally tally;
  for (const std::string_view line : lines) {
    const Request request = request_from(line.substr(0, line.find("->")));
    const auto answer = parse_answer(line.substr(line.find("->") + 2), *request.operation);
    const auto verdict = judge(conformance::Profile::kTextbook, request, answer);
    tally.add({request, answer, verdict.error, position++, verdict.share}, verdict);
  }
  return tally;
}

// Spec: gate.accuracy
TEST(Tallies, ClassAnErrorByItsPowerOfTwo) {
  const std::vector<std::pair<const char*, std::size_t>> examples{
      {"length 1 0 0 -> 0x3f800000", 0},  {"length 1 0 0 -> 0x3f7fffff", 1},
      {"length 1 0 0 -> 0x3f800001", 1},  {"length 1 0 0 -> 0x3f800002", 2},
      {"length 1 0 0 -> 0x3f800003", 3},  {"length 1 0 0 -> 0x3f800004", 3},
      {"length 1 0 0 -> 0x3f800005", 4},  {"length 1 0 0 -> 2", 24},
      {"length 1 0 0 -> 0x40000001", 25}, {"length 1 0 0 -> rejected", 25}};
  for (const auto& [line, error_class] : examples) {
    const Tally tally = tally_of({line});
    EXPECT_EQ(tally.by_error_class.at(error_class), 1) << line;
    EXPECT_EQ(tally.bits_lost(), error_class) << line;
  }
}

// Spec: report.html
TEST(Tallies, GroupByTheExponentOfTheLargestArgument) {
  const std::vector<std::pair<const char*, std::vector<int>>> examples{
      {"negate 1 0 0 -> -1 -0 -0", {0}},
      {"negate 1 -255 0 -> -1 255 -0", {0}},
      {"negate 1 -256 0 -> -1 256 -0", {8}},
      {"negate 0.5 0 0 -> -0.5 -0 -0", {-8}},
      {"negate 1e-45 0 0 -> -1e-45 -0 -0", {-152}},
      {"convert_distance:f64 ros ros 1e-300 -> 1e-300", {-1024}},
      {"convert_distance:f64 ros ros 1e300 -> 1e300", {960}},
      {"negate:f64 5e-324 0 0 -> -5e-324 -0 -0", {-1088}},
      {"negate 0 0 0 -> -0 -0 -0", {}},
      {"negate inf 1 0 -> -inf -1 -0", {}}};
  for (const auto& [line, expected] : examples) {
    std::vector<int> steps;
    for (const auto& [step, counts] : tally_of({line}).by_magnitude) {
      steps.push_back(step);
      EXPECT_EQ(counts[0], 1) << line;
    }
    EXPECT_EQ(steps, expected) << line;
  }
}

// Spec: gate.accuracy, adapter.rejected, adapter.unsupported
TEST(Tallies, AreTheSameHoweverARunIsSplit) {
  const std::vector<std::string_view> lines{
      "length 1 0 0 -> 1",          "length 1 0 0 -> 0x3f800001",  "length 1 0 0 -> 0x3f800010",
      "length 1 0 0 -> 0x3f800100", "length 0 1 0 -> 0x3f800100",  "length 0x1.8p100 0 0 -> inf",
      "length 0x1p100 0 0 -> inf",  "length 0x1.4p100 0 0 -> inf", "length 1e30 0 0 -> rejected",
      "length 2 0 0 -> unsupported"};
  for (auto split = lines.begin(); split != lines.end(); ++split) {
    const auto position = static_cast<std::uint64_t>(split - lines.begin());
    const Tally early = tally_of({lines.begin(), split});
    const Tally late = tally_of({split, lines.end()}, position);
    for (auto [sum, other] : {std::pair(early, late), std::pair(late, early)}) {
      sum.merge(other);
      const conformance::Finding& overflow = sum.hazards.at(conformance::Hazard::kOverflow);
      const std::vector<std::uint64_t> counts{
          sum.judged.count,   sum.correctly_rounded(), sum.bits_lost(), sum.failed.count,
          sum.outside_domain, sum.bits_lost_outside,   sum.rejected,    sum.unsupported.count,
          overflow.count,     sum.by_magnitude[0][9]};
      EXPECT_EQ(counts, (std::vector<std::uint64_t>{5, 1, 1 + 5 + 9 + 9, 3, 4, 100, 1, 1, 3, 2}));
      // The earlier of the two worst, the first failure, and the hazard with the fewest bits set.
      EXPECT_EQ(sum.failed.example->position, 3);
      EXPECT_EQ(sum.first_failed.example->position, 2);
      EXPECT_EQ(overflow.example->position, 6);
    }
  }
}

// Spec: adapter.unsupported
TEST(Tallies, ConformUnlessACaseFailsOrIsSkipped) {
  const std::string_view right = "length 1 0 0 -> 1", outside = "length 1e30 0 0 -> 0";
  const std::string_view skipped = "length 1 0 0 -> unsupported";
  EXPECT_TRUE(tally_of({right, outside}).conforms());
  EXPECT_FALSE(tally_of({right, "length 1 0 0 -> 2"}).conforms());
  EXPECT_FALSE(tally_of({right, skipped}).conforms());
  EXPECT_FALSE(tally_of({outside, skipped}).conforms());
  EXPECT_TRUE(tally_of({skipped}).conforms());
  EXPECT_FALSE(tally_of({skipped}).is_supported());
}

// Spec: gate.hazards
TEST(Tallies, KeepFromTheGateOnlyAnIdentityOrAZeroThatIsBarelyMissed) {
  const std::set<std::string_view> can_be_slight{
      "cross-self", "asymmetry",    "lerp-equal", "lerp-end",       "axis-normalize",
      "self-angle", "cosine-range", "lost-zero",  "identity-moves", "box-too-small"};
  for (const std::string_view name : conformance::hazard_names()) {
    const auto is_grave_at = [&](double share) {
      Tally tally;
      tally.add_hazards({request_from("length 1 0 0"), {}},
                        {.share = share, .hazards = {conformance::hazard_named(name)}});
      return !tally.grave_hazards.empty();
    };
    EXPECT_EQ(is_grave_at(0x1p-13), !can_be_slight.contains(name)) << name;
    EXPECT_TRUE(is_grave_at(0x1p-11)) << name;
  }
}

// Spec: check.diagnosis
TEST(Tallies, SampleThe64FailuresWithTheLeastHashes) {
  std::vector<std::string> lines;
  std::vector<std::uint64_t> least;
  for (int x = 1; x <= 200; ++x) {
    const std::string request = fmt::format("length {} 0 0", x);
    lines.push_back(request + " -> 0");
    least.push_back(conformance::Fingerprint::key_of(request_from(request)));
  }
  std::ranges::sort(least);
  least.resize(64);
  for (const int split : {0, 100}) {
    Tally sum = tally_of({lines.begin() + split, lines.end()});
    sum.merge(tally_of({lines.begin(), lines.begin() + split}));
    std::vector<std::uint64_t> sampled;
    for (const auto& [key, example] : sum.some_failures) sampled.push_back(key);
    EXPECT_EQ(sampled, least) << split;
  }
}

TEST(Tallies, ShowAHazardByTheCaseWithTheMostTrailingZeroBits) {
  const auto shown_of = [](std::string_view first, std::string_view second) {
    const Tally tally = tally_of({first, second});
    return tally.hazards.at(conformance::Hazard::kNanFromFinite).example.value().position;
  };
  // The bits of 2 end in 30 zeros, and those of 0 in 32. The earlier case wins a tie.
  EXPECT_EQ(shown_of("length 1 0 0x3f800001 -> nan", "length 1 2 0x3f800008 -> nan"), 1);
  EXPECT_EQ(shown_of("length 1 0 0x3f800001 -> nan", "length 1 2 0x3f800004 -> nan"), 0);
}

// Spec: gate.ceilings
TEST(Tallies, KeepOnlyTheLossesAboveTheLeastCeiling) {
  Tally tally;
  std::uint64_t position = 0;
  for (const double share : {0.0, 0x1p-12, 0x1.01p-12, 0x1p-13, 5.0})
    tally.keep_loss(position++, {.loss = {.share = share}});
  std::vector<std::uint64_t> numbers;
  for (const conformance::LossAt& each : tally.losses()) numbers.push_back(each.number);
  EXPECT_EQ(numbers, (std::vector<std::uint64_t>{2, 4}));
}

}  // namespace
}  // namespace truevec::test
