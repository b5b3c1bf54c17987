// The long run: single and array forms against the oracle, on every family.
// Usage: soak [COUNT [SEED [NAME...]]]
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <span>
#include <string>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/columns.hpp"
#include "conformance/error.hpp"
#include "conformance/run/batches.hpp"

namespace truevec::conformance {
namespace {

// Returns how many cases of the plan either form gets wrong, and prints the first few.
std::uint64_t count_wrong(const Plan& plan) {
  constexpr std::uint64_t kMostShown = 5;
  std::atomic<std::uint64_t> wrong = 0;
  for_each_batch(batches_of(plan), default_thread_count(), [&](const Batch& batch, std::uint64_t) {
    const std::vector<Values> from_arrays = answer_with_array_forms(batch.requests);
    for (std::size_t i = 0; i < batch.requests.size(); ++i) {
      const Request& request = batch.requests[i];
      const Values expected = oracle_result(request),
                   single = request.operation->single_form(request);
      if ((single == expected && from_arrays[i] == expected) || wrong++ >= kMostShown) continue;
      fmt::print("{}\n  the single form gives {}\n  the array form gives  {}\n",
                 format_case(request, expected), format_values(single, Notation::kBits),
                 format_values(from_arrays[i], Notation::kBits));
    }
  });
  return wrong;
}

// The oracle of `angle` is slow, and a conversion shares its count among four pairs of formats.
std::uint64_t count_for(const Operation& operation, std::uint64_t count) {
  if (operation.stem() == "angle") return (count + 9) / 10;
  return operation.frame_count > 0 ? (count + 3) / 4 : (count - 1) / operation.cost + 1;
}

// All of them, if there is no name.
std::vector<const Operation*> operations_named(std::span<char*> names) {
  std::vector<const Operation*> chosen;
  for (const char* name : names) chosen.push_back(&operation_named(name));
  if (!chosen.empty()) return chosen;
  for (const Operation& operation : catalogue()) chosen.push_back(&operation);
  return chosen;
}

bool soak(std::uint64_t count, std::uint64_t seed, std::span<char*> names) {
  bool all_conform = true;
  for (const Operation* operation : operations_named(names)) {
    const auto start = std::chrono::steady_clock::now();
    const Plan plan{.operations = {operation},
                    .families = {kGeneratedFamilies.begin(), kGeneratedFamilies.end()},
                    .count = count_for(*operation, count),
                    .seed = seed,
                    .mesh = {}};
    const std::uint64_t wrong = count_wrong(plan);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    fmt::print("{:<32}{:>9} cases, {} different, {:.0f} s\n", operation->name, plan.size(), wrong,
               taken.count());
    std::fflush(stdout);
    all_conform = all_conform && wrong == 0;
  }
  return all_conform;
}

std::uint64_t positive_number(const std::string& word) {
  if (word.find_first_not_of("0123456789") != std::string::npos ||
      word.find_first_not_of('0') == std::string::npos) {
    throw Error("usage: soak [COUNT [SEED [NAME...]]], with whole numbers from 1");
  }
  return std::stoull(word);
}

}  // namespace
}  // namespace truevec::conformance

int main(int argc, char** argv) try {
  using truevec::conformance::positive_number;
  const std::span names(argv + std::min(argc, 3), argv + argc);
  return truevec::conformance::soak(argc > 1 ? positive_number(argv[1]) : 10'000'000,
                                    argc > 2 ? positive_number(argv[2]) : 1, names)
             ? 0
             : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
