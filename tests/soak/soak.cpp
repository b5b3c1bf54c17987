// The long run: single and array forms against the oracle, on every family.
// Usage: soak [CASES_PER_OPERATION [SEED [WORD...]]]
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <span>
#include <string>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/columns.hpp"
#include "conformance/error.hpp"
#include "conformance/report/report.hpp"

namespace truevec::conformance {
namespace {

// Where the two forms differ, the one that is wrong.
std::vector<Answer> answer_with_both_forms(std::span<const Request> requests) {
  const std::vector<Values> from_arrays = answer_with_array_forms(requests);
  std::vector<Answer> answers(requests.size());
  for (std::size_t i = 0; i < requests.size(); ++i) {
    const Values single = requests[i].operation->single_form(requests[i]);
    const bool blame_array = single != from_arrays[i] && single == oracle_result(requests[i]);
    answers[i].result = blame_array ? from_arrays[i] : single;
  }
  return answers;
}

// The oracle of `angle` is slow, and a conversion shares its count among four pairs of formats.
std::uint64_t count_for(const Operation& operation, std::uint64_t count) {
  if (operation.stem() == "angle") return (count + 9) / 10;
  return operation.frame_count > 0 ? (count + 3) / 4 : (count - 1) / operation.cost + 1;
}

// Those with one of the words in their name, or all if there is no word.
std::vector<const Operation*> operations_with(std::span<char*> words) {
  std::vector<const Operation*> chosen;
  for (const Operation& operation : catalogue()) {
    const auto is_in_name = [&](const char* word) {
      return operation.name.find(word) != std::string::npos;
    };
    if (words.empty() || std::ranges::any_of(words, is_in_name)) chosen.push_back(&operation);
  }
  if (chosen.empty()) throw Error("soak: no operation has any of these words in its name");
  return chosen;
}

bool soak(std::uint64_t count, std::uint64_t seed, std::span<char*> words) {
  bool all_conform = true;
  for (const Operation* operation : operations_with(words)) {
    const auto start = std::chrono::steady_clock::now();
    const Plan plan{.operations = {operation},
                    .families = {kGeneratedFamilies.begin(), kGeneratedFamilies.end()},
                    .count = count_for(*operation, count),
                    .seed = seed,
                    .mesh = {}};
    const Subject subject{.ask = answer_with_both_forms};
    const CheckSettings settings{.profile = Profile::kExact, .threads = default_thread_count()};
    const Report report(check(batches_of(plan), subject, settings), subject, settings);
    const Tally& tally = report.operations.front().tally;
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    fmt::print("{:<32}{:>9} cases, {} different, {:.0f} s\n{}", operation->name, tally.judged.count,
               tally.failed.count, taken.count(), report.operations.front().details());
    std::fflush(stdout);
    all_conform = all_conform && tally.conforms();
  }
  return all_conform;
}

std::uint64_t positive_number(const std::string& word) {
  if (word.find_first_not_of("0123456789") != std::string::npos ||
      word.find_first_not_of('0') == std::string::npos) {
    throw Error("usage: soak [CASES_PER_OPERATION [SEED [WORD...]]], with whole numbers from 1");
  }
  return std::stoull(word);
}

}  // namespace
}  // namespace truevec::conformance

int main(int argc, char** argv) try {
  using truevec::conformance::positive_number;
  const std::span words(argv + std::min(argc, 3), argv + argc);
  return truevec::conformance::soak(argc > 1 ? positive_number(argv[1]) : 10'000'000,
                                    argc > 2 ? positive_number(argv[2]) : 1, words)
             ? 0
             : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
