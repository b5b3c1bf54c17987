// Linear algebra on fractions, by the textbook's methods and not by closed formulas.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include <gmpxx.h>

namespace truevec::test::rationals {

using Rational = mpq_class;
using Column = std::vector<Rational>;
using Columns = std::vector<Column>;

inline Column operator*(Column v, const Rational& s) {
  for (Rational& x : v) x *= s;
  return v;
}
inline Column operator+(Column a, const Column& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] += b.at(i);
  return a;
}
inline Column operator-(const Column& a, const Column& b) { return a + b * Rational(-1); }

inline Rational inner(const Column& a, const Column& b) {
  Rational sum;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b.at(i);
  return sum;
}
inline Rational square(const Column& v) { return inner(v, v); }

inline Column extended(Column v, const Rational& last) {
  v.push_back(last);
  return v;
}
inline Column first_three(const Column& v) { return {v.at(0), v.at(1), v.at(2)}; }

inline Columns identity(std::size_t size) {
  Columns m(size, Column(size));
  for (std::size_t i = 0; i < size; ++i) m[i][i] = 1;
  return m;
}

inline Columns transposed(const Columns& m) {
  Columns rows(m.front().size());
  for (const Column& column : m) {
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].push_back(column[i]);
  }
  return rows;
}

inline Column operator*(const Columns& m, const Column& v) {
  Column image;
  for (const Column& row : transposed(m)) image.push_back(inner(row, v));
  return image;
}
inline Columns operator*(const Columns& m, Columns n) {
  for (Column& column : n) column = m * column;
  return n;
}

// Gauss and Jordan's, on columns.
struct Elimination {
  explicit Elimination(Columns m) {
    Columns steps = identity(m.size());
    for (std::size_t i = 0; i < m.size(); ++i) {
      std::size_t pivot = i;
      while (pivot < m.size() && m[pivot][i] == 0) ++pivot;
      if (pivot == m.size()) {
        determinant = 0;
        return;
      }
      determinant *= pivot == i ? m[pivot][i] : -m[pivot][i];
      const Rational reciprocal = 1 / m[pivot][i];
      for (Columns* each : {&steps, &m}) {
        Columns& columns = *each;
        columns[i].swap(columns[pivot]);
        columns[i] = columns[i] * reciprocal;
      }
      for (std::size_t j = 0; j < m.size(); ++j) {
        if (j == i) continue;
        steps[j] = steps[j] - steps[i] * m[j][i];
        m[j] = m[j] - m[i] * m[j][i];
      }
    }
    inverse = steps;
  }

  Rational determinant = 1;
  std::optional<Columns> inverse;
};

// Quaternions are x i + y j + z k + w. All that is known of them is i^2 = j^2 = k^2 = ijk = -1.
inline Column hamilton(const Column& q, const Column& r) {
  constexpr std::size_t kReal = 3;
  Column product(4);
  for (std::size_t i = 0; i < 4; ++i) {
    for (std::size_t j = 0; j < 4; ++j) {
      const Rational term = q.at(i) * r.at(j);
      if (i == kReal || j == kReal) {
        product[std::min(i, j)] += term;
      } else if (i == j) {
        product[kReal] -= term;
      } else {
        product[3 - i - j] += j == (i + 1) % 3 ? term : -term;
      }
    }
  }
  return product;
}

inline Column conjugated(const Column& q) {
  return extended(first_three(q) * Rational(-1), q.at(3));
}

// The vector part of q v r*.
inline Column between(const Column& q, const Column& v, const Column& r) {
  return first_three(hamilton(hamilton(q, extended(v, 0)), conjugated(r)));
}

inline Column vector_product(const Column& a, const Column& b) {
  return first_three(hamilton(extended(a, 0), extended(b, 0)));
}

}  // namespace truevec::test::rationals
