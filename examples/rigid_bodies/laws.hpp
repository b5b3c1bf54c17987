// The physics of solid balls of radius 1 m in a hollow sphere. With Symbol as the Number, each law
// becomes a Formula, and nothing within it is rounded.
#pragma once

#include <tuple>

#include <truevec/shapes.hpp>

namespace rigid_bodies {

constexpr int kStepsPerSecond = 120, kGravity = 10;
constexpr int kReach = 11;  // How far a ball's centre can be from that of the sphere.

// NOLINTBEGIN(performance-unnecessary-value-param): a Formula calls its law only once.
template <class Number>
struct Laws {
  using Vector = truevec::Vec3<Number>;
  using Rotation = truevec::Quaternion<Number>;

  // One step of free flight, for position x, velocity v, orientation q and spin w.
  static constexpr auto fly = [](Vector x, Vector v, Rotation q, Vector w) {
    const Number dt = Number(1) / kStepsPerSecond;
    const Vector fall{0, 0, -kGravity * dt}, turn = w * (dt / 2);
    return std::tuple(x + (v + fall / 2) * dt, v + fall,
                      quaternion_normalize(Rotation{turn.x, turn.y, turn.z, 1} * q));
  };

  static constexpr auto touch = [](Vector a, Vector b) { return distance_squared(a, b) < 4; };

  // The impulse for each unit of reduced mass, where a surface moves at u against one whose unit
  // normal is n.
  static Vector kick(Vector u, Vector n) {
    const Number restitution = Number(9) / 10, friction = Number(3) / 10;
    const Number push = (1 + restitution) * max(-dot(u, n), 0);
    // A solid ball stops slipping after 2/7 of its slip. Coulomb's law may allow less.
    const Vector slip = u - n * dot(u, n);
    const Number grip = Number(2) / 7, most = friction * push, speed = length(slip);
    return n * push - slip * select(grip * speed <= most, grip, most / speed);
  }

  // The change of spin that goes with a change of velocity, if the contact is at -n.
  static Vector twist(Vector dv, Vector n) { return cross(dv, n) * (Number(5) / 2); }

  // Pushes two balls apart, the lighter one further, and gives the normal from b to a.
  static constexpr auto separate = [](Vector xa, Number ma, Vector xb, Number mb) {
    const Vector n = direction(xb, xa), overlap = n * ((2 - distance(xa, xb)) / (ma + mb));
    return std::tuple(xa + overlap * mb, xb - overlap * ma, n);
  };

  // The velocity and spin of each, after they meet.
  static constexpr auto collide = [](Vector n, Vector va, Vector wa, Number ma, Vector vb,
                                     Vector wb, Number mb) {
    const Vector dv = kick(va - vb - cross(wa + wb, n), n) / (ma + mb), dw = twist(dv, n);
    return std::tuple(va + dv * mb, wa + dw * mb, vb - dv * ma, wb + dw * ma);
  };

  // Pushes a ball back into the sphere. The wall's normal is zero if they do not touch.
  static constexpr auto confine = [](Vector x) {
    const auto outside = length_squared(x) > kReach * kReach;
    const Vector n = -normalize(x);
    return std::tuple(select(outside, n * -kReach, x), select(outside, n, Vector{0, 0, 0}));
  };

  // A ball's velocity and spin, after it meets the wall. A zero normal changes neither.
  static constexpr auto bounce = [](Vector n, Vector v, Vector w) {
    const Vector dv = kick(v - cross(w, n), n);
    return std::tuple(v + dv, w + twist(dv, n));
  };
};
// NOLINTEND(performance-unnecessary-value-param)

}  // namespace rigid_bodies
