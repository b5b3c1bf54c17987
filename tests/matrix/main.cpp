// usage: golden FILE...
// Runs the golden files through both forms, in each floating-point mode, and on each SIMD target.
// Then it does the same for users' formulas.
#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "batches.hpp"
#include "formulas.hpp"
#include "states.hpp"

namespace truevec::matrix {
namespace {

constexpr std::size_t kMostShown = 10;

struct Tally {
  std::size_t results = 0, wrong = 0;
};

void compare(const Batch& batch, const Bytes& actual, const std::string& how, Tally& tally) {
  tally.results += batch.rows.size();
  if (actual == batch.expected) return;
  const std::size_t size = actual.size() / batch.rows.size();
  for (std::size_t row = 0; row < batch.rows.size(); ++row) {
    const auto got = std::span(actual).subspan(row * size, size);
    const auto wanted = std::span(batch.expected).subspan(row * size, size);
    if (std::equal(got.begin(), got.end(), wanted.begin()) || ++tally.wrong > kMostShown) continue;
    std::printf("%s\n  %s, element %zu\n", batch.rows[row]->line.c_str(), how.c_str(), row);
    if (batch.shared != nullptr && batch.rows[row] != batch.shared)
      std::printf("  with any frames or scalar of %s\n", batch.shared->line.c_str());
    std::printf("  gave  %s\n  wanted%s\n", to_hex(got).c_str(), to_hex(wanted).c_str());
    std::fflush(stdout);  // A later case may crash or hang.
  }
}

void require_same_names(const std::map<std::string, Forms>& all, const Cases& cases) {
  for (const auto& named : cases) {
    if (!all.contains(named.first)) throw std::runtime_error("forms.cpp lacks " + named.first);
  }
  for (const auto& named : all) {
    if (!cases.contains(named.first)) throw std::runtime_error("no cases for " + named.first);
  }
}

int run(Cases& cases) {
  const std::map<std::string, Forms> all = all_forms();
  require_same_names(all, cases);
  const std::vector<State> modes = float_modes(), targets = simd_targets();
  // The targets share the code that resets a mode, so only the best one gets them all.
  const std::vector<State> extreme_modes{modes.front(), modes.back()};
  std::size_t case_count = 0;
  Tally tally;
  for (const auto& named : all) {
    const Forms& forms = named.second;
    if (forms.returns_sign) store_as_signs(cases.at(named.first));
    const std::vector<Batch> singles = single_batches(forms, cases.at(named.first));
    const std::vector<Batch> arrays = array_batches(forms, cases.at(named.first));
    case_count += singles.size();
    const auto check = [&](const State& mode, const std::vector<Batch>& batches, auto call,
                           const std::string& form) {
      const std::string how = form + ", " + mode.name;
      mode.run([&] {
        for (const Batch& batch : batches) compare(batch, call(forms, batch), how, tally);
      });
    };
    for (const State& target : targets) {
      target.run([&] {
        for (const State& mode : &target == targets.data() ? modes : extreme_modes) {
          check(mode, singles, call_single_form, "single form with " + target.name);
          check(mode, arrays, call_array_form, "array form on " + target.name);
        }
      });
    }
  }
  std::printf("%zu cases, %zu mode(s), on", case_count, modes.size());
  for (const State& target : targets) std::printf(" %s", target.name.c_str());
  std::printf(": %zu of %zu results wrong\n", tally.wrong, tally.results);
  std::fflush(stdout);
  return formulas_are_right(targets, modes) && tally.wrong == 0 && tally.results > 0 ? 0 : 1;
}

}  // namespace
}  // namespace truevec::matrix

int main(int count, char** words) {
  try {
    truevec::matrix::Cases cases;
    for (int i = 1; i < count; ++i) truevec::matrix::read_cases(words[i], cases);
    return truevec::matrix::run(cases);
  } catch (const std::exception& error) {
    std::printf("golden: %s\n", error.what());
    return 2;
  }
}
