#include <truevec/convert.hpp>

#include "frames/attitude.hpp"
#include "frames/geometry.hpp"
#include "single/float_state.hpp"

namespace truevec::detail {

using frames::component;

template <class Out, class In>
Out Converter<Out, In>::distance(const Conversion& c, In s) noexcept {
  return in_default_state([&] { return frames::rescaled<Out>(s, mapping_of(c).distance); });
}

template <class Out, class In>
Out Converter<Out, In>::area(const Conversion& c, In s) noexcept {
  return in_default_state([&] { return frames::rescaled<Out>(s, mapping_of(c).area); });
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::position(const Conversion& c, Vec3<In> v) noexcept {
  return in_default_state([&] { return frames::position<Out>(mapping_of(c), v); });
}

template <class Out, class In>
template <class Origin>
Vec3<Out> Converter<Out, In>::to_local(const Conversion& c, Vec3<In> v,
                                       Vec3<Origin> origin) noexcept {
  return in_default_state([&] {
    return frames::each_axis(mapping_of(c), [&](Source source) {
      // Negated last, since a difference that cancels is +0 either way round.
      const Out offset =
          frames::rescaled_between<Out>(component(v, source.index), component(origin, source.index),
                                        frames::kNoOffset, mapping_of(c).distance);
      return frames::moved<Out>(offset, source.negated);
    });
  });
}

template <class Out, class In>
template <class Origin>
Vec3<Out> Converter<Out, In>::to_world(const Conversion& c, Vec3<In> v,
                                       Vec3<Origin> origin) noexcept {
  return in_default_state([&] {
    const Mapping& mapping = mapping_of(c);
    const auto along = [&](unsigned axis) {
      return frames::rescaled_between<Out>(frames::pick(v, mapping.sources[axis]), 0,
                                           component(origin, axis), mapping.distance);
    };
    return Vec3{along(0), along(1), along(2)};
  });
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::direction(const Conversion& c, Vec3<In> v) noexcept {
  return in_default_state([&] { return frames::direction<Out>(mapping_of(c), v); });
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::axial(const Conversion& c, Vec3<In> v) noexcept {
  return in_default_state(
      [&] { return frames::direction<Out>(mapping_of(c), v, c.flips_handedness()); });
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::extents(const Conversion& c, Vec3<In> v) noexcept {
  return in_default_state([&] {
    return frames::each_axis(mapping_of(c), [&](Source source) {
      return frames::rescaled<Out>(component(v, source.index), mapping_of(c).distance);
    });
  });
}

template <class Out, class In>
Box<Out> Converter<Out, In>::box(const Conversion& c, const Box<In>& box) noexcept {
  return in_default_state([&] { return frames::box<Out>(mapping_of(c), box, /*outward=*/false); });
}

template <class Out, class In>
Box<Out> Converter<Out, In>::box_outward(const Conversion& c, const Box<In>& box) noexcept {
  return in_default_state([&] { return frames::box<Out>(mapping_of(c), box, /*outward=*/true); });
}

template <class Out, class In>
Triangle<Out> Converter<Out, In>::triangle(const Conversion& c,
                                           const Triangle<In>& triangle) noexcept {
  return in_default_state([&] { return frames::triangle<Out>(mapping_of(c), triangle); });
}

template <class Out, class In>
Quaternion<Out> Converter<Out, In>::quaternion(const Conversion& c,
                                               const Quaternion<In>& q) noexcept {
  return in_default_state([&] { return frames::quaternion<Out>(mapping_of(c), q); });
}

template <class Out, class In>
Matrix3<Out> Converter<Out, In>::matrix(const Conversion& c, const Matrix3<In>& m) noexcept {
  return in_default_state([&] { return frames::matrix<Out>(mapping_of(c), m); });
}

template <class Out, class In>
Transform<Out> Converter<Out, In>::transform(const Conversion& c, const Transform<In>& t) noexcept {
  return in_default_state([&] {
    return Transform<Out>{frames::matrix<Out>(mapping_of(c), t.matrix),
                          frames::position<Out>(mapping_of(c), t.translation)};
  });
}

template <class Out, class In>
Quaternion<Out> Converter<Out, In>::attitude(const Conversion& c, const Conversion& body,
                                             const Quaternion<In>& q) noexcept {
  return in_default_state([&] {
    return frames::attitude<Out>(mapping_of(c), mapping_of(body), {q.x, q.y, q.z, q.w});
  });
}

template struct Converter<float, float>;
template struct Converter<float, double>;
template struct Converter<double, float>;
template struct Converter<double, double>;

template Vec3f Converter<float, float>::to_local(const Conversion&, Vec3f, Vec3f) noexcept;
template Vec3f Converter<float, float>::to_local(const Conversion&, Vec3f, Vec3d) noexcept;
template Vec3f Converter<float, double>::to_local(const Conversion&, Vec3d, Vec3f) noexcept;
template Vec3f Converter<float, double>::to_local(const Conversion&, Vec3d, Vec3d) noexcept;
template Vec3d Converter<double, float>::to_local(const Conversion&, Vec3f, Vec3f) noexcept;
template Vec3d Converter<double, float>::to_local(const Conversion&, Vec3f, Vec3d) noexcept;
template Vec3d Converter<double, double>::to_local(const Conversion&, Vec3d, Vec3f) noexcept;
template Vec3d Converter<double, double>::to_local(const Conversion&, Vec3d, Vec3d) noexcept;
template Vec3f Converter<float, float>::to_world(const Conversion&, Vec3f, Vec3f) noexcept;
template Vec3f Converter<float, float>::to_world(const Conversion&, Vec3f, Vec3d) noexcept;
template Vec3f Converter<float, double>::to_world(const Conversion&, Vec3d, Vec3f) noexcept;
template Vec3f Converter<float, double>::to_world(const Conversion&, Vec3d, Vec3d) noexcept;
template Vec3d Converter<double, float>::to_world(const Conversion&, Vec3f, Vec3f) noexcept;
template Vec3d Converter<double, float>::to_world(const Conversion&, Vec3f, Vec3d) noexcept;
template Vec3d Converter<double, double>::to_world(const Conversion&, Vec3d, Vec3f) noexcept;
template Vec3d Converter<double, double>::to_world(const Conversion&, Vec3d, Vec3d) noexcept;

}  // namespace truevec::detail
