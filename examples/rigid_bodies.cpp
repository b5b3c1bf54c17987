// 32 balls bounce, spin and roll for 30 seconds. They end in the same bits on every platform and
// with any compiler flags. rigid_bodies/laws.hpp has the physics.
#include <cstdio>

#include "rigid_bodies/simulation.hpp"

int main() try {
  rigid_bodies::Balls balls = rigid_bodies::thrown_balls();
  rigid_bodies::advance(balls, rigid_bodies::kSteps);
  const auto [x, y, z] = balls.position[0];
  std::printf("checksum %016llx, first ball at %.3f %.3f %.3f\n", checksum(balls), x, y, z);
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
