// Times every operation of the catalogue against the peer, on the same arrays in the same run.
#include <memory>

#include <truevec/truevec.hpp>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/columns.hpp"
#include "conformance/catalogue/frames.hpp"
#include "conformance/generate/families.hpp"
#include "conformance/generate/random.hpp"
#include "peer.hpp"
#include "ratio_reporter.hpp"

namespace truevec::bench {
namespace {

using conformance::Operation;

constexpr std::size_t kVectors = 1024, kPointsInMemory = 16'000'000;

template <class Work>
void register_timing(const std::string& name, std::size_t items, Work work) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered.
  benchmark::RegisterBenchmark(name.c_str(), [work, items](benchmark::State& state) {
    work();  // Warms the caches, and makes any data that is made on first use.
    for ([[maybe_unused]] const auto iteration : state) {
      work();
      benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
  });
}

PeerLoops peer_of(const Operation& operation) {
  if (operation.frame_count == 0) return glm_loops(operation.name);
  return plain_conversion_loops(operation.stem(),
                                operation.argument_format == conformance::Format::kBinary64,
                                operation.result_format == conformance::Format::kBinary64);
}

void register_operation(const Operation& operation) {
  // From centimetres with Y up. An attitude's body keeps its axes.
  static const auto kFrames = conformance::parse_frames(
      std::array<std::string_view, 4>{"+x-z+y:100", "navigation", "ros", "ros"});
  std::vector<conformance::Request> requests;
  for (std::size_t i = 0; i < kVectors; ++i)
    requests.push_back(generate(operation, conformance::Family::kUnit, 1, i, {.frames = kFrames}));
  const auto columns = std::make_shared<conformance::Columns>(requests);
  const conformance::Arrays arrays = columns->arrays();
  PeerArrays same{.scalar = requests[0].arguments.back().as<float>(),
                  .factor = 0.01,
                  .out = arrays.output.data(),
                  .count = kVectors};
  for (std::size_t i = 0; i < arrays.inputs.size(); ++i)
    same.vectors.at(i) = arrays.inputs[i].data();
  const PeerLoops peer = peer_of(operation);

  if (operation.array_form) {
    register_timing(operation.name + "/array/truevec", kVectors, [&operation, columns, arrays] {
      benchmark::DoNotOptimize(operation.array_form(arrays));
    });
    register_timing(operation.name + "/array/peer", kVectors,
                    [peer, columns, same] { peer.inlined(same); });
  }
  register_timing(operation.name + "/single/truevec", kVectors,
                  [&operation, columns, arrays] { operation.single_form_on_each(arrays); });
  register_timing(operation.name + "/single/peer", kVectors,
                  [peer, columns, same] { peer.called(same); });
}

// Far more than any cache holds.
struct PointCloud {
  PointCloud() : in(kPointsInMemory), out(kPointsInMemory) {
    conformance::Random random(1, {}, 0);
    const auto coordinate = [&] { return static_cast<float>(random.uniform(-1e4, 1e4)); };
    for (Vec3f& point : in) point = {coordinate(), coordinate(), coordinate()};
  }

  static PointCloud& get() {
    static PointCloud cloud;
    return cloud;
  }

  std::vector<Vec3f> in, out;
};

void register_point_cloud(const std::string& row, std::string_view from, std::string_view to) {
  const Conversion conversion{Frame(from), Frame(to)};
  register_timing(row + "/array/truevec", kPointsInMemory, [conversion] {
    benchmark::DoNotOptimize(
        convert_position(conversion, PointCloud::get().in, PointCloud::get().out));
  });
  register_timing(row + "/array/peer", kPointsInMemory,
                  [factor = convert_distance(conversion, 1.0)] {
                    plain_conversion_loops("convert_position", false, false)
                        .inlined({.vectors = {PointCloud::get().in.data()},
                                  .factor = factor,
                                  .out = PointCloud::get().out.data(),
                                  .count = kPointsInMemory});
                  });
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
  truevec::bench::register_point_cloud(rows.emplace_back("16M positions, m to cm"), "+x-z+y",
                                       "+x+y+z:100");
  truevec::bench::register_point_cloud(rows.emplace_back("16M positions, inch to cm"),
                                       "+x-z+y:5000/127", "+x+y+z:100");
  truevec::bench::RatioReporter reporter(rows);
  benchmark::RunSpecifiedBenchmarks(&reporter);
  benchmark::Shutdown();
}
