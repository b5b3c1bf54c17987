// What each conversion does with its triples, for scalars and for lanes. It assumes the default
// floating-point state.

template <class Triple>
Triple mapped(const Mapping& mapping, const Triple& v) {
  return with_signs(mapping, reordered(mapping, v));
}

// The conversions that have array forms. Each gives the triples of its result in order.
template <class Out>
struct Shapes {
  static auto position(const Mapping& mapping, const auto& v) {
    return std::array{all_rescaled<Out>(mapped(mapping, v), mapping.distance)};
  }

  static auto direction(const Mapping& mapping, const auto& v) {
    return std::array{all_moved<Out>(mapped(mapping, v))};
  }

  static auto box(const Mapping& mapping, const auto& min, const auto& max, bool outward) {
    if (!all_at_most(min, max)) [[unlikely]] {
      constexpr Out kFar = std::numeric_limits<Out>::infinity();
      return std::array{triple(Vec3{kFar, kFar, kFar}), triple(Vec3{-kFar, -kFar, -kFar})};
    }
    const auto from_min = mapped(mapping, min), from_max = mapped(mapping, max);
    const auto corner = [&](const auto& unscaled, Rounding rounding) {
      return all_rescaled<Out>(unscaled, mapping.distance, outward ? rounding : Rounding::kNearest);
    };
    return std::array{corner(where_negated(mapping, from_max, from_min), Rounding::kDown),
                      corner(where_negated(mapping, from_min, from_max), Rounding::kUp)};
  }

  static auto triangle(const Mapping& mapping, const auto& a, const auto& b, const auto& c) {
    return std::array{position(mapping, a)[0], position(mapping, mapping.mirrors ? c : b)[0],
                      position(mapping, mapping.mirrors ? b : c)[0]};
  }
};

template <class Out, class In>
struct Convert {
  TRUEVEC_FLATTEN static Vec3<Out> position(const Mapping& mapping, Passed<In> v) noexcept {
    return vector(Shapes<Out>::position(mapping, triple(v))[0]);
  }

  template <class Origin>
  TRUEVEC_FLATTEN static Vec3<Out> to_local(const Mapping& mapping, Passed<In> v,
                                            Passed<Origin> origin) noexcept {
    const auto offset =
        all_rescaled_between<Out>(triple(v), triple(origin),
                                  triple(Vec3d{kNoOffset, kNoOffset, kNoOffset}), mapping.distance);
    // Negated last, since a difference that cancels is +0 either way round.
    return vector(all_moved<Out>(mapped(mapping, offset)));
  }

  template <class Origin>
  TRUEVEC_FLATTEN static Vec3<Out> to_world(const Mapping& mapping, Passed<In> v,
                                            Passed<Origin> origin) noexcept {
    return vector(all_rescaled_between<Out>(mapped(mapping, triple(v)), triple(Vec3d{}),
                                            triple(origin), mapping.distance));
  }

  TRUEVEC_FLATTEN static Vec3<Out> direction(const Mapping& mapping, Passed<In> v) noexcept {
    return vector(Shapes<Out>::direction(mapping, triple(v))[0]);
  }

  TRUEVEC_FLATTEN static Vec3<Out> axial(const Mapping& mapping, Passed<In> v) noexcept {
    return signed_direction(mapping, v, mapping.mirrors);
  }

  TRUEVEC_FLATTEN static Vec3<Out> extents(const Mapping& mapping, Passed<In> v) noexcept {
    return vector(all_rescaled<Out>(reordered(mapping, triple(v)), mapping.distance));
  }

  TRUEVEC_FLATTEN static Box<Out> box(const Mapping& mapping, const Box<In>& box) noexcept {
    const auto [min, max] =
        Shapes<Out>::box(mapping, triple(box.min), triple(box.max), /*outward=*/false);
    return {vector(min), vector(max)};
  }

  TRUEVEC_FLATTEN static Box<Out> box_outward(const Mapping& mapping, const Box<In>& box) noexcept {
    const auto [min, max] =
        Shapes<Out>::box(mapping, triple(box.min), triple(box.max), /*outward=*/true);
    return {vector(min), vector(max)};
  }

  TRUEVEC_FLATTEN static Triangle<Out> triangle(const Mapping& mapping,
                                                const Triangle<In>& t) noexcept {
    const auto [a, b, c] = Shapes<Out>::triangle(mapping, triple(t.a), triple(t.b), triple(t.c));
    return {vector(a), vector(b), vector(c)};
  }

  TRUEVEC_FLATTEN static Quaternion<Out> quaternion(const Mapping& mapping,
                                                    const Quaternion<In>& q) noexcept {
    const Vec3<Out> axis = axial(mapping, {q.x, q.y, q.z});
    return {axis.x, axis.y, axis.z, moved<Out>(q.w)};
  }

  TRUEVEC_FLATTEN static Matrix3<Out> matrix(const Mapping& mapping,
                                             const Matrix3<In>& m) noexcept {
    const auto column = [&](Source source) {
      constexpr std::array kColumns{&Matrix3<In>::x, &Matrix3<In>::y, &Matrix3<In>::z};
      return signed_direction(mapping, m.*kColumns[source.index], source.negated);
    };
    return {column(mapping.sources[0]), column(mapping.sources[1]), column(mapping.sources[2])};
  }

  TRUEVEC_FLATTEN static Transform<Out> transform(const Mapping& mapping,
                                                  const Transform<In>& t) noexcept {
    return {matrix(mapping, t.matrix), position(mapping, t.translation)};
  }

 private:
  static Vec3<Out> signed_direction(const Mapping& mapping, const Vec3<In>& v, bool negated) {
    return vector(all_moved<Out>(negated_if(negated, mapped(mapping, triple(v)))));
  }
};
