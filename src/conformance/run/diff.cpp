#include "conformance/run/diff.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

struct Difference {
  std::uint64_t position = 0;
  Request request;
  Answer left, right;
};

struct Contrast {
  std::uint64_t compared = 0, different = 0;
  bool both_answer = false;  // Then a case that only one of them skips is a difference.
  std::optional<Difference> first;
};

bool are_same(const Answer& a, const Answer& b) {
  return a.kind == b.kind && std::equal(a.result.begin(), a.result.end(), b.result.begin(),
                                        b.result.end(), is_same_or_both_nan);
}

void add(Contrast& comparison, const Difference& pair) {
  const bool left_answers = pair.left.kind != Answer::Kind::kUnsupported,
             right_answers = pair.right.kind != Answer::Kind::kUnsupported;
  if (!left_answers && !right_answers) return;
  comparison.both_answer = comparison.both_answer || (left_answers && right_answers);
  ++comparison.compared;
  if (are_same(pair.left, pair.right)) return;
  ++comparison.different;
  if (!comparison.first || pair.position < comparison.first->position) comparison.first = pair;
}

std::string format_difference(const Difference& first) {
  return fmt::format("\n{}\n  A      {}\n  B      {}\n  exact  {}\n", replay_command(first.request),
                     format_for_people(first.left), format_for_people(first.right),
                     format_for_people({.result = oracle_result(first.request)}));
}

}  // namespace

DiffResult diff(const BatchSource& source, const Subject& left, const Subject& right,
                unsigned threads) {
  std::mutex mutex;
  std::map<const Operation*, Contrast> comparisons;
  for_each_batch(source, threads, [&](const Batch& batch, std::uint64_t position) {
    const std::vector<Answer> lefts = left.answers_to(batch), rights = right.answers_to(batch);
    const std::scoped_lock lock(mutex);
    for (std::size_t i = 0; i < batch.requests.size(); ++i) {
      add(comparisons[batch.requests[i].operation],
          {position + i, batch.requests[i], lefts[i], rights[i]});
    }
  });

  constexpr std::string_view kRow = "{:<28}{:>10}{:>11}\n";
  DiffResult result{.text = fmt::format("A: {}\nB: {}\n\n", left.name, right.name) +
                            fmt::format(kRow, "operation", "compared", "different")};
  std::string examples;
  std::uint64_t one_sided = 0;
  for (const auto& [operation, comparison] : comparisons) {
    if (!comparison.both_answer) {
      one_sided += comparison.compared;
      continue;
    }
    result.compared += comparison.compared;
    result.different += comparison.different;
    result.differences[operation] = comparison.different;
    result.text += fmt::format(kRow, operation->name, comparison.compared, comparison.different);
    if (comparison.first) examples += format_difference(*comparison.first);
  }
  if (!examples.empty()) result.text += "\nThe first difference in each operation:\n" + examples;
  result.text += '\n';
  if (one_sided > 0)
    result.text += fmt::format("Not compared: {} that only one of them supports.\n",
                               count_of(one_sided, "case"));
  return result;
}

std::string DiffResult::conclusion() const {
  const std::string cases = count_of(compared, "case");
  return different > 0 ? fmt::format("DIFFERENT in {} of {}.", different, cases)
                       : fmt::format("SAME in {}.", cases);
}

}  // namespace truevec::conformance
