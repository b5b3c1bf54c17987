// Runs geometry.inl's conversions on each element of an array.

template <class Out, class In>
class Each {
 public:
  static void position(const Mapping& mapping, Strided<const Vec3<In>> in,
                       Strided<Vec3<Out>> out) noexcept {
    run(mapping, in, out,
        [](const Mapping& own, auto read) { return Shapes<Out>::position(own, read(0)); });
  }

  static void direction(const Mapping& mapping, Strided<const Vec3<In>> in,
                        Strided<Vec3<Out>> out) noexcept {
    run(mapping, in, out,
        [](const Mapping& own, auto read) { return Shapes<Out>::direction(own, read(0)); });
  }

  template <bool Outward>
  static void box(const Mapping& mapping, Strided<const Box<In>> in,
                  Strided<Box<Out>> out) noexcept {
    run(mapping, in, out, [](const Mapping& own, auto read) {
      return Shapes<Out>::box(own, read(0), read(1), Outward);
    });
  }

  static void triangle(const Mapping& mapping, Strided<const Triangle<In>> in,
                       Strided<Triangle<Out>> out) noexcept {
    run(mapping, in, out, [](const Mapping& own, auto read) {
      return Shapes<Out>::triangle(own, read(0), read(1), read(2));
    });
  }

 private:
  // The mapping is copied, so that the compiler knows that no store changes it.
  template <class From, class To, class Conversion>
  TRUEVEC_OUT_OF_LINE static void run(const Mapping& shared, Strided<const From> in,
                                      Strided<To> out, Conversion convert) {
    const Mapping mapping = shared;
    const auto* from = address_of(in, 0);
    auto* to = address_of(out, 0);
    const std::size_t count = in.size(), in_stride = in.stride(), out_stride = out.stride();
    for (std::size_t i = 0; i < count; ++i) {
      const auto triples = convert(mapping, [&](std::size_t n) {
        return load_triple<In>(from + i * in_stride + n * sizeof(Vec3<In>));
      });
      for (std::size_t n = 0; n < triples.size(); ++n)
        store_triple(triples[n], to + i * out_stride + n * sizeof(Vec3<Out>));
    }
  }
};
