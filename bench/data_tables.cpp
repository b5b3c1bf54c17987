// How the time depends on the data: everyday zeros and ties, and inputs that the recheck cannot
// settle.
#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "conformance/catalogue/catalogue.hpp"
#include "support/stages.hpp"
#include "tables.hpp"
#include "workload.hpp"

namespace truevec::bench {
namespace {

using conformance::Family;

// Too many for a branch predictor to learn, and few enough for a second-level cache.
constexpr std::size_t kEveryday = 8192;

// Then it is settled alone, in pairs of doubles or exactly. A NaN result needs neither.
bool is_hard(const Request& request) {
  return test::probes().at(request.operation->name).last_stage(request.arguments) >
             test::Stage::kRecheck &&
         conformance::all_finite(request.operation->single_form(request));
}

std::vector<Request> with_scalar(std::vector<Request> requests, float scalar) {
  for (Request& request : requests) {
    if (request.operation->parameters.back().shared)
      request.arguments.back() = conformance::Value(scalar);
  }
  return requests;
}

Cell hard_share(const std::vector<Request>& requests) {
  const auto count = std::count_if(requests.begin(), requests.end(), is_hard);
  return text(count == 0 ? "0"
                         : fmt::format("{:.2f}%", 100 * static_cast<double>(count) /
                                                      static_cast<double>(requests.size())));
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
      {"operation", "smooth ns", "unit", "grid", "mesh", "hard: smooth", "unit", "grid", "mesh"}};
  const auto add_row = [&](const Operation& operation, const std::string& name, float scalar) {
    const auto time = [&](const char* who, const std::vector<Request>& requests) {
      return Workload(requests).time_array_form("everyday/" + name + "/" + who);
    };
    const std::vector<Request> smooth = smooth_requests(operation, kEveryday);
    const Timing baseline = time("smooth", smooth);
    std::vector<Cell> row{text(name), nanoseconds({baseline})}, shares{hard_share(smooth)};
    for (const Family family : {Family::kUnit, Family::kGrid, Family::kMesh}) {
      if (family == Family::kMesh && mesh == nullptr) {
        row.push_back(text("")), shares.push_back(text(""));
        continue;
      }
      const auto requests =
          with_scalar(family_requests(operation, family, kEveryday, {.mesh = mesh}), scalar);
      row.push_back(ratio_at_most(2, {time(name_of(family).data(), requests)}, {baseline}));
      shares.push_back(hard_share(requests));
    }
    row.insert(row.end(), shares.begin(), shares.end());
    table.rows.push_back(row);
  };
  for (const Operation& operation : conformance::catalogue()) {
    if (!glm_peer().contains(operation.name) ||
        test::probes().at(operation.name).is_one_instruction)
      continue;
    add_row(operation, operation.name, 0.75f);
    if (operation.name == "lerp") add_row(operation, "lerp at t = 0.5", 0.5f);
  }
  return table;
}

Table exact_path_table() {
  Table table{"Hard inputs", {"operation", "times faster", "truevec ns", "MPFR ns", "MPFR bits"}};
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
