// How the time depends on the data: everyday zeros, ties and special values, and inputs that the
// recheck cannot settle.
#include <algorithm>
#include <stdexcept>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/generate/random.hpp"
#include "conformance/generate/request.hpp"
#include "support/stages.hpp"
#include "tables.hpp"
#include "workload.hpp"

namespace truevec::bench {
namespace {

using conformance::Family, conformance::Format;

// Too many for a branch predictor to learn, and few enough for a second-level cache.
constexpr std::size_t kEveryday = 8192;

// Then it is settled alone, in pairs of doubles or exactly. A NaN result needs neither.
bool is_hard(const Request& request) {
  return test::probes().at(request.operation->name).last_stage(request.arguments) >
             test::Stage::kRecheck &&
         conformance::all_finite(request.operation->single_form(request));
}

std::vector<Request> with_scalar(std::vector<Request> requests) {
  for (Request& request : requests) {
    if (request.operation->parameters.back().shared)
      request.arguments.back() =
          conformance::nearest_value(0.75, request.operation->argument_format);
  }
  return requests;
}

// In three elements out of ten, every number of one argument has this size, and either sign.
std::vector<Request> with_gaps(std::vector<Request> requests, double size) {
  conformance::Random random(2, {}, 0);
  for (Request& request : requests) {
    if (random.uniform(0, 1) >= 0.3) continue;
    const std::vector<conformance::Parameter>& parameters = request.operation->parameters;
    const std::size_t arrays = parameters.size() - (parameters.back().shared ? 1 : 0);
    const std::size_t chosen = random.bits() % arrays;
    std::size_t first = 0;
    for (std::size_t i = 0; i < chosen; ++i) first += parameters[i].count;
    for (std::size_t i = 0; i < parameters[chosen].count; ++i) {
      const double number = random.bits() % 2 == 0 ? size : -size;
      request.arguments[first + i] = request.operation->argument_format == Format::kBinary64
                                         ? conformance::Value(number)
                                         : conformance::Value(static_cast<float>(number));
    }
  }
  return requests;
}

std::vector<Request> hard_requests(const Operation& operation) {
  std::vector<Request> requests;
  for (std::uint64_t i = 0; requests.size() < kInCache; ++i) {
    const Request request = generate(operation, Family::kTie, 1, i);
    if (is_hard(request)) requests.push_back(request);
  }
  return requests;
}

// The least multiple of 64 at which MPFR gives truevec's bits for all these inputs.
int bits_for_mpfr(const Operation& operation, Workload& work) {
  const std::span<std::byte> output = work.arrays().output;
  operation.single_form_on_each(work.arrays());
  const std::vector expected(output.begin(), output.end());
  for (int bits = 64; bits <= kMostMpfrBits; bits += 64) {
    work.for_peers().mpfr_bits = bits;
    mpfr_peer().at(operation.name).inlined(work.for_peers());
    if (std::equal(expected.begin(), expected.end(), output.begin())) return bits;
  }
  throw std::runtime_error("MPFR never gives the bits of " + operation.name);
}

}  // namespace

Table everyday_data_table(const conformance::Mesh* mesh) {
  Table table{
      "Everyday data",
      "Ratios to truevec's own time on smooth data, on 8,192 elements; the goal is 2.0. In the "
      "first three, one argument of 30% of the elements is all NaN, infinities or zeros. The "
      "others are [families](../spec/families.md), with a scalar of 0.75.",
      {"operation", "smooth ns", "NaN", "infinite", "zero", "grid", "mesh"}};
  for (const Operation& operation : conformance::catalogue()) {
    if (!operation.array_form || operation.frame_count != 0) continue;
    const auto time = [&](std::string_view who, auto requests) {
      return time_array_form_later("everyday/" + operation.name + "/" + std::string(who), kEveryday,
                                   requests);
    };
    const Timing smooth = time("smooth", [&] { return smooth_requests(operation, kEveryday); });
    std::vector<Cell>& row =
        table.rows.emplace_back(std::vector{text(operation.name), nanoseconds({smooth})});
    for (const auto& [who, size] : {std::pair("NaN", NAN), {"infinite", INFINITY}, {"zero", 0}}) {
      const auto requests = [&operation, size = size] {
        return with_gaps(smooth_requests(operation, kEveryday), size);
      };
      row.push_back(ratio_at_most(2, {time(who, requests)}, {smooth}));
    }
    for (const Family family : {Family::kGrid, Family::kMesh}) {
      const auto requests = [&operation, family, mesh] {
        return with_scalar(family_requests(operation, family, kEveryday, {.mesh = mesh}));
      };
      if (family != Family::kMesh || mesh != nullptr)
        row.push_back(ratio_at_most(2, {time(name_of(family), requests)}, {smooth}));
    }
  }
  return table;
}

Table exact_path_table() {
  Table table{
      "Hard inputs",
      "Single calls on those floats of the `tie` family that the recheck cannot settle; the goal "
      "is 5 times faster. Pairs of doubles settle most of them, and `angle` takes the exact path. "
      "MPFR allocates nothing, and has the least precision, in steps of 64 bits, that gives the "
      "same bits on these inputs.",
      {"operation", "times faster", "truevec ns", "MPFR ns", "MPFR bits"}};
  for (const Operation& operation : conformance::catalogue()) {
    if (!mpfr_peer().contains(operation.name)) continue;
    Workload work(hard_requests(operation));
    const int bits = bits_for_mpfr(operation, work);
    const std::string row = "exact/" + operation.name + "/";
    const Timing ours = work.time_calls(row + "truevec");
    const Timing mpfr = work.time_peer(row + "MPFR", mpfr_peer().at(operation.name).inlined);
    table.rows.push_back({text(operation.name), ratio_at_least(5, {mpfr}, {ours}),
                          nanoseconds({ours}), nanoseconds({mpfr}), text(std::to_string(bits))});
  }
  return table;
}

}  // namespace truevec::bench
