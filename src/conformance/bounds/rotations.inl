// The operations on quaternions, and those with an angle.

struct Rotation {
  Rotation operator-() const { return {-u, -w}; }
  Rotation operator+(const Rotation& r) const { return {u + r.u, w + r.w}; }
  Rotation operator-(const Rotation& r) const { return {u - r.u, w - r.w}; }
  Rotation operator*(const Scalar& s) const { return {u * s, w * s}; }

  Vector u;
  Scalar w;
};

template <class... Others>
Rotation worst_of(const Rotation& first, const Others&... others) {
  return {worst_of(first.u, others.u...), worst_of(first.w, others.w...)};
}

inline Rotation conjugate(const Rotation& q) { return {-q.u, q.w}; }
inline Rotation over(const Rotation& q, const Scalar& s) { return {over(q.u, s), over(q.w, s)}; }

inline Scalar inner(const Rotation& q, const Rotation& r) {
  return sum_of({q.u.x * r.u.x, q.u.y * r.u.y, q.u.z * r.u.z, q.w * r.w});
}

inline Rotation unit(const Rotation& q) { return over(q, root_of(inner(q, q))); }

inline Rotation product_of(const Rotation& q, const Rotation& r) {
  const auto [x, y, z] = q.u;
  return {{inner(r, {{q.w, -z, y}, x}), inner(r, {{z, q.w, -x}, y}), inner(r, {{-y, x, q.w}, z})},
          inner(r, conjugate(q))};
}

// q / |q|, as a formula has it that takes q for a unit quaternion or normalizes it first.
inline Rotation assumed_unit(const Rotation& q) {
  const Scalar square = inner(q, q);
  const bool is_unit =
      square.in_domain && abs(square.value - 1) <= kUnitRoundings * Binary::kUnitRoundoff;
  auto numbers = flatten<Scalar>(q);
  for (Scalar& number : numbers)
    number = loosened({number.value / sqrt(square.value), 0, is_unit}, kUnitRoundings / 2);
  return std::bit_cast<Rotation>(numbers);
}

template <class Wide>
double magnitude_of(const Wide& number) {
  return static_cast<double>(abs(number));
}

// How far q is from length 1, as a share of the most that is judged.
inline double drift_of(const Rotation& q) {
  return magnitude_of(inner(q, q).value - 1) / (kUnitRoundings * Binary::kUnitRoundoff);
}

inline Allowances assuming(double share, Allowances allowances) {
  for (std::size_t i = 0; allowances && i < allowances->size(); ++i) {
    Allowance& each = (*allowances)[i];
    each.assumed = share * max(each.below, each.above);
  }
  return allowances;
}

inline Matrix matrix_of(const Rotation& q) {
  const auto [x, y, z] = q.u;
  const auto on = [&](const Scalar& a, const Scalar& b, const Scalar& c) {
    const Scalar ww = q.w * q.w, aa = a * a, bb = b * b, cc = c * c;
    return worst_of(sum_of({one(), -twice(bb), -twice(cc)}), sum_of({ww, aa, -bb, -cc}),
                    sum_of({twice(ww), twice(aa), -one()}));
  };
  const auto off = [&](const Scalar& a, const Scalar& b, const Scalar& c) {
    return twice(a * b + q.w * c);
  };
  return {Vector{on(x, y, z), off(x, y, z), off(x, z, -y)},
          {off(x, y, -z), on(y, z, x), off(y, z, x)},
          {off(x, z, y), off(y, z, -x), on(z, x, y)}};
}

inline Allowances rotate(Rotation given, Vector v) {
  const Rotation q = assumed_unit(given);
  const Vector turn = twice(cross_of(q.u, v)), along = turn * q.w, inward = cross_of(q.u, turn);
  return assuming(
      drift_of(given),
      allow(worst_of((v + along) + inward, v + (along + inward),
                     (q.u * twice(dot_of(q.u, v)) + v * (q.w * q.w - squared(q.u))) + along,
                     product_of(product_of(q, {v, {}}), conjugate(q)).u, image(matrix_of(q), v))));
}

inline Allowances quaternion_product(Rotation q, Rotation r) { return allow(product_of(q, r)); }
inline Allowances quaternion_normalize(Rotation q) { return allow(unit(q)); }
inline Allowances quaternion_to_matrix(Rotation q) {
  return assuming(drift_of(q), allow(matrix_of(assumed_unit(q))));
}

// The conjugate is off by the square of the length.
inline Allowances quaternion_inverse(Rotation q) {
  auto numbers = flatten<Scalar>(assumed_unit(q));
  for (Scalar& number : numbers) number = loosened(number, kUnitRoundings / 2);
  return assuming(drift_of(q), allow(numbers));
}

// The rows of 4 q q^T.
inline std::array<Rotation, 4> table_of(const Matrix& m) {
  const auto& [a, b, c] = m;
  const auto diagonal = [](const Scalar& x, const Scalar& y, const Scalar& z) {
    return sum_of({one(), x, y, z});
  };
  const Scalar xy = b.x + a.y, xz = c.x + a.z, yz = c.y + b.z;
  const Vector w{b.z - c.y, c.x - a.z, a.y - b.x};
  return {Rotation{{diagonal(a.x, -b.y, -c.z), xy, xz}, w.x},
          {{xy, diagonal(-a.x, b.y, -c.z), yz}, w.y},
          {{xz, yz, diagonal(-a.x, -b.y, c.z)}, w.z},
          {w, diagonal(a.x, b.y, c.z)}};
}

// What each row gives whose diagonal entry may be 1 or more. The first is from the largest.
inline std::vector<Rotation> quaternions_of(const Matrix& m) {
  const std::array<Rotation, 4> table = table_of(m);
  const auto diagonal = [&](std::size_t i) { return flatten<Scalar>(table[i])[i]; };
  std::array<std::size_t, 4> order{0, 1, 2, 3};
  std::ranges::sort(order, [&](auto i, auto j) { return diagonal(i).value > diagonal(j).value; });
  std::vector<Rotation> all;
  for (const std::size_t i : order) {
    if (all.empty() || diagonal(i).value + diagonal(i).error >= 1)
      all.insert(all.end(), {unit(table[i]), over(table[i], twice(root_of(diagonal(i))))});
  }
  return all;
}

// Each entry counts as that of the answer's rotation, with its distance from that as its error.
inline Allowances matrix_to_quaternion(Matrix m) {
  if (!allow(m)) return std::nullopt;
  const std::vector<Rotation> as_given = quaternions_of(m);
  Rotation worst = as_given.front();
  auto entries = flatten<Scalar>(m);
  const auto exact = flatten<Scalar>(matrix_of(worst));
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Number gap = abs(entries[i].value - exact[i].value);
    if (!(gap <= 2 * kUnitRoundings * Binary::kUnitRoundoff)) return std::nullopt;
    entries[i] = {exact[i].value, gap};
  }
  for (const Rotation& q : quaternions_of(std::bit_cast<Matrix>(entries)))
    worst = worst_of(worst, q);
  Allowances allowances = allow(worst);
  for (const Rotation& q : as_given) {
    const auto gaps = flatten<Scalar>(inner(q, worst).value < 0 ? q + worst : q - worst);
    // Twice the gap, since an answer that is that far off may round in the next binade.
    for (std::size_t i = 0; allowances && i < gaps.size(); ++i)
      (*allowances)[i].assumed = max((*allowances)[i].assumed, 2 * magnitude_of(gaps[i].value));
  }
  return allowances;
}

// For unit vectors.
inline Rotation by_halfway(const Vector& from, const Vector& to) {
  const Vector halfway = unit(from + to);
  return {cross_of(from, halfway), dot_of(from, halfway)};
}

inline Allowances rotation_between(Vector a, Vector b) {
  const Vector from = unit(a), to = unit(b), halfway = unit(from + to);
  const Rotation scaled{cross_of(a, b), root_of(squared(a) * squared(b)) + dot_of(a, b)};
  const Scalar c = dot_of(from, to);
  const Rotation q{cross_of(from, to), one() + c};
  const Scalar size = root_of(twice(q.w));
  const Rotation at_once = by_halfway(from, to);
  const Rotation in_two =
      c.value < c.error ? product_of(by_halfway(halfway, to), by_halfway(from, halfway)) : at_once;
  return allow(worst_of(unit(scaled), unit(q), Rotation{over(q.u, size), size * exactly(0.5)},
                        at_once, in_two));
}

inline Allowances nlerp(Rotation q, Rotation r, Scalar t) {
  const Scalar along = inner(q, r);
  if (!along.in_domain || (along.error > 0 && abs(along.value) <= along.error)) return std::nullopt;
  return allow(unit(blend_of(q, along.value < 0 ? -r : r, t)));
}

// Only the sizes of the sine and cosine matter here, so the C library's will do.
inline Allowances from_axis_angle(Vector n, Scalar theta) {
  const Scalar half = theta * exactly(0.5);
  const double reduction = abs(half.value) > 1 ? Binary::kUnitRoundoff * Binary::kUnitRoundoff : 0;
  const auto to_four_ulps = [&](double value) {
    return loosened({value, reduction, half.in_domain && Scalar::input(value).in_domain}, 8);
  };
  const Scalar sine = to_four_ulps(std::sin(static_cast<double>(half.value)));
  return allow(
      Rotation{worst_of(unit(n) * sine, n * over(sine, length_of(n)), over(n * sine, length_of(n))),
               to_four_ulps(std::cos(static_cast<double>(half.value)))});
}

inline Allowances quaternion_angle(Rotation first, Rotation second) {
  const Rotation q = assumed_unit(first), r = assumed_unit(second);
  const Rotation gap = product_of(conjugate(q), r);
  if (!gap.w.in_domain) return std::nullopt;
  // From the inputs themselves, so that a small angle keeps its digits.
  const Rotation exact = product_of(conjugate(first), second);
  Arc arc(Point{abs(exact.w.value), length_of(exact.u).value}.doubled());
  for (const Number& end : ends_of(gap.w.size(), 0, 1)) arc.reach(with_cosine(end).doubled());
  for (const Number& end : ends_of(twice(gap.w * gap.w) - one(), -1, 1))
    arc.reach(with_cosine(end));
  for (const Number& end : ends_of(length_of(gap.u), 0, 1))
    arc.reach(with_cosine(1 - 2 * end * end));
  for (const Point& corner : corners_of(ends_of_size(gap.w), ends_of_size(length_of(gap.u))))
    arc.reach(corner.doubled());
  // Its terms cancel, so this analysis knows a tiny exact angle only to within some u^2.
  Allowances allowances =
      assuming(std::sqrt(max(drift_of(first), drift_of(second))), arc.allowances());
  if (allowances) allowances->front().below += 256 * Binary::kUnitRoundoff * Binary::kUnitRoundoff;
  return allowances;
}

inline Allowances signed_angle(Vector a, Vector b, Vector n) {
  const Vector axis = unit(n), flat_a = rejection(a, n), flat_b = rejection(b, n);
  const Scalar c = cosine(flat_a, flat_b);
  const Scalar x = worst_of(dot_of(a, b) - dot_of(a, axis) * dot_of(b, axis),
                            dot_of(flat_a, flat_b), dot_of(cross_of(axis, a), cross_of(axis, b)));
  const Scalar y = worst_of(dot_of(axis, cross_of(a, b)), dot_of(a, cross_of(b, axis)),
                            dot_of(axis, cross_of(flat_a, flat_b)));
  const bool has_side = abs(y.value) > y.error;
  const bool is_clear = has_side || x.value > x.error;
  if (!c.in_domain || !x.in_domain || !y.in_domain || !is_clear) return std::nullopt;
  Arc arc({x.value, y.value});
  for (const Point& corner : corners_of(ends_of(x), ends_of(y))) arc.reach(corner);
  for (const Number& end : ends_of(c, -1, 1)) {
    const Point above = with_cosine(end);
    if (y.value > 0 || !has_side) arc.reach(above);
    if (y.value < 0 || !has_side) arc.reach({above.x, -above.y});
  }
  return arc.allowances();
}
