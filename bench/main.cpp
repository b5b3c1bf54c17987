// Times every operation of the catalogue against the peer, on the same arrays in the same run.
#include <memory>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/columns.hpp"
#include "conformance/generate/families.hpp"
#include "peer.hpp"
#include "ratio_reporter.hpp"

namespace truevec::bench {
namespace {

constexpr std::size_t kVectors = 1024;

template <class Work>
void register_timing(const std::string& name, Work work) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
  benchmark::RegisterBenchmark(name.c_str(), [work](benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
      work();
      benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(kVectors));
  });
}

void register_operation(const conformance::Operation& operation) {
  std::vector<conformance::Request> requests;
  for (std::size_t i = 0; i < kVectors; ++i)
    requests.push_back(generate(operation, conformance::Family::kUnit, 1, i));
  const auto columns = std::make_shared<conformance::Columns>(requests);
  const conformance::Arrays arrays = columns->arrays();
  PeerArrays same{.scalar = requests[0].arguments.back().as<float>(),
                  .out = arrays.output.data(),
                  .count = kVectors};
  for (std::size_t i = 0; i < arrays.inputs.size(); ++i)
    same.vectors.at(i) = arrays.inputs[i].data();
  const PeerLoops peer = peer_loops(operation.name);

  if (operation.array_form) {
    register_timing(operation.name + "/array/truevec", [&operation, columns, arrays] {
      benchmark::DoNotOptimize(operation.array_form(arrays));
    });
    register_timing(operation.name + "/array/peer", [peer, columns, same] { peer.inlined(same); });
  }
  register_timing(operation.name + "/single/truevec",
                  [&operation, columns, arrays] { operation.single_form_on_each(arrays); });
  register_timing(operation.name + "/single/peer", [peer, columns, same] { peer.called(same); });
}

}  // namespace
}  // namespace truevec::bench

int main(int argc, char** argv) {
  // Defaults, which the user's own flags follow and so override.
  std::vector<std::string> words{argv[0], "--benchmark_repetitions=15", "--benchmark_min_time=0.02",
                                 "--benchmark_enable_random_interleaving=true"};
  words.insert(words.end(), argv + 1, argv + argc);
  std::vector<char*> arguments(words.size());
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  std::vector<std::string> rows;
  for (const auto& operation : truevec::conformance::catalogue()) {
    truevec::bench::register_operation(operation);
    rows.push_back(operation.name);
  }
  truevec::bench::RatioReporter reporter(rows);
  benchmark::RunSpecifiedBenchmarks(&reporter);
  benchmark::Shutdown();
}
