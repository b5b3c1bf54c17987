// Times truevec against its peers, on the same arrays in the same run, and prints Markdown tables.
//   truevec_bench [--mesh FILE.obj] [GOOGLE_BENCHMARK_OPTION...]
#include <iostream>

#include <benchmark/benchmark.h>

#include "tables.hpp"

namespace truevec::bench {
namespace {

int run(std::vector<std::string> words) {
  std::optional<conformance::Mesh> mesh;
  if (const auto option = std::find(words.begin(), words.end() - 1, "--mesh");
      option != words.end() - 1) {
    mesh = conformance::read_mesh(option[1]);
    words.erase(option, option + 2);
  }
  // Defaults, which the user's own flags follow and so override.
  words.insert(words.begin() + 1, {"--benchmark_repetitions=15", "--benchmark_min_time=0.005",
                                   "--benchmark_enable_random_interleaving=true"});
  std::vector<char*> arguments(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  const std::array tables{array_table(),       large_array_table(),
                          arrangement_table(), everyday_data_table(mesh ? &*mesh : nullptr),
                          double_table(),      geometry_table(),
                          exact_path_table(),  conversion_table(),
                          point_cloud_table(), formula_table()};
  const Times times = run_timings();
  for (const Table& table : tables) print(table, times, std::cout);
  benchmark::Shutdown();
  return 0;
}

}  // namespace
}  // namespace truevec::bench

int main(int argc, char** argv) {
  try {
    return truevec::bench::run({argv, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "bench: " << error.what() << '\n';
    return 2;
  }
}
