// Timings, and the Markdown tables that are made of them.
#pragma once

#include <functional>
#include <map>
#include <ostream>
#include <string>
#include <vector>

namespace truevec::bench {

// A timing is named TABLE/ROW/WHO.
using Timing = std::string;

// Registers it with Google Benchmark. Each call of `work` handles `items` elements.
Timing timed(const Timing& name, std::size_t items, std::function<void()> work);

// Nanoseconds for each element, in the quickest repetition.
using Times = std::map<Timing, double>;
Times run_timings();

// Empty if a filter left out a timing that it needs.
using Cell = std::function<std::string(const Times&)>;

Cell text(std::string words);
// Where there are several timings, the fastest counts.
Cell nanoseconds(std::vector<Timing> timings);
Cell who_is_fastest(std::vector<Timing> timings);
Cell ratio(std::vector<Timing> over, std::vector<Timing> under);
// In bold if it misses the goal.
Cell ratio_at_most(double goal, std::vector<Timing> over, std::vector<Timing> under);
Cell ratio_at_least(double goal, std::vector<Timing> over, std::vector<Timing> under);

struct Comparison {
  Timing ours;
  std::vector<Timing> peers;
};
Cell geometric_mean_at_most(double goal, std::vector<Comparison> comparisons);

struct Table {
  std::string title, note;
  std::vector<std::string> headings;
  // The second cell of a row needs a timing, and the row is left out if that is missing.
  std::vector<std::vector<Cell>> rows{};
};

void print(const Table& table, const Times& times, std::ostream& out);

}  // namespace truevec::bench
