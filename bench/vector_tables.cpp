// The vector operations on smooth data, against the fastest peer.
#include <algorithm>

#include <benchmark/benchmark.h>
#include <truevec/simd_target.hpp>

#include "conformance/catalogue/binding.hpp"
#include "conformance/catalogue/catalogue.hpp"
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

const std::vector<std::string> kPeerHeadings{
    "operation", "ratio", "truevec ns", "GLM ns", "to the fastest peer", "which is", "to double"};

// The goals depend on how wide GLM's loops are.
bool has_avx512() { return std::string_view(simd_target()) == "AVX-512"; }

// `time(who, loops)` registers a peer's timing. GLM's is the one that the goal is for.
template <class Time>
Comparison add_peer_row(Table& table, const Operation& operation, const std::string& title,
                        double goal, const Timing& ours, Time time) {
  const std::vector peers{time("GLM", glm_peer().at(operation.name)),
                          time("Eigen", eigen_peer().at(operation.name)),
                          time("cglm", cglm_peer().at(operation.name))};
  const Timing in_double = time("double", double_and_cast_peer().at(operation.name));
  table.rows.push_back({text(title), ratio_at_most(goal, {ours}, {peers[0]}), nanoseconds({ours}),
                        nanoseconds({peers[0]}), ratio({ours}, peers), who_is_fastest(peers),
                        ratio_at_most(is_headline(operation) ? 1 : INFINITY, {ours}, {in_double})});
  return {ours, {peers[0]}};
}

Comparison add_array_row(Table& table, const Operation& operation, std::size_t count, double goal) {
  const Workload work(smooth_requests(operation, count));
  const std::string title = operation.name + (count == kInCache ? "" : " on 8,192");
  const std::string row = "array/" + title + "/";
  return add_peer_row(
      table, operation, title, goal, work.time_array_form(row + "truevec"),
      [&](const char* who, PeerLoops loops) { return work.time_peer(row + who, loops.inlined); });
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
  Table table{
      "Arrays of 1,024",
      "With AVX-512, the goal for the first six is a geometric mean of 1.7 with none above 3.0, "
      "and without it 1.2 and 1.7. Each should also beat computing in double and casting. The goal "
      "for `lerp` is 5.0, and 2.0 on 8,192 elements.",
      kPeerHeadings};
  std::vector<Comparison> headline;
  for (const Operation& operation : conformance::catalogue()) {
    if (is_headline(operation))
      headline.push_back(add_array_row(table, operation, kInCache, has_avx512() ? 3 : 1.7));
  }
  table.rows.push_back({text("*geometric mean of these six*"),
                        geometric_mean_at_most(has_avx512() ? 1.7 : 1.2, headline)});
  for (const Operation& operation : conformance::catalogue()) {
    if (!has_peers(operation) || is_headline(operation) || operation.is_discrete()) continue;
    add_array_row(table, operation, kInCache, operation.name == "lerp" ? 5 : INFINITY);
    if (operation.name == "lerp") add_array_row(table, operation, 8 * kInCache, 2);
  }
  return table;
}

Table large_array_table() {
  Table table{"Arrays of 16 million", "The goal is 1.0.", kPeerHeadings};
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
    add_peer_row(table, operation, operation.name, 1, ours, time);
  }
  return table;
}

Table arrangement_table() {
  Table table{
      "Other arrangements",
      "Ratios to truevec's own time on 1,024 packed vectors. The strided arrays are members of "
      "32-byte vertices, and their goal is 1.5.",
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
                          ratio_at_most(1.5, {strided}, {packed})});
    if (operation.parameters.size() > 1)
      table.rows.back().push_back(
          ratio({time("repeated", a, input_view(data->b.data(), 1, 0, Arrangement::kRepeated),
                      packed_out)},
                {packed}));
  }
  return table;
}

}  // namespace truevec::bench
