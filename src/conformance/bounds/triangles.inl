// The operations on points, triangles and tetrahedra, and on lists of them.

inline Vector rejection(const Vector& v, const Vector& n) {
  const Scalar n_squared = squared(n);
  return worst_of(v - projection(v, n), over(v * n_squared - n * dot_of(v, n), n_squared),
                  over(cross_of(n, cross_of(v, n)), n_squared));
}

// Twice the area, as a vector.
inline Vector across(const Vector& a, const Vector& b, const Vector& c) {
  return worst_of(cross_of(b - a, c - a), cross_of(c - b, a - b), cross_of(a - c, b - c));
}

inline Scalar area_of(const Vector& a, const Vector& b, const Vector& c) {
  return length_of(across(a, b, c)) * exactly(0.5);
}

// From the edges at any corner.
inline Scalar six_volumes(const Vector& a, const Vector& b, const Vector& c, const Vector& d) {
  return worst_of(determinant_of(b - a, c - a, d - a), determinant_of(a - b, d - b, c - b),
                  determinant_of(d - c, a - c, b - c), determinant_of(c - d, b - d, a - d));
}

// By the normal equations at the corner a.
inline Vector weights_from(const Vector& p, const Vector& a, const Vector& b, const Vector& c) {
  const Vector e = b - a, f = c - a, g = p - a;
  const Scalar ee = squared(e), ef = dot_of(e, f), ff = squared(f), ge = dot_of(g, e),
               gf = dot_of(g, f), divisor = ee * ff - ef * ef;
  const Scalar v = over(ff * ge - ef * gf, divisor), w = over(ee * gf - ef * ge, divisor);
  return {sum_of({one(), -v, -w}), v, w};
}

inline Allowances allow_any_sign_if_close(const Scalar& a) {
  if (!a.in_domain) return std::nullopt;
  return allow_discrete(abs(a.value) > a.error || a.error == 0, abs(certainty_of(a)));
}

// Also by a refined estimate of the reciprocal, which compilers use under -ffast-math.
inline Allowances divide(Vector v, Scalar s) {
  return allow(worst_of(over(v, s), v * loosened(one() / s, 4.5)));
}

inline Allowances direction(Vector a, Vector b) { return allow(unit(b - a)); }
inline Allowances reject(Vector v, Vector n) { return allow(rejection(v, n)); }
inline Allowances triangle_area(Vector a, Vector b, Vector c) { return allow(area_of(a, b, c)); }

inline Allowances barycentric(Vector p, Vector a, Vector b, Vector c) {
  const Vector k = across(a, b, c), at_b = weights_from(p, b, c, a),
               at_c = weights_from(p, c, a, b);
  const Vector areas{dot_of(k, across(p, b, c)), dot_of(k, across(p, c, a)),
                     dot_of(k, across(p, a, b))};
  return allow(worst_of(over(areas, squared(k)), weights_from(p, a, b, c),
                        Vector{at_b.z, at_b.x, at_b.y}, Vector{at_c.y, at_c.z, at_c.x}));
}

inline Allowances tetrahedron_volume(Vector a, Vector b, Vector c, Vector d) {
  return allow(over(six_volumes(a, b, c, d), exactly(6)));
}

inline Allowances orientation(Vector a, Vector b, Vector c, Vector d) {
  return allow_any_sign_if_close(six_volumes(a, b, c, d));
}

// With any of the points as the origin. Rotating five of them keeps the determinant's sign.
inline Allowances in_sphere(Vector a, Vector b, Vector c, Vector d, Vector p) {
  std::array points{a, b, c, d, p};
  std::optional<Scalar> worst;
  for (std::size_t turn = 0; turn < points.size(); ++turn) {
    Square<4> lifted;
    for (std::size_t i = 0; i < lifted.size(); ++i) {
      const Vector e = points[i] - points.back();
      lifted[i] = {e.x, e.y, e.z, squared(e)};
    }
    const Scalar determinant = expansion_of(transposed(lifted));
    worst = worst_of(worst.value_or(determinant), determinant);
    std::rotate(points.begin(), points.begin() + 1, points.end());
  }
  return allow_any_sign_if_close(*worst);
}

using Triangle = std::array<Vector, 3>;

template <class Element, class Term>
Scalar sum_over(const std::vector<Element>& list, Term term) {
  Terms terms;
  for (const Element& element : list) terms.push_back(term(element));
  return sum_of(terms);
}

template <class Element, class Term>
Vector vector_sum_over(const std::vector<Element>& list, Term term) {
  std::vector<Vector> terms;
  for (const Element& element : list) terms.push_back(term(element));
  return {sum_over(terms, std::mem_fn(&Vector::x)), sum_over(terms, std::mem_fn(&Vector::y)),
          sum_over(terms, std::mem_fn(&Vector::z))};
}

inline Scalar cone_volume(const Triangle& t) {
  return over(determinant_of(t[0], t[1], t[2]), exactly(6));
}

inline Allowances sum(const std::vector<Vector>& list) {
  return allow(vector_sum_over(list, std::identity()));
}

inline Allowances mean(const std::vector<Vector>& list) {
  const Scalar count = exactly(static_cast<double>(list.size()));
  return allow(worst_of(over(vector_sum_over(list, std::identity()), count),
                        vector_sum_over(list, [&](const Vector& v) { return over(v, count); })));
}

inline Allowances mesh_area(const std::vector<Triangle>& list) {
  return allow(sum_over(list, [](const Triangle& t) { return area_of(t[0], t[1], t[2]); }));
}

inline Allowances mesh_volume(const std::vector<Triangle>& list) {
  return allow(sum_over(list, cone_volume));
}

inline Allowances mesh_centroid(const std::vector<Triangle>& list) {
  const auto moment = [](const Triangle& t) {
    const auto& [a, b, c] = t;
    return worst_of((a + b) + c, (b + c) + a, (c + a) + b) * exactly(0.25) * cone_volume(t);
  };
  return allow(over(vector_sum_over(list, moment), sum_over(list, cone_volume)));
}
