#include "oracle/frames.hpp"

#include <cstdlib>
#include <limits>
#include <optional>

#include "oracle/arithmetic.hpp"
#include "oracle/last_steps.hpp"
#include "oracle/matrix.hpp"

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

  template <class T>
  VectorOf<T> operator()(const VectorOf<T>& v) const {
    const auto [x, y, z] = (*this)(Triple<T>{v.x, v.y, v.z});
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

template <class T>
Axes axes_of(const ArgumentsOf<T>& in) {
  return {in.frames[0], in.frames[1]};
}

// k
template <class T>
struct Ratio {
  explicit Ratio(const ArgumentsOf<T>& in)
      : top(cross_term(in.frames[1], in.frames[0])),
        bottom(cross_term(in.frames[0], in.frames[1])) {}

  static ExactOf<T> cross_term(const PlainFrame& a, const PlainFrame& b) {
    Number product(false, Integer(a.numerator) * b.denominator, a.exponent);
    if constexpr (std::is_same_v<T, Real>) {
      return real_of(product);
    } else {
      return product;
    }
  }

  ExactOf<T> top, bottom;
};

template <class T>
using VectorFor = VectorOf<ExactOf<T>>;

template <class T>
VectorFor<T> vector_at(const ArgumentsOf<T>& in, std::size_t index) {
  return {in.numbers[3 * index], in.numbers[3 * index + 1], in.numbers[3 * index + 2]};
}

template <class T>
Reals over(const VectorOf<T>& v, const T& divisor) {
  return {quotient(v.x, divisor), quotient(v.y, divisor), quotient(v.z, divisor)};
}

template <class T>
Reals unscaled(const VectorOf<T>& v) {
  return {to_real(v.x), to_real(v.y), to_real(v.z)};
}

template <class T>
Reals scaled(const ArgumentsOf<T>& in, const VectorFor<T>& v) {
  const Ratio k(in);
  return over(v * k.top, k.bottom);
}

template <class T>
Reals position_at(const ArgumentsOf<T>& in, std::size_t index) {
  return scaled(in, axes_of(in)(vector_at(in, index)));
}

Reals joined(std::initializer_list<Reals> parts) {
  Reals all;
  for (const Reals& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

template <class T>
VectorFor<T> axial(const ArgumentsOf<T>& in) {
  const VectorFor<T> image = axes_of(in)(vector_at(in, 0));
  return axes_of(in).mirrors() ? -image : image;
}

// Picks from `kept` where P keeps an axis's sign, and from `negated` where it does not.
template <class T>
VectorFor<T> by_sign(const ArgumentsOf<T>& in, const VectorFor<T>& kept,
                     const VectorFor<T>& negated) {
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

template <class T>
Reals convert_distance(const ArgumentsOf<T>& in) {
  const Ratio k(in);
  return {quotient(in.numbers[0] * k.top, k.bottom)};
}

template <class T>
Reals convert_area(const ArgumentsOf<T>& in) {
  const Ratio k(in);
  return {quotient(in.numbers[0] * k.top * k.top, k.bottom * k.bottom)};
}

template <class T>
Reals convert_position(const ArgumentsOf<T>& in) {
  return position_at(in, 0);
}

template <class T>
Reals convert_to_local(const ArgumentsOf<T>& in) {
  return scaled(in, axes_of(in)(vector_at(in, 0) - vector_at(in, 1)));
}

template <class T>
Reals convert_to_world(const ArgumentsOf<T>& in) {
  const Ratio k(in);
  return over(axes_of(in)(vector_at(in, 0)) * k.top + vector_at(in, 1) * k.bottom, k.bottom);
}

template <class T>
Reals convert_direction(const ArgumentsOf<T>& in) {
  return unscaled(axes_of(in)(vector_at(in, 0)));
}

template <class T>
Reals convert_axial(const ArgumentsOf<T>& in) {
  return unscaled(axial(in));
}

template <class T>
Reals convert_extents(const ArgumentsOf<T>& in) {
  const VectorFor<T> image = axes_of(in)(vector_at(in, 0));
  return scaled(in, by_sign(in, image, -image));
}

template <class T>
Reals convert_box(const ArgumentsOf<T>& in) {
  const VectorFor<T> least = vector_at(in, 0), most = vector_at(in, 1);
  if (!(least.x <= most.x && least.y <= most.y && least.z <= most.z)) {
    constexpr double kEndless = std::numeric_limits<double>::infinity();
    const VectorFor<T> far{kEndless, kEndless, kEndless};
    return joined({unscaled(far), unscaled(-far)});
  }
  const VectorFor<T> one = axes_of(in)(least), other = axes_of(in)(most);
  return joined({scaled(in, by_sign(in, one, other)), scaled(in, by_sign(in, other, one))});
}

template <class T>
Reals convert_triangle(const ArgumentsOf<T>& in) {
  const bool swap = axes_of(in).mirrors();
  return joined({position_at(in, 0), position_at(in, swap ? 2 : 1), position_at(in, swap ? 1 : 2)});
}

template <class T>
Reals convert_quaternion(const ArgumentsOf<T>& in) {
  return joined({unscaled(axial(in)), {to_real(ExactOf<T>(in.numbers[3]))}});
}

template <class T>
Reals convert_matrix(const ArgumentsOf<T>& in) {
  // P on each column, then P on the list of columns.
  const Axes p = axes_of(in);
  const auto [x, y, z] =
      p(Triple<VectorFor<T>>{p(vector_at(in, 0)), p(vector_at(in, 1)), p(vector_at(in, 2))});
  return joined({unscaled(x), unscaled(y), unscaled(z)});
}

template <class T>
Reals convert_transform(const ArgumentsOf<T>& in) {
  return joined({convert_matrix(in), position_at(in, 3)});
}

template <class T>
Reals convert_attitude(const ArgumentsOf<T>& in) {
  const std::optional<Quad> turn = find_turn(axes_of(in), {in.frames[2], in.frames[3]});
  if (!turn) return {kNotANumber, kNotANumber, kNotANumber, kNotANumber};
  const VectorFor<T> axis = axial(in);
  const std::array<ExactOf<T>, 4> q{in.numbers[3], axis.x, axis.y, axis.z};
  std::array<ExactOf<T>, 4> product{-0.0, -0.0, -0.0, -0.0};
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

#define TRUEVEC_ON_BOTH(name)                      \
  template Reals name(const ArgumentsOf<double>&); \
  template Reals name(const ArgumentsOf<Real>&);

TRUEVEC_ON_BOTH(convert_distance)
TRUEVEC_ON_BOTH(convert_area)
TRUEVEC_ON_BOTH(convert_position)
TRUEVEC_ON_BOTH(convert_to_local)
TRUEVEC_ON_BOTH(convert_to_world)
TRUEVEC_ON_BOTH(convert_direction)
TRUEVEC_ON_BOTH(convert_axial)
TRUEVEC_ON_BOTH(convert_extents)
TRUEVEC_ON_BOTH(convert_box)
TRUEVEC_ON_BOTH(convert_triangle)
TRUEVEC_ON_BOTH(convert_quaternion)
TRUEVEC_ON_BOTH(convert_matrix)
TRUEVEC_ON_BOTH(convert_transform)
TRUEVEC_ON_BOTH(convert_attitude)

}  // namespace truevec::oracle
