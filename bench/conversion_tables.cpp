// Frame conversions, against the same conversion written by hand.
#include <benchmark/benchmark.h>
#include <truevec/truevec.hpp>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/frames.hpp"
#include "tables.hpp"
#include "workload.hpp"

namespace truevec::bench {
namespace {

std::vector<Cell> conversion_row(const Operation& operation) {
  // From centimetres with Y up. An attitude's body keeps its axes.
  static const auto kFrames = conformance::parse_frames(
      std::array<std::string_view, 4>{"+x-z+y:100", "navigation", "ros", "ros"});
  const Workload work(
      family_requests(operation, conformance::Family::kUnit, kInCache, {.frames = kFrames}));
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
    cells.push_back(ratio_at_most(2, {array}, {work.time_peer(row + "plain array", peer.inlined)}));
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
  Table table{
      "Conversions", "", {"conversion", "call ratio", "call ns", "array ratio", "array ns"}};
  for (const Operation& operation : conformance::catalogue()) {
    if (operation.frame_count != 0) table.rows.push_back(conversion_row(operation));
  }
  return table;
}

Table point_cloud_table() {
  return {"Converting 16 million positions",
          "",
          {"scale", "ratio", "truevec ns", "plain ns"},
          {point_cloud_row("metres to centimetres", "+x-z+y"),
           point_cloud_row("inches to centimetres", "+x-z+y:5000/127")}};
}

}  // namespace truevec::bench
