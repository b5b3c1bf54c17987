// Times truevec against its peers, on the same arrays in the same run, and prints Markdown tables.
//   truevec_bench [--mesh FILE.obj] [GOOGLE_BENCHMARK_OPTION...]
#include <fstream>
#include <iostream>
#include <optional>

#include <benchmark/benchmark.h>
#include <truevec/simd_target.hpp>

#include "tables.hpp"

namespace truevec::bench {
namespace {

// A virtual machine's name for its CPU may not give the generation, but these numbers do.
std::string cpu_name() {
  std::map<std::string, std::string> facts;
  std::ifstream file("/proc/cpuinfo");
  for (std::string line; std::getline(file, line) && !line.empty();)
    facts[line.substr(0, line.find('\t'))] = line.substr(std::min(line.find(':') + 2, line.size()));
  if (!facts.contains("model name")) return "an unnamed CPU";
  return facts["model name"] + " (family " + facts["cpu family"] + ", model " + facts["model"] +
         ")";
}

int run(std::vector<std::string> words) {
  std::optional<conformance::Mesh> mesh;
  if (const auto option = std::find(words.begin(), words.end() - 1, "--mesh");
      option != words.end() - 1) {
    mesh = conformance::read_mesh(option[1]);
    words.erase(option, option + 2);
  }
  // Defaults, which the user's own flags follow and so override.
  words.insert(words.begin() + 1, {"--benchmark_repetitions=15", "--benchmark_min_time=0.002",
                                   "--benchmark_enable_random_interleaving=true"});
  std::vector<char*> arguments(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  const conformance::Mesh* const level = mesh ? &*mesh : nullptr;
  const std::array tables{summary_table(),
                          array_table(),
                          large_array_table(),
                          everyday_data_table(level),
                          arrangement_table(),
                          double_table(),
                          geometry_table(),
                          sum_table(),
                          sign_table(),
                          call_table(),
                          compare_table(),
                          formula_table(),
                          exact_path_table(),
                          conversion_table(),
                          conversion_data_table(level),
                          point_cloud_table()};
  const Times times = run_timings();
  std::cout << "Measured on " << cpu_name() << ", with the target " << simd_target()
            << ", built by " TRUEVEC_COMPILER ".\n";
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
