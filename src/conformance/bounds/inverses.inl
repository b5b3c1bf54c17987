// Inverting a matrix, by cofactors or by elimination.

template <std::size_t Size>
Square<Size> worst_of(Square<Size> a, const Square<Size>& b) {
  for (std::size_t column = 0; column < Size; ++column) {
    for (std::size_t row = 0; row < Size; ++row)
      a[column][row] = worst_of(a[column][row], b[column][row]);
  }
  return a;
}

template <std::size_t Size>
Square<Size> cofactors_of(const Square<Size>& m) {
  Square<Size> cofactors;
  for (std::size_t column = 0; column < Size; ++column) {
    for (std::size_t row = 0; row < Size; ++row) {
      Square<Size - 1> rest;
      for (std::size_t j = 0; j + 1 < Size; ++j) {
        for (std::size_t i = 0; i + 1 < Size; ++i)
          rest[j][i] = m[j < column ? j : j + 1][i < row ? i : i + 1];
      }
      const Scalar minor = expansion_of(rest);
      cofactors[column][row] = (row + column) % 2 == 0 ? minor : -minor;
    }
  }
  return cofactors;
}

// Gauss-Jordan elimination on the columns of `left`, with the largest pivot in each row.
template <std::size_t Size>
struct Elimination {
  explicit Elimination(const Square<Size>& m) : left(m) {
    for (std::size_t i = 0; i < Size; ++i) right[i][i] = one();
  }

  // Calls `visit` at the end of each way that rounding can pick the pivots.
  void run(const auto& visit, std::size_t step = 0) const {
    if (step == Size) return visit(*this);
    Number least_pivot = 0;
    for (std::size_t i = step; i < Size; ++i)
      least_pivot = max(least_pivot, abs(left[i][step].value) - left[i][step].error);
    for (std::size_t i = step; i < Size; ++i) {
      if (!(abs(left[i][step].value) + left[i][step].error < least_pivot))
        pivoted(step, i).run(visit, step + 1);
      if (!(least_pivot > 0)) return;  // Any pivot may be zero, so one way shows all.
    }
  }

  [[nodiscard]] Elimination pivoted(std::size_t step, std::size_t chosen) const {
    Elimination next = *this;
    std::swap(next.left[step], next.left[chosen]);
    std::swap(next.right[step], next.right[chosen]);
    const Scalar pivot = next.left[step][step];
    next.determinant = determinant * (chosen == step ? pivot : -pivot);
    for (std::size_t i = 0; i < Size; ++i) {
      const Scalar entry = next.left[i][step];
      if (i == step || (entry.value == 0 && entry.error == 0)) continue;
      const Scalar factor = over(entry, pivot);
      for (std::size_t k = 0; k < Size; ++k) {
        if (k > step) next.left[i][k] = next.left[i][k] - factor * next.left[step][k];
        next.right[i][k] = next.right[i][k] - factor * next.right[step][k];
      }
    }
    return next;
  }

  [[nodiscard]] Square<Size> inverse() const {
    Square<Size> result = right;
    for (std::size_t i = 0; i < Size; ++i) {
      for (Scalar& entry : result[i]) entry = over(entry, left[i][i]);
    }
    return result;
  }

  Square<Size> left, right{};
  Scalar determinant = one();
};

template <std::size_t Size>
Square<Size> inverse_of(const Square<Size>& m) {
  const Scalar determinant = expansion_of(m);
  Square<Size> worst = transposed(cofactors_of(m));
  for (auto& column : worst) {
    for (Scalar& entry : column) entry = over(entry, determinant);
  }
  if (!worst[0][0].in_domain) return worst;
  Elimination(m).run([&](const auto& end) { worst = worst_of(worst, end.inverse()); });
  Elimination(transposed(m)).run([&](const auto& end) {
    worst = worst_of(worst, transposed(end.inverse()));
  });
  return worst;
}
