// Compiles the loops over elements for scalars and for AVX2, and picks one at run time.
#include "frames/element_loops.hpp"

#include "frames/geometry.hpp"
#include "frames/mapping_codes.hpp"
#include "frames/views.hpp"
#include "simd/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "frames/element_loops.cpp"
#include "simd/targets.hpp"

#if TRUEVEC_LANES == 4
HWY_BEFORE_NAMESPACE();
namespace truevec::frames::wide {
namespace {

#include "frames/wide.inl"

#include "frames/element_loop.inl"

}  // namespace
}  // namespace truevec::frames::wide
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace truevec::frames {

namespace plain {
#include "frames/element_loop.inl"
}  // namespace plain

#if !TRUEVEC_HAS_WIDE
namespace wide = plain;
#endif

template <class Out, class In>
void ElementLoops<Out, In>::positions(const Mapping& mapping, Strided<const Vec3<In>> in,
                                      Strided<Vec3<Out>> out) {
  best_call<wide::Each<Out, In>::position, plain::Each<Out, In>::position>()(mapping, in, out);
}

template <class Out, class In>
void ElementLoops<Out, In>::directions(const Mapping& mapping, Strided<const Vec3<In>> in,
                                       Strided<Vec3<Out>> out) {
  best_call<wide::Each<Out, In>::direction, plain::Each<Out, In>::direction>()(mapping, in, out);
}

template <class Out, class In>
void ElementLoops<Out, In>::boxes(const Mapping& mapping, Strided<const Box<In>> in,
                                  Strided<Box<Out>> out) {
  best_call<wide::Each<Out, In>::template box<false>, plain::Each<Out, In>::template box<false>>()(
      mapping, in, out);
}

template <class Out, class In>
void ElementLoops<Out, In>::outward_boxes(const Mapping& mapping, Strided<const Box<In>> in,
                                          Strided<Box<Out>> out) {
  best_call<wide::Each<Out, In>::template box<true>, plain::Each<Out, In>::template box<true>>()(
      mapping, in, out);
}

template <class Out, class In>
void ElementLoops<Out, In>::triangles(const Mapping& mapping, Strided<const Triangle<In>> in,
                                      Strided<Triangle<Out>> out) {
  best_call<wide::Each<Out, In>::triangle, plain::Each<Out, In>::triangle>()(mapping, in, out);
}

template struct ElementLoops<float, float>;
template struct ElementLoops<float, double>;
template struct ElementLoops<double, float>;
template struct ElementLoops<double, double>;

}  // namespace truevec::frames
#endif
