// What sums.inl needs, included once for each type of Number. The includer adds total_area.

// term(0) + term(1) + ..., or `empty` if there is none. Starting from +0 would lose a sum of -0.
template <class T, class Term>
T series(std::size_t count, const T& empty, const Term& term) {
  T total = count == 0 ? empty : term(0);
  for (std::size_t i = 1; i < count; ++i) total = total + term(i);
  return total;
}

Number count_of(const auto& elements) { return static_cast<double>(elements.size()); }

template <class Float>
Number total_of(std::span<const Float> numbers) {
  return series(numbers.size(), Number(0), [&](std::size_t i) { return Number(numbers[i]); });
}

template <class Float>
Vector total_of(std::span<const Vec3<Float>> vectors) {
  return series(vectors.size(), Vector(0, 0, 0), [&](std::size_t i) { return Vector(vectors[i]); });
}

template <class Float>
Number total_of_products(std::span<const Float> a, std::span<const Float> b) {
  if (a.size() != b.size()) throw std::invalid_argument("the arrays' lengths differ");
  return series(a.size(), Number(0), [&](std::size_t i) { return Number(a[i]) * Number(b[i]); });
}

template <class Float>
struct Triangles {
  explicit Triangles(std::span<const Vec3<Float>> list) : corners(list) {
    if (list.size() % 3 != 0) throw std::invalid_argument("the last triangle lacks a corner");
  }

  // The sum of term(a, b, c).
  template <class T, class Term>
  [[nodiscard]] T total(const T& empty, const Term& term) const {
    return series(corners.size() / 3, empty, [&](std::size_t i) {
      return term(Vector(corners[3 * i]), Vector(corners[3 * i + 1]), Vector(corners[3 * i + 2]));
    });
  }

  std::span<const Vec3<Float>> corners;
};

Number squared_area(const Vector& a, const Vector& b, const Vector& c) {
  return length_squared(cross(b - a, c - a)) * 0.25;
}

Number total_determinant(const auto& triangles) {
  return triangles.total(
      Number(0), [](const Vector& a, const Vector& b, const Vector& c) { return triple(a, b, c); });
}

Vec3<Real> centre_of_volume(const auto& triangles) {
  const Vector moment =
      triangles.total(Vector(0, 0, 0), [](const Vector& a, const Vector& b, const Vector& c) {
        return (a + b + c) * triple(a, b, c);
      });
  return quotients(moment, 4 * total_determinant(triangles));
}
