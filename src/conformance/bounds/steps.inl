// The steps that the usual formulas share. spec/profiles.md derives each allowance.

using Scalar = Bounded<Binary>;
using Number = Binary::Number;
using std::abs, std::max, std::min, std::sqrt;

struct Vector {
  Vector operator-() const { return {-x, -y, -z}; }
  Vector operator+(const Vector& b) const { return {x + b.x, y + b.y, z + b.z}; }
  Vector operator-(const Vector& b) const { return {x - b.x, y - b.y, z - b.z}; }
  Vector operator*(const Scalar& s) const { return {x * s, y * s, z * s}; }

  Scalar x, y, z;
};

inline Scalar exactly(double number) { return {.value = number}; }
inline Scalar one() { return exactly(1); }

template <class... Others>
Scalar worst_of(const Scalar& first, const Others&... others) {
  return Scalar::worst_of({first, others...});
}
template <class... Others>
Vector worst_of(const Vector& first, const Others&... others) {
  return {worst_of(first.x, others.x...), worst_of(first.y, others.y...),
          worst_of(first.z, others.z...)};
}

// With so many more roundings of its own size.
inline Scalar loosened(Scalar a, double roundings) {
  a.error = a.error + roundings * Binary::kUnitRoundoff * (abs(a.value) + a.error);
  a.in_domain = a.in_domain && abs(a.value) + a.error <= Binary::kLargest;
  return a;
}

// Directly, or through a reciprocal.
inline Scalar over(const Scalar& a, const Scalar& b) { return worst_of(a / b, a * (one() / b)); }
inline Vector over(const Vector& v, const Scalar& s) {
  return {over(v.x, s), over(v.y, s), over(v.z, s)};
}

// Exact, unless it overflows.
inline Scalar twice(const Scalar& a) { return {2 * a.value, 2 * a.error, (a + a).in_domain}; }
inline Vector twice(const Vector& v) { return {twice(v.x), twice(v.y), twice(v.z)}; }

// From suite 2 on, also by a refined estimate of its reciprocal, or after scaling.
inline Scalar root_of(const Scalar& a) { return kSuite == 1 ? a.root() : loosened(a.root(), 6.5); }

inline Scalar dot_of(const Vector& a, const Vector& b) {
  const Scalar x = a.x * b.x, y = a.y * b.y, z = a.z * b.z;
  return worst_of((x + y) + z, (x + z) + y, (y + z) + x);
}

inline Vector cross_of(const Vector& a, const Vector& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Scalar squared(const Vector& v) { return dot_of(v, v); }
inline Scalar length_of(const Vector& v) { return root_of(squared(v)); }
inline Vector unit(const Vector& v) { return over(v, length_of(v)); }

template <class Whole>
Whole blend_of(const Whole& a, const Whole& b, const Scalar& t) {
  return worst_of(a + (b - a) * t, a * (one() - t) + b * t, (a - a * t) + b * t);
}

inline Vector projection(const Vector& v, const Vector& n) {
  const Vector direction = unit(n);
  const Scalar along = dot_of(v, n), n_squared = squared(n);
  return worst_of(n * over(along, n_squared), over(n * along, n_squared),
                  direction * dot_of(v, direction));
}

inline Scalar cosine(const Vector& a, const Vector& b) {
  const Scalar along = dot_of(a, b), a_squared = squared(a), b_squared = squared(b);
  const Scalar a_length = root_of(a_squared), b_length = root_of(b_squared);
  return worst_of(over(along, a_length * b_length), over(along, root_of(a_squared * b_squared)),
                  over(over(along, a_length), b_length),
                  dot_of(over(a, a_length), over(b, b_length)));
}

// A Scalar, or a struct of nothing else.
template <class Whole>
Allowances allow(const Whole& results) {
  PerNumber<Allowance> allowances;
  for (const Scalar& result : flatten<Scalar>(results)) {
    if (!result.in_domain) return std::nullopt;
    const auto error = static_cast<double>(result.error);
    allowances.push_back({error, error});
  }
  return allowances;
}

// A truth or a sign that is `certainty` times its error bound from its threshold.
inline Allowances allow_discrete(bool is_certain, const Number& certainty) {
  const double doubt = is_certain ? 0 : 1;
  return PerNumber<Allowance>{{doubt, doubt, static_cast<double>(certainty)}};
}

inline Number certainty_of(const Scalar& a) {
  constexpr double kBeyondDoubt = 0x1p1000;
  return a.error > 0 ? a.value / a.error : Number(a.value < 0 ? -kBeyondDoubt : kBeyondDoubt);
}
