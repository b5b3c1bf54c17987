#include "table.hpp"

#include <algorithm>
#include <cmath>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace truevec::bench {
namespace {

class Collector : public benchmark::BenchmarkReporter {
 public:
  explicit Collector(Times& times) : times_(times) {}

  bool ReportContext(const Context& context) override {
    PrintBasicContext(&GetErrorStream(), context);
    return true;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      double& least = times_.try_emplace(run.run_name.function_name, INFINITY).first->second;
      least = std::min(least, 1e9 / run.counters.at("items_per_second"));
    }
  }

 private:
  Times& times_;
};

// NaN if any was not run.
double least(const std::vector<Timing>& timings, const Times& times) {
  double best = INFINITY;
  for (const Timing& timing : timings) {
    if (!times.contains(timing)) return NAN;
    best = std::min(best, times.at(timing));
  }
  return best;
}

std::string figure(double value, bool missed = false) {
  if (std::isnan(value)) return "";
  const std::string digits = fmt::format("{:.{}f}", value, value < 10 ? 2 : value < 100 ? 1 : 0);
  return missed ? "**" + digits + "**" : digits;
}

Cell ratio_within(double low, double high, std::vector<Timing> over, std::vector<Timing> under) {
  return [=, over = std::move(over), under = std::move(under)](const Times& times) {
    const double value = least(over, times) / least(under, times);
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

Times run_timings() {
  Times times;
  Collector collector(times);
  benchmark::RunSpecifiedBenchmarks(&collector);
  return times;
}

Cell text(std::string words) {
  return [words = std::move(words)](const Times&) { return words; };
}

Cell nanoseconds(std::vector<Timing> timings) {
  return
      [timings = std::move(timings)](const Times& times) { return figure(least(timings, times)); };
}

Cell who_is_fastest(std::vector<Timing> timings) {
  return [timings = std::move(timings)](const Times& times) -> std::string {
    for (const Timing& timing : timings) {
      if (least({timing}, times) == least(timings, times))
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
  return [goal, comparisons = std::move(comparisons)](const Times& times) {
    double product = 1;
    for (const auto& [ours, peers] : comparisons)
      product *= least({ours}, times) / least(peers, times);
    const double mean = std::pow(product, 1 / static_cast<double>(comparisons.size()));
    return figure(mean, mean > goal);
  };
}

void print(const Table& table, const Times& times, std::ostream& out) {
  std::vector<std::vector<std::string>> lines{table.headings};
  std::vector<std::size_t> widths(table.headings.size());
  for (const std::vector<Cell>& row : table.rows) {
    if (row.at(1)(times).empty()) continue;
    std::vector<std::string>& line = lines.emplace_back(widths.size());
    for (std::size_t i = 0; i < row.size(); ++i) line.at(i) = row[i](times);
  }
  if (lines.size() == 1) return;
  for (const auto& line : lines) {
    for (std::size_t i = 0; i < widths.size(); ++i) widths[i] = std::max(widths[i], line[i].size());
  }

  out << "\n## " << table.title << "\n\n" << table.note << "\n\n";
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
