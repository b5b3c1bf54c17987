#include <truevec/convert_arrays.hpp>

#include "batch/swizzle.hpp"
#include "batch/views.hpp"
#include "frames/element_loops.hpp"
#include "single/float_state.hpp"

namespace truevec {
namespace {

using detail::Mapping;
using frames::ElementLoops;

template <class In, class Out, class Loop>
Status run(Loop loop, const Conversion& c, Strided<const In> in, Strided<Out> out) {
  const Status status = batch::check_views(in, out);
  if (status == Status::ok) loop(mapping_of(c), in, out);
  return status;
}

// Packed floats go through whole blocks. This converts what it can, and drops that from the views.
template <class In, class Out>
void swizzle(const Mapping& mapping, double numerator, double denominator,
             Strided<const Vec3<In>>& in, Strided<Vec3<Out>>& out) {
  if (!std::is_same_v<In, float> || !std::is_same_v<Out, float> || denominator == 0 ||
      !batch::is_array(in) || !batch::is_array(out))
    return;
  batch::Swizzle how{.source = {}, .numerator = {}, .denominator = denominator};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    how.source[axis] = mapping.sources[axis].index;
    how.numerator[axis] = mapping.sources[axis].negated ? -numerator : numerator;
  }
  const std::size_t done = in_default_state([&] {
    return batch::swizzle(in.size(), static_cast<float*>(out.data()),
                          static_cast<const float*>(in.data()), how);
  });
  in = batch::without_first(done, in);
  out = batch::without_first(done, out);
}

template <class Out, class In>
void convert_positions(const Mapping& mapping, Strided<const Vec3<In>> in, Strided<Vec3<Out>> out) {
  swizzle(mapping, mapping.distance.small_numerator, mapping.distance.small_denominator, in, out);
  ElementLoops<Out, In>::positions(mapping, in, out);
}

template <class Out, class In>
void convert_directions(const Mapping& mapping, Strided<const Vec3<In>> in,
                        Strided<Vec3<Out>> out) {
  swizzle(mapping, 1, 1, in, out);
  ElementLoops<Out, In>::directions(mapping, in, out);
}

template <class T>
void swap_last_corners(Strided<T> corners) {
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const T second = batch::read(corners, i + 1);
    batch::write(corners, i + 1, batch::read(corners, i + 2));
    batch::write(corners, i + 2, second);
  }
}

template <class Index>
Status rewind(const Conversion& c, std::span<Index> indices) {
  if (indices.size() % 3 != 0) return Status::incomplete_triangle;
  if (c.flips_handedness()) swap_last_corners(Strided(indices));
  return Status::ok;
}

}  // namespace

Status convert_winding(const Conversion& c, std::span<std::uint16_t> indices) noexcept {
  return rewind(c, indices);
}
Status convert_winding(const Conversion& c, std::span<std::uint32_t> indices) noexcept {
  return rewind(c, indices);
}
Status convert_winding(const Conversion& c, std::span<std::int32_t> indices) noexcept {
  return rewind(c, indices);
}

namespace detail {

template <class Out, class In>
Status ArrayConverter<Out, In>::position(const Conversion& c, Strided<const Vec3<In>> in,
                                         Strided<Vec3<Out>> out) noexcept {
  return run(convert_positions<Out, In>, c, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::direction(const Conversion& c, Strided<const Vec3<In>> in,
                                          Strided<Vec3<Out>> out) noexcept {
  return run(convert_directions<Out, In>, c, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::box(const Conversion& c, Strided<const Box<In>> in,
                                    Strided<Box<Out>> out) noexcept {
  return run(ElementLoops<Out, In>::boxes, c, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::box_outward(const Conversion& c, Strided<const Box<In>> in,
                                            Strided<Box<Out>> out) noexcept {
  return run(ElementLoops<Out, In>::outward_boxes, c, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::triangle(const Conversion& c, Strided<const Triangle<In>> in,
                                         Strided<Triangle<Out>> out) noexcept {
  if (in.stride() == sizeof(Triangle<In>) && out.stride() == sizeof(Triangle<Out>)) {
    return triangle(c, Strided<const Vec3<In>>(in.data(), 3 * in.size(), sizeof(Vec3<In>)),
                    Strided<Vec3<Out>>(out.data(), 3 * out.size(), sizeof(Vec3<Out>)));
  }
  return run(ElementLoops<Out, In>::triangles, c, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::triangle(const Conversion& c, Strided<const Vec3<In>> in,
                                         Strided<Vec3<Out>> out) noexcept {
  if (in.size() % 3 != 0) return Status::incomplete_triangle;
  const Status status = position(c, in, out);
  if (status == Status::ok && c.flips_handedness()) swap_last_corners(out);
  return status;
}

template struct ArrayConverter<float, float>;
template struct ArrayConverter<float, double>;
template struct ArrayConverter<double, float>;
template struct ArrayConverter<double, double>;

}  // namespace detail
}  // namespace truevec
