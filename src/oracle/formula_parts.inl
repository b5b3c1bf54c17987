// What formulas.inl needs, included once for each type of Number.

// The cosine is `along / sqrt(lengths_squared)`.
struct Cosine {
  template <class Float>
  Cosine(const Vec3<Float>& a, const Vec3<Float>& b)
      : along(dot(Vector(a), Vector(b))),
        lengths_squared(length_squared(Vector(a)) * length_squared(Vector(b))) {}

  Number along, lengths_squared;
};
