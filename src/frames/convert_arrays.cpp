#include <truevec/convert_arrays.hpp>

#include "batch/loops.hpp"
#include "frames/geometry.hpp"
#include "frames/views.hpp"
#include "single/float_state.hpp"

namespace truevec {
namespace {

using detail::Mapping;

// Checks the views, then calls `loop` in the default state.
template <class In, class Out, class Loop>
Status run(Strided<const In> in, Strided<Out> out, Loop loop) {
  const Status status = frames::check_views(in, out);
  if (status == Status::ok) in_default_state(loop);
  return status;
}

template <class In, class Out, class Convert>
void convert_each(Strided<const In> in, Strided<Out> out, Convert convert, std::size_t begin = 0) {
  for (std::size_t i = begin; i < in.size(); ++i)
    frames::write(out, i, convert(frames::read(in, i)));
}

// Converts what it can in SIMD lanes, and returns how many elements that was.
template <class In, class Out>
std::size_t swizzle(const Mapping& mapping, double numerator, double denominator,
                    Strided<const Vec3<In>> in, Strided<Vec3<Out>> out) {
  if (!std::is_same_v<In, float> || !std::is_same_v<Out, float> || denominator == 0 ||
      !frames::is_array(in) || !frames::is_array(out))
    return 0;
  Swizzle how{.source = {}, .numerator = {}, .denominator = denominator};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    how.source[axis] = mapping.sources[axis].index;
    how.numerator[axis] = mapping.sources[axis].negated ? -numerator : numerator;
  }
  return best_loops().swizzle(in.size(), static_cast<Vec3f*>(out.data()),
                              static_cast<const Vec3f*>(in.data()), how);
}

template <class In, class Out>
void convert_positions(const Mapping& mapping, Strided<const Vec3<In>> in, Strided<Vec3<Out>> out) {
  const std::size_t done = swizzle(mapping, mapping.distance.small_numerator,
                                   mapping.distance.small_denominator, in, out);
  convert_each(
      in, out, [&](const Vec3<In>& v) { return frames::position<Out>(mapping, v); }, done);
}

template <class T>
void swap_last_corners(Strided<T> corners) {
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const T second = frames::read(corners, i + 1);
    frames::write(corners, i + 1, frames::read(corners, i + 2));
    frames::write(corners, i + 2, second);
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
  return run(in, out, [&] { convert_positions(mapping_of(c), in, out); });
}

template <class Out, class In>
Status ArrayConverter<Out, In>::direction(const Conversion& c, Strided<const Vec3<In>> in,
                                          Strided<Vec3<Out>> out) noexcept {
  return run(in, out, [&] {
    const std::size_t done = swizzle(mapping_of(c), 1, 1, in, out);
    convert_each(
        in, out, [&](const Vec3<In>& v) { return frames::direction<Out>(mapping_of(c), v); }, done);
  });
}

template <class Out, class In>
Status ArrayConverter<Out, In>::box(const Conversion& c, Strided<const Box<In>> in,
                                    Strided<Box<Out>> out) noexcept {
  return run(in, out, [&] {
    convert_each(in, out, [&](const Box<In>& each) {
      return frames::box<Out>(mapping_of(c), each, /*outward=*/false);
    });
  });
}

template <class Out, class In>
Status ArrayConverter<Out, In>::box_outward(const Conversion& c, Strided<const Box<In>> in,
                                            Strided<Box<Out>> out) noexcept {
  return run(in, out, [&] {
    convert_each(in, out, [&](const Box<In>& each) {
      return frames::box<Out>(mapping_of(c), each, /*outward=*/true);
    });
  });
}

template <class Out, class In>
Status ArrayConverter<Out, In>::triangle(const Conversion& c, Strided<const Triangle<In>> in,
                                         Strided<Triangle<Out>> out) noexcept {
  if (in.stride() == sizeof(Triangle<In>) && out.stride() == sizeof(Triangle<Out>)) {
    return triangle(c, Strided<const Vec3<In>>(in.data(), 3 * in.size(), sizeof(Vec3<In>)),
                    Strided<Vec3<Out>>(out.data(), 3 * out.size(), sizeof(Vec3<Out>)));
  }
  return run(in, out, [&] {
    convert_each(in, out, [&](const Triangle<In>& each) {
      return frames::triangle<Out>(mapping_of(c), each);
    });
  });
}

template <class Out, class In>
Status ArrayConverter<Out, In>::triangle(const Conversion& c, Strided<const Vec3<In>> in,
                                         Strided<Vec3<Out>> out) noexcept {
  if (in.size() % 3 != 0) return Status::incomplete_triangle;
  return run(in, out, [&] {
    convert_positions(mapping_of(c), in, out);
    if (c.flips_handedness()) swap_last_corners(out);
  });
}

template struct ArrayConverter<float, float>;
template struct ArrayConverter<float, double>;
template struct ArrayConverter<double, float>;
template struct ArrayConverter<double, double>;

}  // namespace detail
}  // namespace truevec
