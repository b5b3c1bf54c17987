#include "table.hpp"

#include <algorithm>
#include <cmath>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace truevec::bench {
namespace {

class MedianCollector : public benchmark::BenchmarkReporter {
 public:
  explicit MedianCollector(Medians& medians) : medians_(medians) {}

  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.repetitions == 1 || run.aggregate_name == "median")
        medians_[run.run_name.function_name] = 1e9 / run.counters.at("items_per_second");
    }
  }

 private:
  Medians& medians_;
};

// NaN if any was not run.
double least(const std::vector<Timing>& timings, const Medians& medians) {
  double best = INFINITY;
  for (const Timing& timing : timings) {
    if (!medians.contains(timing)) return NAN;
    best = std::min(best, medians.at(timing));
  }
  return best;
}

std::string figure(double value, bool missed = false) {
  if (std::isnan(value)) return "";
  const std::string digits = fmt::format("{:.{}f}", value, value < 10 ? 2 : value < 100 ? 1 : 0);
  return missed ? "**" + digits + "**" : digits;
}

Cell ratio_within(double low, double high, std::vector<Timing> over, std::vector<Timing> under) {
  return [=, over = std::move(over), under = std::move(under)](const Medians& medians) {
    const double value = least(over, medians) / least(under, medians);
    return figure(value, value < low || value > high);
  };
}

}  // namespace

Timing timed(const Timing& name, std::size_t items, std::function<void()> work) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
  benchmark::RegisterBenchmark(
      name.c_str(), [work = std::move(work), items](benchmark::State& state) {
        work();  // Warms the caches, and makes any data that is made on first use.
        for ([[maybe_unused]] const auto iteration : state) {
          work();
          benchmark::ClobberMemory();
        }
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
      });
  return name;
}

Medians run_timings() {
  Medians medians;
  MedianCollector collector(medians);
  benchmark::RunSpecifiedBenchmarks(&collector);
  return medians;
}

Cell text(std::string words) {
  return [words = std::move(words)](const Medians&) { return words; };
}

Cell nanoseconds(std::vector<Timing> timings) {
  return [timings = std::move(timings)](const Medians& medians) {
    return figure(least(timings, medians));
  };
}

Cell who_is_fastest(std::vector<Timing> timings) {
  return [timings = std::move(timings)](const Medians& medians) -> std::string {
    for (const Timing& timing : timings) {
      if (least({timing}, medians) == least(timings, medians))
        return timing.substr(timing.rfind('/') + 1);
    }
    return "";
  };
}

Cell ratio(std::vector<Timing> over, std::vector<Timing> under) {
  return ratio_within(0, INFINITY, std::move(over), std::move(under));
}
Cell ratio_at_most(double goal, std::vector<Timing> over, std::vector<Timing> under) {
  return ratio_within(0, goal, std::move(over), std::move(under));
}
Cell ratio_at_least(double goal, std::vector<Timing> over, std::vector<Timing> under) {
  return ratio_within(goal, INFINITY, std::move(over), std::move(under));
}

Cell geometric_mean_at_most(double goal, std::vector<Comparison> comparisons) {
  return [goal, comparisons = std::move(comparisons)](const Medians& medians) {
    double product = 1;
    for (const auto& [ours, peers] : comparisons)
      product *= least({ours}, medians) / least(peers, medians);
    const double mean = std::pow(product, 1 / static_cast<double>(comparisons.size()));
    return figure(mean, mean > goal);
  };
}

void print(const Table& table, const Medians& medians, std::ostream& out) {
  std::vector<std::vector<std::string>> lines{table.headings};
  std::vector<std::size_t> widths(table.headings.size());
  for (const std::vector<Cell>& row : table.rows) {
    if (row.at(1)(medians).empty()) continue;
    std::vector<std::string>& line = lines.emplace_back(widths.size());
    for (std::size_t i = 0; i < row.size(); ++i) line.at(i) = row[i](medians);
  }
  if (lines.size() == 1) return;
  for (const auto& line : lines) {
    for (std::size_t i = 0; i < widths.size(); ++i) widths[i] = std::max(widths[i], line[i].size());
  }

  out << "\n### " << table.title << "\n\n";
  for (const auto& line : lines) {
    out << fmt::format("| {:<{}} |", line[0], widths[0]);
    for (std::size_t i = 1; i < widths.size(); ++i)
      out << fmt::format(" {:>{}} |", line[i], widths[i]);
    if (&line == lines.data()) {
      out << fmt::format("\n|{:-<{}}|", "", widths[0] + 2);
      for (std::size_t i = 1; i < widths.size(); ++i)
        out << fmt::format("{:->{}}|", ":", widths[i] + 2);
    }
    out << '\n';
  }
}

}  // namespace truevec::bench
