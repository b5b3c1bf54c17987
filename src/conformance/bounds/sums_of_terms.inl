// Sums and determinants, whatever the order of their terms.

using Terms = boost::container::small_vector<Scalar, 24>;

// No term passes through more than `depth` additions, and adding an exact zero is free.
inline Scalar sum_of(const Terms& terms, std::size_t depth = SIZE_MAX) {
  Scalar sum;
  Number reach = 0;
  std::size_t count = 0;
  for (const Scalar& term : terms) {
    sum = {sum.value + term.value, sum.error + term.error, sum.in_domain && term.in_domain};
    const Number size = abs(term.value) + term.error;
    reach = reach + size;
    count += size > 0 ? 1 : 0;
  }
  if (count < 2) return sum;
  const double share = static_cast<double>(min(depth, count - 1)) * Binary::kUnitRoundoff;
  const Number rounding = reach * (share / (1 - share));
  return {
      sum.value, sum.error + rounding + Binary::kLeastNormal * static_cast<double>(count),
      sum.in_domain && Scalar::input(sum.value).in_domain && reach + rounding <= Binary::kLargest};
}

// By columns.
template <std::size_t Size>
using Square = std::array<std::array<Scalar, Size>, Size>;

template <std::size_t Size>
Square<Size> transposed(Square<Size> m) {
  for (std::size_t column = 0; column < Size; ++column) {
    for (std::size_t row = 0; row < column; ++row) std::swap(m[column][row], m[row][column]);
  }
  return m;
}

// Whether each product of entries from different columns is far inside the range.
template <std::size_t Size>
bool any_product_is_normal(const Square<Size>& m) {
  Number most = 1, least = 1;
  for (const auto& column : m) {
    Number largest = 1, smallest = 1;
    for (const Scalar& entry : column) {
      largest = max(largest, abs(entry.value) + entry.error);
      if (abs(entry.value) > 0) smallest = min(smallest, abs(entry.value));
    }
    most = most * largest, least = least * smallest;
  }
  return 32 * most <= Binary::kLargest && least * Binary::kUnitRoundoff >= Binary::kLeastNormal;
}

// Expanded along any rows or columns.
template <std::size_t Size>
Scalar expansion_of(const Square<Size>& m) {
  constexpr std::size_t kMostAdditions = Size == 4 ? 8 : 5;
  std::array<std::size_t, Size> rows{};
  std::iota(rows.begin(), rows.end(), 0);
  Terms products;
  do {
    Scalar product = m[0][rows[0]];
    for (std::size_t column = 1; column < Size; ++column) {
      product = product * m[column][rows[column]];
      for (std::size_t earlier = 0; earlier < column; ++earlier)
        product = rows[earlier] > rows[column] ? -product : product;
    }
    products.push_back(product);
  } while (std::next_permutation(rows.begin(), rows.end()));
  Scalar determinant = sum_of(products, kMostAdditions);
  determinant.in_domain = determinant.in_domain && any_product_is_normal(m);
  return determinant;
}

inline Scalar determinant_of(const Vector& a, const Vector& b, const Vector& c) {
  return expansion_of(std::bit_cast<Square<3>>(std::array{a, b, c}));
}
