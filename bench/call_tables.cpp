// Single calls, against peers that are kept out of line.
#include <algorithm>
#include <cmath>

#include <benchmark/benchmark.h>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/generate/random.hpp"
#include "conformance/generate/request.hpp"
#include "peers/cgal.hpp"
#include "peers/compare.hpp"
#include "support/float_modes.hpp"
#include "tables.hpp"
#include "workload.hpp"

namespace truevec::bench {
namespace {

using conformance::Random;

constexpr double kGoalOfCall = 2.5, kGoalOfSign = 1;

Timing time_calls_in_mode(const Timing& name, const Workload& work, int rounding,
                          std::uint64_t flush_bits) {
  return timed(name, kInCache, [=] {
    const test::ScopedFloatMode mode(rounding, flush_bits);
    work.arrays().shared->operation->single_form_on_each(work.arrays());
  });
}

// Each of these moves four or five random points to where their sign is zero, or nearly.
using Points = std::span<std::array<double, 3>>;

void put_on_grid(Random& random, Points points) {
  const auto whole = [&] { return static_cast<double>(random.integer(-100, 100)); };
  const std::array centre{whole(), whole(), whole()}, radius{whole(), whole(), whole()};
  for (auto& p : points) {
    const auto turn = static_cast<std::size_t>(random.integer(0, 2));
    for (std::size_t i = 0; i < 3; ++i) p[i] = centre[i] + random.sign() * radius[(i + turn) % 3];
    if (points.size() == 4) p[2] = 2 * p[0] - 3 * p[1];
  }
}

void put_on_floor(Random& /*random*/, Points points) {
  for (auto& p : points) p[2] = points[0][2];
}

void repeat_a_point(Random& /*random*/, Points points) { points[2] = points[1]; }

void round_onto_surface(Random& /*random*/, Points points) {
  for (auto& p : points) {
    const double size = std::hypot(p[0], p[1], p[2]);
    p = points.size() == 4 ? std::array{p[0], p[1], 0.3 * p[0] + 0.7 * p[1]}
                           : std::array{p[0] / size, p[1] / size, p[2] / size};
  }
}

struct Placing {
  const char* name;
  void (*move)(Random&, Points);
};

std::vector<Request> placed_requests(const Operation& operation, const Placing& placing) {
  Random random(1, {}, 0);
  std::vector<Request> requests(kInCache, {.operation = &operation, .arguments = {}});
  for (Request& request : requests) {
    std::vector<std::array<double, 3>> points(operation.argument_count / 3);
    for (auto& p : points) std::ranges::generate(p, [&] { return random.uniform(-10, 10); });
    placing.move(random, points);
    for (const auto& p : points) {
      for (const double number : p)
        request.arguments.push_back(conformance::nearest_value(number, operation.argument_format));
    }
  }
  return requests;
}

// Pairs of vectors that are up to `reach` apart along each axis.
std::vector<Cell> compare_row(const std::string& name, double reach, float tolerance) {
  Random random(1, {}, 0);
  const auto near = [&](geVec3d v, double within) {
    for (float* number : {&v.X, &v.Y, &v.Z})
      *number += static_cast<float>(random.uniform(-within, within));
    return v;
  };
  std::vector<std::array<geVec3d, 2>> pairs(kInCache);
  for (auto& [a, b] : pairs) a = near({}, 10), b = near(a, reach);
  const auto time = [&](const char* who, decltype(&plain_compare) compare) {
    return timed("compare/" + name + "/" + who, kInCache, [=] {
      for (const auto& [a, b] : pairs) benchmark::DoNotOptimize(compare(&a, &b, tolerance));
    });
  };
  const Timing ours = time("truevec", geVec3d_Compare), plain = time("plain", plain_compare);
  return {text(name), ratio_at_most(kGoalOfCall, {ours}, {plain}), nanoseconds({ours}),
          nanoseconds({plain})};
}

}  // namespace

Table call_table() {
  Table table{
      "Single calls",
      "Against GLM's function kept out of line. The goal is 2.5, also for a caller that flushes "
      "subnormals or rounds upwards. The last column is against GLM inlined in a loop.",
      {"operation", "ratio", "caller flushes", "caller rounds up", "truevec ns", "GLM ns",
       "ratio to fastest peer", "ratio to double", "ratio to GLM inlined"}};
  for (const Operation& operation : conformance::catalogue()) {
    if (!glm_peer().contains(operation.name)) continue;
    const Workload work(smooth_requests(operation, kInCache));
    const std::string row = "call/" + operation.name + "/";
    const auto time = [&](const char* who, const Peer& peer) {
      return work.time_peer(row + who, peer.at(operation.name).called);
    };
    const Timing ours = work.time_calls(row + "truevec"), glm = time("GLM", glm_peer());
    const Timing flushing =
        time_calls_in_mode(row + "flushing", work, FE_TONEAREST, test::kFlushBits.back());
    const Timing upwards = time_calls_in_mode(row + "upwards", work, FE_UPWARD, 0);
    const Timing inlined =
        work.time_peer(row + "GLM inlined", glm_peer().at(operation.name).inlined);
    table.rows.push_back(
        {text(operation.name), ratio_at_most(kGoalOfCall, {ours}, {glm}),
         ratio_at_most(kGoalOfCall, {flushing}, {glm}),
         ratio_at_most(kGoalOfCall, {upwards}, {glm}), nanoseconds({ours}), nanoseconds({glm}),
         ratio({ours}, {glm, time("Eigen", eigen_peer()), time("cglm", cglm_peer())}),
         ratio({ours}, {time("double", double_and_cast_peer())}), ratio({ours}, {inlined})});
  }
  return table;
}

Table sign_table() {
  Table table{
      "Exact signs",
      "Against CGAL's filtered predicates, on 1,024 sets of points. The goal is 1.0 for single "
      "calls, and 0.5 for arrays against CGAL in a loop.",
      {"operation and points", "call ratio", "call ns", "CGAL ns", "array ratio", "array ns"}};
  for (const auto& [name, loops] : cgal_peer()) {
    for (const Placing& placing :
         {Placing{"random", [](Random& /*random*/, Points /*points*/) {}},
          Placing{"degenerate on a grid", put_on_grid}, Placing{"on a floor", put_on_floor},
          Placing{"one repeated", repeat_a_point},
          Placing{"nearly degenerate", round_onto_surface}}) {
      const Workload work(placed_requests(conformance::operation_named(name), placing));
      const std::string row = std::string(name) + ", " + placing.name;
      const Timing ours = work.time_calls("sign/" + row + "/truevec");
      const Timing cgal = work.time_peer("sign/" + row + "/CGAL", loops.called);
      const Timing array = work.time_array_form("sign/" + row + "/array");
      const Timing cgal_array = work.time_peer("sign/" + row + "/CGAL array", loops.inlined);
      table.rows.push_back({text(row), ratio_at_most(kGoalOfSign, {ours}, {cgal}),
                            nanoseconds({ours}), nanoseconds({cgal}),
                            ratio_at_most(kGoalOfSign / 2, {array}, {cgal_array}),
                            nanoseconds({array})});
    }
  }
  return table;
}

Table compare_table() {
  return {"geVec3d_Compare",
          "Against a plain one; the goal is 2.5.",
          {"vectors", "ratio", "truevec ns", "plain ns"},
          {compare_row("far apart", 10, 0.01f), compare_row("within the tolerance", 0.005, 0.01f),
           compare_row("equal, with no tolerance", 0, 0)}};
}

}  // namespace truevec::bench
