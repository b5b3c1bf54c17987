// Compiles the single conversions for scalars and for AVX2, and picks one at run time.
#include <truevec/convert.hpp>

#include "frames/attitude.hpp"
#include "frames/geometry.hpp"
#include "frames/mapping_codes.hpp"
#include "simd/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "frames/convert.cpp"
#include "simd/targets.hpp"

#if TRUEVEC_LANES == 4
HWY_BEFORE_NAMESPACE();
namespace truevec::frames::wide {
namespace {

#include "frames/wide.inl"

}  // namespace
}  // namespace truevec::frames::wide
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace truevec::frames {

#if !TRUEVEC_HAS_WIDE
namespace wide = plain;
#endif

template <class Out, class In>
using Wide = wide::Convert<Out, In>;
template <class Out, class In>
using Plain = plain::Convert<Out, In>;

}  // namespace truevec::frames

namespace truevec::detail {

using frames::Plain;
using frames::Wide;

template <class Out, class In>
Out Converter<Out, In>::distance(const Conversion& c, In s) noexcept {
  return in_default_state([&] { return frames::rescaled<Out>(s, mapping_of(c).distance); });
}

template <class Out, class In>
Out Converter<Out, In>::area(const Conversion& c, In s) noexcept {
  return in_default_state([&] { return frames::rescaled<Out>(s, mapping_of(c).area); });
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::position(const Conversion& c, Passed<In> v) noexcept {
  return best_call<Wide<Out, In>::position, Plain<Out, In>::position>()(mapping_of(c), v);
}

template <class Out, class In>
template <class Origin>
Vec3<Out> Converter<Out, In>::to_local(const Conversion& c, Passed<In> v,
                                       Passed<Origin> origin) noexcept {
  return in_local(c, v, origin);
}

template <class Out, class In>
template <class Origin>
Vec3<Out> Converter<Out, In>::to_world(const Conversion& c, Passed<In> v,
                                       Passed<Origin> origin) noexcept {
  return in_world(c, v, origin);
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::in_local(const Conversion& c, Passed<In> v, Vec3f origin) noexcept {
  return best_call<Wide<Out, In>::template to_local<float>,
                   Plain<Out, In>::template to_local<float>>()(mapping_of(c), v, origin);
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::in_local(const Conversion& c, Passed<In> v,
                                       const Vec3d& origin) noexcept {
  return best_call<Wide<Out, In>::template to_local<double>,
                   Plain<Out, In>::template to_local<double>>()(mapping_of(c), v, origin);
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::in_world(const Conversion& c, Passed<In> v, Vec3f origin) noexcept {
  return best_call<Wide<Out, In>::template to_world<float>,
                   Plain<Out, In>::template to_world<float>>()(mapping_of(c), v, origin);
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::in_world(const Conversion& c, Passed<In> v,
                                       const Vec3d& origin) noexcept {
  return best_call<Wide<Out, In>::template to_world<double>,
                   Plain<Out, In>::template to_world<double>>()(mapping_of(c), v, origin);
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::direction(const Conversion& c, Passed<In> v) noexcept {
  return best_call<Wide<Out, In>::direction, Plain<Out, In>::direction>()(mapping_of(c), v);
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::axial(const Conversion& c, Passed<In> v) noexcept {
  return best_call<Wide<Out, In>::axial, Plain<Out, In>::axial>()(mapping_of(c), v);
}

template <class Out, class In>
Vec3<Out> Converter<Out, In>::extents(const Conversion& c, Passed<In> v) noexcept {
  return best_call<Wide<Out, In>::extents, Plain<Out, In>::extents>()(mapping_of(c), v);
}

template <class Out, class In>
Box<Out> Converter<Out, In>::box(const Conversion& c, const Box<In>& box) noexcept {
  return best_call<Wide<Out, In>::box, Plain<Out, In>::box>()(mapping_of(c), box);
}

template <class Out, class In>
Box<Out> Converter<Out, In>::box_outward(const Conversion& c, const Box<In>& box) noexcept {
  return best_call<Wide<Out, In>::box_outward, Plain<Out, In>::box_outward>()(mapping_of(c), box);
}

template <class Out, class In>
Triangle<Out> Converter<Out, In>::triangle(const Conversion& c,
                                           const Triangle<In>& triangle) noexcept {
  return best_call<Wide<Out, In>::triangle, Plain<Out, In>::triangle>()(mapping_of(c), triangle);
}

template <class Out, class In>
Quaternion<Out> Converter<Out, In>::quaternion(const Conversion& c,
                                               const Quaternion<In>& q) noexcept {
  return best_call<Wide<Out, In>::quaternion, Plain<Out, In>::quaternion>()(mapping_of(c), q);
}

template <class Out, class In>
Matrix3<Out> Converter<Out, In>::matrix(const Conversion& c, const Matrix3<In>& m) noexcept {
  return best_call<Wide<Out, In>::matrix, Plain<Out, In>::matrix>()(mapping_of(c), m);
}

template <class Out, class In>
Transform<Out> Converter<Out, In>::transform(const Conversion& c, const Transform<In>& t) noexcept {
  return best_call<Wide<Out, In>::transform, Plain<Out, In>::transform>()(mapping_of(c), t);
}

template <class Out, class In>
Quaternion<Out> Converter<Out, In>::attitude(const Conversion& c, const Conversion& body,
                                             const Quaternion<In>& q) noexcept {
  return in_default_state([&] {
    return frames::attitude<Out>(mapping_of(c), mapping_of(body), {q.x, q.y, q.z, q.w});
  });
}

#define TRUEVEC_WITH_ORIGIN(Out, In, Origin)                                             \
  template Vec3<Out> Converter<Out, In>::to_local<Origin>(const Conversion&, Passed<In>, \
                                                          Passed<Origin>) noexcept;      \
  template Vec3<Out> Converter<Out, In>::to_world<Origin>(const Conversion&, Passed<In>, \
                                                          Passed<Origin>) noexcept;
#define TRUEVEC_CONVERTER(Out, In)    \
  template struct Converter<Out, In>; \
  TRUEVEC_WITH_ORIGIN(Out, In, float) \
  TRUEVEC_WITH_ORIGIN(Out, In, double)

TRUEVEC_CONVERTER(float, float)
TRUEVEC_CONVERTER(float, double)
TRUEVEC_CONVERTER(double, float)
TRUEVEC_CONVERTER(double, double)

}  // namespace truevec::detail
#endif
