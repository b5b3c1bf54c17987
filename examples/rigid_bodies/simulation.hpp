// Steps 32 balls through the laws. Floats are only stored and passed on here, so no compiler flag
// has any arithmetic to change.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <stdexcept>

#include <truevec/formula.hpp>

#include "laws.hpp"

namespace rigid_bodies {

constexpr std::size_t kBalls = 32;
constexpr int kSteps = 3600;

struct Balls {
  std::array<truevec::Vec3f, kBalls> position, velocity, spin;
  std::array<truevec::Quaternion<float>, kBalls> orientation;
  std::array<float, kBalls> mass;
};

// A lattice of 4 x 4 x 2, thrown in all directions. Small integers convert exactly.
inline Balls thrown_balls() {
  const auto vector = [](int x, int y, int z) {
    return truevec::Vec3f{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
  };
  Balls balls{};
  for (std::size_t ball = 0; ball < kBalls; ++ball) {
    const int i = static_cast<int>(ball);
    balls.position[ball] = vector(i % 4 * 4 - 6, i / 4 % 4 * 4 - 6, i / 16 * 4 - 2);
    balls.velocity[ball] = vector(i * 5 % 13 - 6, i * 7 % 11 - 5, i * 3 % 7);
    balls.orientation[ball] = {0, 0, 0, 1};
    balls.mass[ball] = static_cast<float>(1 + i % 3);
  }
  return balls;
}

inline void require(truevec::Status status) {
  if (status != truevec::Status::ok) throw std::logic_error("the arrays do not fit the formula");
}

// The parameters are for the same simulation in other arithmetic: see stand_in.hpp.
template <class Number = truevec::Symbol, template <class> class Formula = truevec::Formula>
void advance(Balls& balls, int steps) {
  const Formula fly(Laws<Number>::fly);
  const Formula touch(Laws<Number>::touch);
  const Formula separate(Laws<Number>::separate);
  const Formula collide(Laws<Number>::collide);
  const Formula confine(Laws<Number>::confine);
  const Formula bounce(Laws<Number>::bounce);

  auto& [x, v, w, q, m] = balls;
  std::array<bool, kBalls> touches{};
  std::array<truevec::Vec3f, kBalls> n{};
  for (int step = 0; step < steps; ++step) {
    require(fly(x, v, q, w, /* into */ x, v, q));
    for (std::size_t a = 1; a < kBalls; ++a) {
      require(touch(x[a], std::span(x).first(a), /* into */ std::span(touches).first(a)));
      for (std::size_t b = 0; b < a; ++b) {
        if (!touches[b]) continue;
        std::tie(x[a], x[b], n[a]) = separate(x[a], m[a], x[b], m[b]);
        std::tie(v[a], w[a], v[b], w[b]) = collide(n[a], v[a], w[a], m[a], v[b], w[b], m[b]);
      }
    }
    require(confine(x, /* into */ x, n));
    require(bounce(n, v, w, /* into */ v, w));
  }
}

using Bits = std::array<std::uint32_t, sizeof(Balls) / sizeof(float)>;

// FNV-1a, a word at a time. It is what the players of a lockstep game would compare.
inline unsigned long long checksum(const Balls& balls) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const std::uint32_t word : std::bit_cast<Bits>(balls)) hash = (hash ^ word) * 0x100000001b3;
  return hash;
}

}  // namespace rigid_bodies
