// Other sound ways to compute the operations, in a built-in type.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <string>
#include <vector>

#include "conformance/gate/fingerprint.hpp"
#include "support/plain.hpp"

namespace truevec::test::sound {

using conformance::Request;
using conformance::Values;

template <class Num>
struct Arguments {
  using Vector = plain::Vector<Num>;

  explicit Arguments(const Request& request)
      : dice(conformance::Fingerprint::key_of(request)), results{request.operation->result_format} {
    const auto at = [&](std::size_t i) {
      return i < request.arguments.size() ? static_cast<Num>(request.arguments[i].to_double()) : 0;
    };
    for (std::size_t i = 0; i + 2 < request.arguments.size(); i += 3)
      list.push_back({at(i), at(i + 1), at(i + 2)});
    a = {at(0), at(1), at(2)}, b = {at(3), at(4), at(5)}, c = {at(6), at(7), at(8)};
    s = at(request.arguments.size() - 1);
    after_quaternion = {at(4), at(5), at(6)};
  }

  // By -1, 0 or 1 times the most that an estimate may be off: 1.5 times the root of u.
  [[nodiscard]] Num estimate_of(long double exact) const {
    const long double most = 1.5L * std::sqrt(std::numeric_limits<Num>::epsilon() / 2);
    return static_cast<Num>(exact * (1 + most * (static_cast<int>(dice % 3) - 1) * (1 - most)));
  }

  [[nodiscard]] Num reciprocal_root(Num x) const {
    const Num r = estimate_of(1 / std::sqrt(static_cast<long double>(x)));
    return r * (Num(1.5) - Num(0.5) * x * r * r);
  }

  // Three whole ulps, after a rounding of up to one.
  [[nodiscard]] Num sloppy(Num value) const {
    for (int i = 0; i < 3 && value != 0; ++i)
      value = std::nextafter(value, dice % 2 == 0 ? Num(9) : Num(0));
    return value;
  }

  std::uint64_t dice;
  plain::Results<Num> results;
  std::vector<Vector> list;
  Vector a, b, c, after_quaternion;
  Num s;
};

template <class Num>
struct Ways {
  using In = const Arguments<Num>&;
  using Vector = plain::Vector<Num>;

  static Num backwards(Vector a, Vector b) { return a.z * b.z + a.y * b.y + a.x * b.x; }
  static Num hypot(Vector v) { return std::hypot(v.x, v.y, v.z); }

  static Num scaled_length(Vector v) {
    const Num most = std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)});
    return most == 0 ? 0 : most * length(v * (1 / most));
  }

  static Num half_chord(In in, Num sign) {
    return 2 * std::asin(std::min<Num>(length(normalize(in.a) - normalize(in.b) * sign) / 2, 1));
  }

  static Num volume(In in, std::size_t i) {
    return dot(in.list[i], cross(in.list[i + 1], in.list[i + 2]));
  }

  // Over the triangles of a list.
  template <class Sum>
  static Sum sum_of(In in, Sum sum, auto term) {
    for (std::size_t i = 0; i < in.list.size(); i += 3) sum = sum + term(i);
    return sum;
  }

  static Num volumes(In in) {
    return sum_of(in, Num(0), [&](std::size_t i) { return volume(in, i); });
  }

  static Vector sum(In in) {
    Vector total{};
    for (auto v = in.list.rbegin(); v != in.list.rend(); ++v) total = total + *v;
    return total;
  }

  // From the row of the largest diagonal entry.
  static Values quaternion_of(In in) {
    const Vector &a = in.a, &b = in.b, &c = in.c;
    const Num xy = b.x + a.y, xz = c.x + a.z, yz = c.y + b.z, x = b.z - c.y, y = c.x - a.z,
              z = a.y - b.x;
    const std::array<std::array<Num, 4>, 4> rows{{{1 + a.x - b.y - c.z, xy, xz, x},
                                                  {xy, 1 - a.x + b.y - c.z, yz, y},
                                                  {xz, yz, 1 - a.x - b.y + c.z, z},
                                                  {x, y, z, 1 + a.x + b.y + c.z}}};
    std::size_t best = 0;
    for (std::size_t i = 1; i < 4; ++i) best = rows[i][i] > rows[best][best] ? i : best;
    Values q;
    for (const Num entry : rows[best])
      q.push_back(in.results(entry / (2 * std::sqrt(rows[best][best])))[0]);
    return q;
  }

  // By the operation's name, a space and the way's.
  static const std::map<std::string, Values (*)(In)>& all() {
    static const std::map<std::string, Values (*)(In)> kAll{
        {"dot backwards", [](In in) { return in.results(backwards(in.a, in.b)); }},
        {"length backwards", [](In in) { return in.results(std::sqrt(backwards(in.a, in.a))); }},
        {"length_squared backwards", [](In in) { return in.results(backwards(in.a, in.a)); }},
        {"distance backwards",
         [](In in) { return in.results(std::sqrt(backwards(in.a - in.b, in.a - in.b))); }},
        {"triple backwards", [](In in) { return in.results(backwards(in.a, cross(in.b, in.c))); }},
        {"reflect backwards",
         [](In in) { return in.results(in.a - in.b * (2 * backwards(in.a, in.b))); }},
        {"lerp std",
         [](In in) {
           return in.results(Vector{std::lerp(in.a.x, in.b.x, in.s),
                                    std::lerp(in.a.y, in.b.y, in.s),
                                    std::lerp(in.a.z, in.b.z, in.s)});
         }},
        {"length hypot", [](In in) { return in.results(hypot(in.a)); }},
        {"length scaled", [](In in) { return in.results(scaled_length(in.a)); }},
        {"distance scaled", [](In in) { return in.results(scaled_length(in.a - in.b)); }},
        {"normalize scaled", [](In in) { return in.results(in.a * (1 / scaled_length(in.a))); }},
        {"normalize newton",
         [](In in) { return in.results(in.a * in.reciprocal_root(dot(in.a, in.a))); }},
        {"length newton",
         [](In in) {
           const Num square = dot(in.a, in.a);
           return in.results(square == 0 ? 0 : square * in.reciprocal_root(square));
         }},
        {"cos_angle newton",
         [](In in) {
           return in.results(dot(in.a, in.b) * in.reciprocal_root(dot(in.a, in.a)) *
                             in.reciprocal_root(dot(in.b, in.b)));
         }},
        {"divide newton",
         [](In in) {
           const Num r = in.estimate_of(1.0L / in.s);
           return in.results(in.a * ((r + r) - in.s * r * r));
         }},
        {"angle atan2",
         [](In in) { return in.results(std::atan2(length(cross(in.a, in.b)), dot(in.a, in.b))); }},
        {"angle kahan",
         [](In in) {
           const Vector p = in.a * length(in.b), q = in.b * length(in.a);
           return in.results(2 * std::atan2(length(p - q), length(p + q)));
         }},
        {"angle chord", [](In in) { return in.results(half_chord(in, 1)); }},
        {"angle shorter-chord",
         [](In in) {
           return in.results(dot(in.a, in.b) < 0 ? std::numbers::pi_v<Num> - half_chord(in, -1)
                                                 : half_chord(in, 1));
         }},
        {"angle sloppy",
         [](In in) {
           return in.results(in.sloppy(std::acos(plain::clamped(cosine(in.a, in.b)))));
         }},
        {"angle one-root",
         [](In in) {
           const Num size = std::sqrt(dot(in.a, in.a) * dot(in.b, in.b));
           return in.results(std::acos(plain::clamped(dot(in.a, in.b) / size)));
         }},
        {"signed_angle projected",
         [](In in) {
           const Vector n = normalize(in.c);
           const Vector p = in.a - n * dot(in.a, n), q = in.b - n * dot(in.b, n);
           return in.results(std::atan2(dot(n, cross(p, q)), dot(p, q)));
         }},
        {"signed_angle acos",
         [](In in) {
           const Vector n = normalize(in.c);
           const Num size =
               std::acos(plain::clamped(cosine(in.a - n * dot(in.a, n), in.b - n * dot(in.b, n))));
           return in.results(dot(n, cross(in.a, in.b)) < 0 ? -size : size);
         }},
        {"within_cone backwards",
         [](In in) {
           const auto size = [](Vector v) { return std::sqrt(backwards(v, v)); };
           return in.results(in.s <= backwards(in.a, in.b) / (size(in.a) * size(in.b)));
         }},
        {"rotate usual",
         [](In in) {
           const Vector v = in.after_quaternion, t = cross(in.a, v) * 2;
           return in.results(v + t * in.b.x + cross(in.a, t));
         }},
        {"quaternion_angle acos",
         [](In in) {
           const Num along = dot(in.a, in.after_quaternion) + in.b.x * in.s;
           return in.results(2 * std::acos(plain::clamped(std::abs(along))));
         }},
        {"matrix_to_quaternion usual", quaternion_of},
        {"sum backwards", [](In in) { return in.results(sum(in)); }},
        {"mean backwards",
         [](In in) { return in.results(sum(in) * (1 / static_cast<Num>(in.list.size()))); }},
        {"mesh_area plain",
         [](In in) {
           return in.results(sum_of(in, Num(0), [&](std::size_t i) {
             return length(cross(in.list[i + 1] - in.list[i], in.list[i + 2] - in.list[i])) / 2;
           }));
         }},
        {"mesh_volume plain", [](In in) { return in.results(volumes(in) / 6); }},
        {"mesh_centroid plain",
         [](In in) {
           const Vector moment = sum_of(in, Vector{}, [&](std::size_t i) {
             return (in.list[i] + in.list[i + 1] + in.list[i + 2]) * volume(in, i);
           });
           return in.results(moment * (1 / (4 * volumes(in))));
         }},
    };
    return kAll;
  }
};

template <class Num>
Values evaluate(const std::string& way, const Request& request) {
  return Ways<Num>::all().at(way)(Arguments<Num>(request));
}

inline Values in_own_format(const std::string& way, const Request& request) {
  return request.operation->argument_format == conformance::Format::kBinary32
             ? evaluate<float>(way, request)
             : evaluate<double>(way, request);
}

}  // namespace truevec::test::sound
