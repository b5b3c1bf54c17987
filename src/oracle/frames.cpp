#include "oracle/frames.hpp"

#include <cstdlib>
#include <optional>

#include "oracle/to_real.hpp"
#include "oracle/vector.hpp"

namespace truevec::oracle {
namespace {

template <class T>
using Triple = std::array<T, 3>;

// P: reads off how far right, front and up a vector goes in one frame, and says so in the other.
struct Axes {
  template <class T>
  Triple<T> operator()(const Triple<T>& v) const {
    Triple<T> result = v;
    for (std::size_t role = 0; role < 3; ++role) {
      const int source = from.right_front_up[role], target = to.right_front_up[role];
      const T& amount = v[static_cast<std::size_t>(std::abs(source) - 1)];
      result[static_cast<std::size_t>(std::abs(target) - 1)] =
          source * target > 0 ? amount : -amount;
    }
    return result;
  }

  Vector operator()(const Vector& v) const {
    const auto [x, y, z] = (*this)(Triple<Number>{v.x, v.y, v.z});
    return {x, y, z};
  }

  [[nodiscard]] bool mirrors() const {
    const auto image = [&](const Triple<int>& axis) { return (*this)(axis); };
    const Triple<int> x = image({1, 0, 0}), y = image({0, 1, 0}), z = image({0, 0, 1});
    return x[0] * (y[1] * z[2] - y[2] * z[1]) + x[1] * (y[2] * z[0] - y[0] * z[2]) +
               x[2] * (y[0] * z[1] - y[1] * z[0]) <
           0;
  }

  PlainFrame from, to;
};

Axes axes_of(const Arguments& in) { return {in.frames[0], in.frames[1]}; }

// k
struct Ratio {
  explicit Ratio(const Arguments& in)
      : top(false, Integer(in.frames[1].numerator) * in.frames[0].denominator,
            in.frames[1].exponent),
        bottom(false, Integer(in.frames[0].numerator) * in.frames[1].denominator,
               in.frames[0].exponent) {}

  Number top, bottom;
};

Vector vector_at(const Arguments& in, std::size_t index) {
  return {in.numbers[3 * index], in.numbers[3 * index + 1], in.numbers[3 * index + 2]};
}

Reals over(const Vector& v, const Number& divisor) {
  return {quotient(v.x, divisor), quotient(v.y, divisor), quotient(v.z, divisor)};
}

Reals unscaled(const Vector& v) { return {to_real(v.x), to_real(v.y), to_real(v.z)}; }

Reals scaled(const Arguments& in, const Vector& v) {
  const Ratio k(in);
  return over(v * k.top, k.bottom);
}

Reals position_at(const Arguments& in, std::size_t index) {
  return scaled(in, axes_of(in)(vector_at(in, index)));
}

Reals joined(std::initializer_list<Reals> parts) {
  Reals all;
  for (const Reals& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Vector axial(const Arguments& in) {
  const Vector image = axes_of(in)(vector_at(in, 0));
  return axes_of(in).mirrors() ? -image : image;
}

// Picks from `kept` where P keeps an axis's sign, and from `negated` where it does not.
Vector by_sign(const Arguments& in, const Vector& kept, const Vector& negated) {
  const Triple<int> signs = axes_of(in)(Triple<int>{1, 1, 1});
  return {signs[0] > 0 ? kept.x : negated.x, signs[1] > 0 ? kept.y : negated.y,
          signs[2] > 0 ? kept.z : negated.z};
}

using Quad = std::array<int, 4>;  // w x y z

// Hamilton's product of two of 1, i, j, k is this sign times the unit numbered a ^ b.
constexpr std::array<Quad, 4> kProductSign{
    {{1, 1, 1, 1}, {1, -1, 1, -1}, {1, -1, -1, 1}, {1, 1, -1, -1}}};

Quad operator*(const Quad& p, const Quad& q) {
  Quad product{};
  for (std::size_t a = 0; a < 4; ++a) {
    for (std::size_t b = 0; b < 4; ++b) product[a ^ b] += kProductSign[a][b] * p[a] * q[b];
  }
  return product;
}

// Whether t v = (P B^T v) t for each axis v. The signs of t are all that is needed.
bool is_turn(const Quad& t, const Axes& world, const Axes& body) {
  const auto holds_for = [&](const Triple<int>& v) {
    const Triple<int> image = world(Axes{body.to, body.from}(v));
    return t * Quad{0, v[0], v[1], v[2]} == Quad{0, image[0], image[1], image[2]} * t;
  };
  return holds_for({1, 0, 0}) && holds_for({0, 1, 0}) && holds_for({0, 0, 1});
}

// Tries every t in {1, 0, -1}^4 whose first entry other than zero is 1.
std::optional<Quad> find_turn(const Axes& world, const Axes& body) {
  for (int code = 0; code < 40; ++code) {
    const Quad t{1 - code / 27, 1 - code / 9 % 3, 1 - code / 3 % 3, 1 - code % 3};
    if (is_turn(t, world, body)) return t;
  }
  return std::nullopt;
}

}  // namespace

PlainFrame plain(const Frame& frame) {
  const auto number = [](Axis axis) {
    constexpr std::array kNumbers{1, -1, 2, -2, 3, -3};
    return kNumbers.at(static_cast<std::size_t>(axis));
  };
  const Scale scale = frame.units_per_metre();
  return {.right_front_up = {number(frame.right()), number(frame.front()), number(frame.up())},
          .numerator = scale.odd_numerator(),
          .denominator = scale.odd_denominator(),
          .exponent = scale.exponent()};
}

Reals convert_distance(const Arguments& in) {
  const Ratio k(in);
  return {quotient(in.numbers[0] * k.top, k.bottom)};
}

Reals convert_area(const Arguments& in) {
  const Ratio k(in);
  return {quotient(in.numbers[0] * k.top * k.top, k.bottom * k.bottom)};
}

Reals convert_position(const Arguments& in) { return position_at(in, 0); }

Reals convert_to_local(const Arguments& in) {
  return scaled(in, axes_of(in)(vector_at(in, 0) - vector_at(in, 1)));
}

Reals convert_to_world(const Arguments& in) {
  const Ratio k(in);
  return over(axes_of(in)(vector_at(in, 0)) * k.top + vector_at(in, 1) * k.bottom, k.bottom);
}

Reals convert_direction(const Arguments& in) { return unscaled(axes_of(in)(vector_at(in, 0))); }

Reals convert_axial(const Arguments& in) { return unscaled(axial(in)); }

Reals convert_extents(const Arguments& in) {
  const Vector image = axes_of(in)(vector_at(in, 0));
  return scaled(in, by_sign(in, image, -image));
}

Reals convert_box(const Arguments& in) {
  const Vector least = vector_at(in, 0), most = vector_at(in, 1);
  if (!(least.x <= most.x && least.y <= most.y && least.z <= most.z)) {
    const Vector far{Number::infinity(false), Number::infinity(false), Number::infinity(false)};
    return joined({unscaled(far), unscaled(-far)});
  }
  const Vector one = axes_of(in)(least), other = axes_of(in)(most);
  return joined({scaled(in, by_sign(in, one, other)), scaled(in, by_sign(in, other, one))});
}

Reals convert_triangle(const Arguments& in) {
  const bool swap = axes_of(in).mirrors();
  return joined({position_at(in, 0), position_at(in, swap ? 2 : 1), position_at(in, swap ? 1 : 2)});
}

Reals convert_quaternion(const Arguments& in) {
  return joined({unscaled(axial(in)), {to_real(in.numbers[3])}});
}

Reals convert_matrix(const Arguments& in) {
  // P on each column, then P on the list of columns.
  const Axes p = axes_of(in);
  const auto [x, y, z] =
      p(Triple<Vector>{p(vector_at(in, 0)), p(vector_at(in, 1)), p(vector_at(in, 2))});
  return joined({unscaled(x), unscaled(y), unscaled(z)});
}

Reals convert_transform(const Arguments& in) {
  return joined({convert_matrix(in), position_at(in, 3)});
}

Reals convert_attitude(const Arguments& in) {
  const std::optional<Quad> turn = find_turn(axes_of(in), {in.frames[2], in.frames[3]});
  if (!turn) return Reals(4, kNotANumber);
  const Vector axis = axial(in);
  const std::array<Number, 4> q{in.numbers[3], axis.x, axis.y, axis.z};
  std::array<Number, 4> product{-0.0, -0.0, -0.0, -0.0};
  int squared_length = 0;
  for (std::size_t b = 0; b < 4; ++b) {
    if ((*turn)[b] == 0) continue;
    ++squared_length;
    for (std::size_t a = 0; a < 4; ++a)
      product[a ^ b] = product[a ^ b] + q[a] * (kProductSign[a][b] * (*turn)[b]);
  }
  return {over_root(product[1], squared_length), over_root(product[2], squared_length),
          over_root(product[3], squared_length), over_root(product[0], squared_length)};
}

}  // namespace truevec::oracle
