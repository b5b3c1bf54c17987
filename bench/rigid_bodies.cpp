// Times the rigid-body simulation of examples/ in formulas and in plain floats, and says where each
// ends. The compiler's flags for this file move only the plain floats.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <limits>

#include "../examples/rigid_bodies/plain_float.hpp"
#include "../examples/rigid_bodies/simulation.hpp"
#include "../examples/rigid_bodies/stand_in.hpp"

namespace rigid_bodies {
namespace {

constexpr int kRuns = 20;

double thread_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

// Inlined throughout, as hand-written loops would be.
[[gnu::flatten]] void advance_in_plain_floats(Balls& balls, int steps) {
  advance<plain::Float, StandIn>(balls, steps);
}

struct Contender {
  void run() {
    balls = thrown_balls();
    const double start = thread_milliseconds();
    advance(balls, kSteps);
    least = std::min(least, thread_milliseconds() - start);
  }

  void print() const {
    const auto [x, y, z] = balls.position[0];
    std::printf("%-12s %6.1f ms, checksum %016llx, first ball at %.3f %.3f %.3f\n", name, least,
                checksum(balls), x, y, z);
  }

  const char* name;
  void (*advance)(Balls&, int);
  Balls balls{};
  double least = std::numeric_limits<double>::max();
};

}  // namespace
}  // namespace rigid_bodies

int main() {
  using namespace rigid_bodies;
  Contender formulas{"formulas", advance<>};
  Contender floats{"plain floats", advance_in_plain_floats};
  for (int run = 0; run < kRuns; ++run) {
    formulas.run();
    floats.run();
  }
  formulas.print();
  floats.print();
  std::printf("formulas take %.1f times as long\n", formulas.least / floats.least);
}
