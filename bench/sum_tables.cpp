// Exact sums and dot products, against a plain loop.
#include <array>
#include <limits>
#include <memory>

#include <benchmark/benchmark.h>
#include <truevec/truevec.hpp>

#include "conformance/generate/random.hpp"
#include "peers/plain_sums.hpp"
#include "tables.hpp"

namespace truevec::bench {
namespace {

using conformance::Random;

constexpr std::size_t kTerms = 8192;

struct KindOfTerm {
  const char* name;
  double (*draw)(Random&);
};

template <double (*Special)()>
double at_times(Random& random) {
  return random.integer(1, 10) <= 3 ? Special() : random.uniform(-10, 10);
}
double zero_term() { return 0; }
double nan_term() { return std::numeric_limits<double>::quiet_NaN(); }

constexpr std::array<KindOfTerm, 4> kKindsOfTerm{{
    {"smooth", [](Random& random) { return random.uniform(-10, 10); }},
    {"30% zero", at_times<zero_term>},
    {"30% NaN", at_times<nan_term>},
    {"2^-30 to 2^30", [](Random& random) { return random.signed_magnitude(-30, 29); }},
}};

template <class Float>
struct Summands {
  explicit Summands(const KindOfTerm& kind) {
    Random random(1, {}, 0);
    const auto next = [&] { return static_cast<Float>(kind.draw(random)); };
    for (std::size_t i = 0; i < kTerms; ++i)
      a.push_back(next()), b.push_back(next()), vectors.push_back({next(), next(), next()});
  }

  std::vector<Float> a, b;
  std::vector<Vec3<Float>> vectors;
};

template <class Float>
std::vector<Cell> sum_row(const std::string& name, auto ours, auto plain) {
  const auto time = [&](const std::string& who, const KindOfTerm& kind, auto work) {
    return timed("sums/" + name + "/" + who, kTerms,
                 [work, terms = std::make_shared<Summands<Float>>(kind)] {
                   benchmark::DoNotOptimize(work(*terms));
                 });
  };
  const Timing peer = time("plain", kKindsOfTerm[0], plain);
  std::vector<Cell> row{text(name), nanoseconds({peer})};
  for (const KindOfTerm& kind : kKindsOfTerm)
    row.push_back(ratio_at_most(0.25, {time(kind.name, kind, ours)}, {peer}));
  return row;
}

template <class Float>
void add_sum_rows(Table& table, const std::string& format) {
  using Plain = PlainSums<Float>;
  using All = Summands<Float>;
  const auto summed = [](const auto& elements) {
    auto total = elements[0];
    benchmark::DoNotOptimize(sum(elements, total));
    return total;
  };
  table.rows.push_back(sum_row<Float>(
      "sum of " + format, [=](const All& all) { return summed(all.a); },
      [](const All& all) { return Plain::numbers(all.a); }));
  table.rows.push_back(sum_row<Float>(
      "sum of vectors of " + format, [=](const All& all) { return summed(all.vectors); },
      [](const All& all) { return Plain::vectors(all.vectors); }));
  table.rows.push_back(sum_row<Float>(
      "add_products of " + format,
      [](const All& all) {
        Accumulator total;
        benchmark::DoNotOptimize(total.add_products(all.a, all.b));
        return total.rounded<Float>();
      },
      [](const All& all) { return Plain::products(all.a, all.b); }));
}

}  // namespace

Table sum_table() {
  Table table{"Sums of 8,192 elements",
              "Ratios to the plain loop, on each kind of term. The goal is 0.25.",
              {"work", "plain ns"}};
  for (const KindOfTerm& kind : kKindsOfTerm) table.headings.emplace_back(kind.name);
  add_sum_rows<float>(table, "floats");
  add_sum_rows<double>(table, "doubles");
  return table;
}

}  // namespace truevec::bench
