// Frame conversions, against the same conversion written by hand.
#include <limits>

#include <benchmark/benchmark.h>
#include <truevec/truevec.hpp>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/frames.hpp"
#include "conformance/generate/random.hpp"
#include "conformance/generate/request.hpp"
#include "tables.hpp"
#include "workload.hpp"

namespace truevec::bench {
namespace {

std::vector<Request> conversion_requests(const Operation& operation, conformance::Family family,
                                         const conformance::Mesh* mesh = nullptr) {
  // From centimetres with Y up. An attitude's body keeps its axes.
  static const auto kFrames = conformance::parse_frames(
      std::array<std::string_view, 4>{"+x-z+y:100", "navigation", "ros", "ros"});
  return family_requests(operation, family, kInCache, {.mesh = mesh, .frames = kFrames});
}

// In place of three in ten elements.
std::vector<Request> with_some(double special, std::vector<Request> requests) {
  conformance::Random random(1, {}, 0);
  for (Request& request : requests) {
    if (random.integer(1, 10) > 3) continue;
    for (conformance::Value& number : request.arguments)
      number = conformance::nearest_value(special, request.operation->argument_format);
  }
  return requests;
}

std::vector<Cell> conversion_data_row(const Operation& operation, const conformance::Mesh* mesh) {
  using conformance::Family;
  using Limits = std::numeric_limits<double>;
  const auto time = [&](const char* who, const std::vector<Request>& requests) {
    return Workload(requests).time_array_form("conversion data/" + operation.name + "/" + who);
  };
  const std::vector<Request> smooth = conversion_requests(operation, Family::kUnit);
  const Timing baseline = time("smooth", smooth);
  const auto against_smooth = [&](const char* who, const std::vector<Request>& requests) {
    return ratio_at_most(2, {time(who, requests)}, {baseline});
  };
  return {text(operation.name),
          nanoseconds({baseline}),
          against_smooth("NaN", with_some(Limits::quiet_NaN(), smooth)),
          against_smooth("infinite", with_some(Limits::infinity(), smooth)),
          against_smooth("zero", with_some(0, smooth)),
          against_smooth("grid", conversion_requests(operation, Family::kGrid)),
          mesh ? against_smooth("mesh", conversion_requests(operation, Family::kMesh, mesh))
               : text("")};
}

std::vector<Cell> conversion_row(const Operation& operation) {
  const Workload work(conversion_requests(operation, conformance::Family::kUnit));
  const PeerLoops peer = plain_conversion_loops(
      operation.stem(), operation.argument_format == conformance::Format::kBinary64,
      operation.result_format == conformance::Format::kBinary64);
  const std::string row = "conversion/" + operation.name + "/";
  const Timing calls = work.time_calls(row + "calls");
  std::vector<Cell> cells{
      text(operation.name),
      ratio_at_most(2, {calls}, {work.time_peer(row + "plain calls", peer.called)}),
      nanoseconds({calls})};
  if (operation.array_form) {
    const Timing array = work.time_array_form(row + "array");
    const double goal = operation.name == operation.stem() ? 2 : 3;  // More with doubles.
    cells.push_back(
        ratio_at_most(goal, {array}, {work.time_peer(row + "plain array", peer.inlined)}));
    cells.push_back(nanoseconds({array}));
  }
  return cells;
}

std::vector<Cell> point_cloud_row(const std::string& name, std::string_view from) {
  const Conversion conversion{Frame(from), Frame("+x+y+z:100")};
  const Timing ours = timed("large/" + name + "/truevec", kInMemory, [conversion] {
    benchmark::DoNotOptimize(
        convert_position(conversion, LargeArrays::get().a, LargeArrays::get().out));
  });
  const Timing plain =
      timed("large/" + name + "/plain", kInMemory, [factor = convert_distance(conversion, 1.0)] {
        plain_conversion_loops("convert_position", false, false)
            .inlined({.vectors = {LargeArrays::get().a.data()},
                      .factor = factor,
                      .out = LargeArrays::get().out.data(),
                      .count = kInMemory});
      });
  return {text(name), ratio_at_most(1.5, {ours}, {plain}), nanoseconds({ours}),
          nanoseconds({plain})};
}

}  // namespace

Table conversion_table() {
  Table table{"Conversions",
              "From `+x-z+y:100` to `navigation`, on 1,024 elements of the `unit` family. The peer "
              "is that one "
              "conversion written by hand: a fixed swizzle, and a product with a rounded factor. "
              "The goal is 2.0, or 3.0 for arrays with doubles.",
              {"conversion", "call ratio", "call ns", "array ratio", "array ns"}};
  for (const Operation& operation : conformance::catalogue()) {
    if (operation.frame_count != 0) table.rows.push_back(conversion_row(operation));
  }
  return table;
}

Table conversion_data_table(const conformance::Mesh* mesh) {
  Table table{"Conversions on everyday data",
              "Ratios to truevec's own time on smooth data; the goal is 2.0.",
              {"conversion", "smooth ns", "30% NaN", "30% infinite", "30% zero", "grid", "mesh"}};
  for (const Operation& operation : conformance::catalogue()) {
    if (operation.frame_count != 0 && operation.array_form)
      table.rows.push_back(conversion_data_row(operation, mesh));
  }
  return table;
}

Table point_cloud_table() {
  return {"Converting 16 million positions",
          "In floats. The goal is 1.5.",
          {"scale", "ratio", "truevec ns", "plain ns"},
          {point_cloud_row("metres to centimetres", "+x-z+y"),
           point_cloud_row("inches to centimetres", "+x-z+y:5000/127")}};
}

}  // namespace truevec::bench
