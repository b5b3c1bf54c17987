// What the matrix takes for granted about the rigid-body simulation: that its stored state is the
// exact one, and that it is real physics, in which a wrong bit would show.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

#include <gtest/gtest.h>

#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "../../examples/rigid_bodies/plain_float.hpp"
#include "../../examples/rigid_bodies/stand_in.hpp"
#include "stored_balls.hpp"

namespace rigid_bodies {
namespace {

using truevec::Vec3f;
using truevec::matrix::kStoredBalls;
using truevec::oracle::Real;

Bits bits_of(const Balls& balls) { return std::bit_cast<Bits>(balls); }

template <class Number>
Balls advanced_in(Balls balls, int steps) {
  advance<Number, StandIn>(balls, steps);
  return balls;
}

Balls advanced(Balls balls, int steps) {
  advance(balls, steps);
  return balls;
}

// The state at each whole second, from the first to the last.
const std::vector<Balls>& history() {
  static const std::vector<Balls> states = [] {
    std::vector<Balls> all{thrown_balls()};
    for (int step = 0; step < kSteps; step += kStepsPerSecond)
      all.push_back(advanced(all.back(), kStepsPerSecond));
    return all;
  }();
  return states;
}

// In joules, above the bottom of the sphere.
double energy(const Balls& balls) {
  double sum = 0;
  for (std::size_t i = 0; i < kBalls; ++i) {
    sum += balls.mass[i] *
           (length_squared(balls.velocity[i]) / 2.0 + length_squared(balls.spin[i]) / 5.0 +
            kGravity * (balls.position[i].z + double{kReach}));
  }
  return sum;
}

float widest_gap(const Balls& a, const Balls& b) {
  float widest = 0;
  for (std::size_t i = 0; i < kBalls; ++i)
    widest = std::max(widest, distance(a.position[i], b.position[i]));
  return widest;
}

TEST(RigidBodies, EndInTheStoredState) { EXPECT_EQ(bits_of(history().back()), kStoredBalls); }

TEST(RigidBodies, MatchTheOracleFromTheStart) {
  EXPECT_EQ(bits_of(advanced_in<Real>(thrown_balls(), kStepsPerSecond)), bits_of(history()[1]));
}

// The balls do not pile up until later.
TEST(RigidBodies, MatchTheOracleAfterEachSecond) {
  for (const Balls& balls : history())
    ASSERT_EQ(bits_of(advanced_in<Real>(balls, 1)), bits_of(advanced(balls, 1)));
}

// Too slow for every run. It writes what tests/stored/rigid_bodies.inc should hold.
TEST(RigidBodies, DISABLED_EndInTheStoredStateInTheOracle) {
  const Bits bits = bits_of(advanced_in<Real>(thrown_balls(), kSteps));
  std::FILE* file = std::fopen("rigid_bodies.inc", "w");
  ASSERT_NE(file, nullptr);
  for (std::size_t i = 0; i < bits.size(); ++i)
    std::fprintf(file, "0x%08x,%c", bits[i], i % 8 == 7 ? '\n' : ' ');
  std::fclose(file);
  EXPECT_EQ(bits, kStoredBalls);
}

TEST(RigidBodies, StayInsideAndApart) {
  for (const Balls& balls : history()) {
    for (std::size_t a = 0; a < kBalls; ++a) {
      ASSERT_LT(length(balls.position[a]), kReach + 1e-5);
      const auto [x, y, z, w] = balls.orientation[a];
      ASSERT_NEAR(x * x + y * y + z * z + w * w, 1, 1e-6);
      for (std::size_t b = 0; b < a; ++b)
        ASSERT_GT(distance(balls.position[a], balls.position[b]), 1.95);
    }
  }
}

// Pushing balls apart lifts some a little, so the energy of a pile wavers.
TEST(RigidBodies, GainNoEnergy) {
  double least = energy(history().front());
  for (const Balls& balls : history()) {
    ASSERT_LT(energy(balls), least * 1.001);
    least = std::min(least, energy(balls));
  }
  EXPECT_LT(least, energy(history().front()) / 10);
}

TEST(RigidBodies, KeepTheirMomentumInAGlancingCollision) {
  const truevec::Formula collide(Laws<truevec::Symbol>::collide);
  const Vec3f n{1, 0, 0}, before{-4, 1, 0}, none{};
  const auto [va, wa, vb, wb] = collide(n, before, none, 1, none, none, 3);
  EXPECT_LT(distance(va + vb * 3, before), 1e-6);
  // About b's centre. The other's is at 2 n.
  EXPECT_LT(distance(cross(n * 2, va) + (wa + wb * 3) * 0.4f, cross(n * 2, before)), 1e-6);
  EXPECT_NEAR(va.x - vb.x, 0.9 * 4, 1e-6);
  EXPECT_LT(length(reject(va - vb - cross(wa + wb, n), n)), 1e-6);  // They no longer slip.
}

TEST(RigidBodies, SlideAgainstCoulombFrictionAndThenRoll) {
  const truevec::Formula bounce(Laws<truevec::Symbol>::bounce);
  const Vec3f up{0, 0, 1};
  auto [v, w] = bounce(up, {7, 0, -1}, {0, 0, 0});
  EXPECT_NEAR(v.x, 7 - 0.3 * 1.9, 1e-6);
  for (int i = 0; i < 5; ++i) std::tie(v, w) = bounce(up, {v.x, v.y, -1}, w);
  // A solid ball rolls away at 5/7 of the speed at which it slid.
  EXPECT_NEAR(v.x, 5, 1e-5);
  EXPECT_LT(distance(w, {0, 5, 0}), 1e-5);
}

TEST(RigidBodies, TurnAboutTheirSpin) {
  Balls balls = thrown_balls();
  balls.orientation[5] = {1, 0, 0, 0};
  balls.spin[5] = {0, 0, 3};
  const Vec3f turned = advanced(balls, kStepsPerSecond / 10).orientation[5] * Vec3f{1, 0, 0};
  EXPECT_LT(distance(turned, {std::cos(0.3f), std::sin(0.3f), 0}), 1e-4);
}

TEST(RigidBodies, GrowOneUlpToMetres) {
  Balls nudged = thrown_balls();
  nudged.velocity[0].x = std::nextafter(nudged.velocity[0].x, 0.0f);
  EXPECT_GT(widest_gap(advanced(nudged, kSteps), history().back()), 2);
}

TEST(RigidBodies, StartAlikeInPlainFloatsAndEndMetresAway) {
  EXPECT_LT(widest_gap(advanced_in<plain::Float>(thrown_balls(), kStepsPerSecond), history()[1]),
            0.01);
  EXPECT_GT(widest_gap(advanced_in<plain::Float>(thrown_balls(), kSteps), history().back()), 2);
}

}  // namespace
}  // namespace rigid_bodies
