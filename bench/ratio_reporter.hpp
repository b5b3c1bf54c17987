#pragma once

#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace truevec::bench {

// Prints a Markdown table from the medians of benchmarks named ROW/FORM/LIBRARY, in nanoseconds for
// each item processed. FORM is array or single, and LIBRARY is truevec or peer.
class RatioReporter : public benchmark::BenchmarkReporter {
 public:
  explicit RatioReporter(std::vector<std::string> rows) : rows_(std::move(rows)) {}

  bool ReportContext(const Context& context) override;
  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

 private:
  [[nodiscard]] std::string cells(const std::string& row_and_form) const;

  std::vector<std::string> rows_;
  std::map<std::string, double> nanoseconds_;
};

}  // namespace truevec::bench
