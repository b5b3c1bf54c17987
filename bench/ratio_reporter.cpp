#include "ratio_reporter.hpp"

#include <fmt/format.h>

namespace truevec::bench {

bool RatioReporter::ReportContext(const Context& context) {
  PrintBasicContext(&GetErrorStream(), context);
  return true;
}

void RatioReporter::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    if (run.repetitions == 1 || run.aggregate_name == "median") {
      nanoseconds_[run.run_name.function_name] = 1e9 / run.counters.at("items_per_second");
    }
  }
}

std::string RatioReporter::cells(const std::string& row_and_form) const {
  const auto ours = nanoseconds_.find(row_and_form + "/truevec");
  const auto peers = nanoseconds_.find(row_and_form + "/peer");
  if (ours == nanoseconds_.end() || peers == nanoseconds_.end())
    return fmt::format("{0:>9} |{0:>7} |{0:>6} |", "");
  return fmt::format("{:9.2f} |{:7.2f} |{:6.2f} |", ours->second, peers->second,
                     ours->second / peers->second);
}

void RatioReporter::Finalize() {
  std::ostream& out = GetOutputStream();
  out << fmt::format("\n| {:<27} | array ns |   peer | ratio |  call ns |   peer | ratio |\n",
                     "operation")
      << fmt::format("|{0:-<29}|{0:-<9}:|{0:-<7}:|{0:-<6}:|{0:-<9}:|{0:-<7}:|{0:-<6}:|\n", "");
  for (const std::string& row : rows_) {
    const auto first = nanoseconds_.lower_bound(row + "/");
    if (first == nanoseconds_.end() || !first->first.starts_with(row + "/")) continue;
    out << fmt::format("| {:<27} |{}{}\n", row, cells(row + "/array"), cells(row + "/single"));
  }
}

}  // namespace truevec::bench
