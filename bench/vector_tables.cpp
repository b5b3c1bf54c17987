// The vector operations on smooth data, against the fastest peer.
#include <algorithm>

#include <benchmark/benchmark.h>

#include "conformance/catalogue/binding.hpp"
#include "conformance/catalogue/catalogue.hpp"
#include "support/float_modes.hpp"
#include "tables.hpp"
#include "workload.hpp"

namespace truevec::bench {
namespace {

using conformance::Arrangement;
using conformance::View;

// Only operations on float vectors have them.
bool has_peers(const Operation& operation) { return glm_peer().contains(operation.name); }

View<const std::byte> input_view(const void* first, std::size_t count, std::size_t stride,
                                 Arrangement arrangement = Arrangement::kStrided) {
  return {static_cast<const std::byte*>(first), count, stride, arrangement};
}

View<std::byte> packed_results(const Operation& operation, void* first, std::size_t count) {
  return {static_cast<std::byte*>(first), count, operation.result_count * sizeof(float)};
}

bool is_headline(const Operation& operation) {
  constexpr std::array kNames{"dot", "cross", "length", "distance", "normalize", "reflect"};
  return std::count(kNames.begin(), kNames.end(), operation.name) != 0;
}

// `time(who, loops)` registers one of them.
template <class Time>
std::vector<Timing> time_peers(const Operation& operation, Time time) {
  return {time("GLM", glm_peer().at(operation.name)),
          time("Eigen", eigen_peer().at(operation.name)),
          time("cglm", cglm_peer().at(operation.name))};
}

const std::vector<std::string> kPeerHeadings{"operation", "ratio", "truevec ns",
                                             "peer ns",   "peer",  "ratio to double"};

template <class Time>
std::vector<Cell> peer_row(const Operation& operation, double goal, const Comparison& timings,
                           Time time) {
  const auto& [ours, peers] = timings;
  return {text(operation.name),
          ratio_at_most(goal, {ours}, peers),
          nanoseconds({ours}),
          nanoseconds(peers),
          who_is_fastest(peers),
          ratio({ours}, {time("double", double_and_cast_peer().at(operation.name))})};
}

// The same vectors in each arrangement that the array forms take.
struct Arranged {
  struct Vertex {
    Vec3f position, normal;
    float u, v;
  };

  explicit Arranged(const conformance::Arrays& arrays)
      : a(conformance::as_span_of<const Vec3f>(arrays.inputs.front())),
        b(conformance::as_span_of<const Vec3f>(arrays.inputs.back())) {
    for (std::size_t i = 0; i < kInCache; ++i) {
      vertices.at(i) = {a[i], b[i], 0, 0};
      const std::array numbers{a[i].x, a[i].y, a[i].z, b[i].x, b[i].y, b[i].z};
      for (std::size_t j = 0; j < numbers.size(); ++j) floats.at(j).at(i) = numbers[j];
    }
  }

  View<const std::byte> separated(std::size_t first) {
    return input_view(&floats.at(first), kInCache, sizeof floats[0], Arrangement::kComponentArrays);
  }

  std::span<const Vec3f> a, b;
  std::array<Vec3f, kInCache> out{};
  std::array<Vertex, kInCache> vertices{}, out_vertices{};
  std::array<std::array<float, kInCache + 32>, 9> floats{};  // Staggered across the cache's sets.
};

}  // namespace

Table array_table() {
  Table table{"Arrays of 1,024", kPeerHeadings};
  std::vector<std::vector<Cell>> others;
  std::vector<Comparison> headline;
  for (const Operation& operation : conformance::catalogue()) {
    if (!has_peers(operation) || operation.result_format == conformance::Format::kTruth) continue;
    const Workload work(smooth_requests(operation, kInCache));
    const std::string row = "array/" + operation.name + "/";
    const auto time = [&](const char* who, PeerLoops loops) {
      return work.time_peer(row + who, loops.inlined);
    };
    const Comparison timings{work.time_array_form(row + "truevec"), time_peers(operation, time)};
    if (is_headline(operation)) {
      headline.push_back(timings);
      table.rows.push_back(peer_row(operation, 1.5, timings, time));
    } else {
      others.push_back(peer_row(operation, operation.name == "angle" ? 1 : 2, timings, time));
    }
  }
  table.rows.push_back(
      {text("*geometric mean of these six*"), geometric_mean_at_most(1, headline)});
  table.rows.insert(table.rows.end(), others.begin(), others.end());
  return table;
}

Table large_array_table() {
  Table table{"Arrays of 16 million", kPeerHeadings};
  for (const Operation& operation : conformance::catalogue()) {
    if (!is_headline(operation)) continue;
    const std::string row = "large/" + operation.name + "/";
    const auto time = [&](const char* who, PeerLoops loops) {
      return timed(row + who, kInMemory, [loops] {
        auto& [a, b, out] = LargeArrays::get();
        loops.inlined({.vectors = {a.data(), b.data()}, .out = out.data(), .count = kInMemory});
      });
    };
    const Timing ours = timed(row + "truevec", kInMemory, [&operation] {
      auto& [a, b, out] = LargeArrays::get();
      benchmark::DoNotOptimize(
          operation.array_form_on_views({{input_view(a.data(), kInMemory, sizeof(Vec3f)),
                                          input_view(b.data(), kInMemory, sizeof(Vec3f))},
                                         packed_results(operation, out.data(), kInMemory)}));
    });
    table.rows.push_back(peer_row(operation, 1.15, {ours, time_peers(operation, time)}, time));
  }
  return table;
}

Table arrangement_table() {
  Table table{"Other arrangements",
              {"operation", "packed ns", "x, y, z arrays", "strided", "one against many"}};
  for (const Operation& operation : conformance::catalogue()) {
    if (!is_headline(operation)) continue;
    const Workload work(smooth_requests(operation, kInCache));
    const auto data = std::make_shared<Arranged>(work.arrays());
    const View<std::byte> packed_out = packed_results(operation, data->out.data(), kInCache);
    const auto time = [&](const char* who, View<const std::byte> a, View<const std::byte> b,
                          View<std::byte> out) {
      const conformance::Views views{{a, b}, operation.result_count == 1 ? packed_out : out};
      return timed("arrangement/" + operation.name + "/" + who, kInCache,
                   [&operation, views, work, data] {
                     benchmark::DoNotOptimize(operation.array_form_on_views(views));
                   });
    };
    constexpr std::size_t kVertex = sizeof(Arranged::Vertex);
    const auto a = input_view(data->a.data(), kInCache, sizeof(Vec3f));
    const Timing packed =
        time("packed", a, input_view(data->b.data(), kInCache, sizeof(Vec3f)), packed_out);
    const Timing separated = time("separated", data->separated(0), data->separated(3),
                                  {reinterpret_cast<std::byte*>(&data->floats[6]), kInCache,
                                   sizeof data->floats[0], Arrangement::kComponentArrays});
    const Timing strided =
        time("strided", input_view(&data->vertices[0].position, kInCache, kVertex),
             input_view(&data->vertices[0].normal, kInCache, kVertex),
             {reinterpret_cast<std::byte*>(&data->out_vertices[0].normal), kInCache, kVertex});
    table.rows.push_back({text(operation.name), nanoseconds({packed}), ratio({separated}, {packed}),
                          ratio({strided}, {packed})});
    if (operation.parameters.size() > 1)
      table.rows.back().push_back(
          ratio({time("repeated", a, input_view(data->b.data(), 1, 0, Arrangement::kRepeated),
                      packed_out)},
                {packed}));
  }
  return table;
}

Table call_table() {
  Table table{"Single calls", kPeerHeadings};
  for (const Operation& operation : conformance::catalogue()) {
    if (!has_peers(operation)) continue;
    const Workload work(smooth_requests(operation, kInCache));
    const std::string row = "call/" + operation.name + "/";
    const auto time = [&](const char* who, PeerLoops loops) {
      return work.time_peer(row + who, loops.called);
    };
    const std::vector<Timing> peers = time_peers(operation, time);
    table.rows.push_back(peer_row(operation, 2, {work.time_calls(row + "truevec"), peers}, time));
    if (operation.name != "dot" && operation.name != "normalize") continue;

    const Timing flushing = timed(row + "flushing", kInCache, [&operation, work] {
      const test::ScopedFloatMode mode(FE_TONEAREST, test::kFlushBits.back());
      operation.single_form_on_each(work.arrays());
    });
    table.rows.push_back({text(operation.name + ", flush-to-zero caller"), ratio({flushing}, peers),
                          nanoseconds({flushing})});
  }
  return table;
}

}  // namespace truevec::bench
