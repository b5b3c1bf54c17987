#include <truevec/convert_arrays.hpp>

#include "base/float_state.hpp"
#include "calls/checks.hpp"
#include "calls/staging.hpp"
#include "frames/element_loops.hpp"
#include "frames/swizzle.hpp"
#include "frames/views.hpp"

namespace truevec {
namespace {

using detail::Mapping;
using frames::ElementLoops;

template <class In, class Out, class Loop>
Status run(Loop loop, const Conversion& c, Strided<const In> in, Strided<Out> out) {
  const Status status = calls::check(in, out);
  if (status == Status::ok) loop(mapping_of(c), in, out);
  return status;
}

// Packed floats go through whole blocks. This converts what it can, and drops that from the views.
template <class In, class Out>
void swizzle(const Mapping& mapping, double numerator, double denominator,
             Strided<const Vec3<In>>& in, Strided<Vec3<Out>>& out) {
  if (!std::is_same_v<In, float> || !std::is_same_v<Out, float> || denominator == 0 ||
      !detail::region_of(in).is_array_of(sizeof(In)) ||
      !detail::region_of(out).is_array_of(sizeof(Out)))
    return;
  frames::Swizzle how{.source = {}, .numerator = {}, .denominator = denominator};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    how.source[axis] = mapping.sources[axis].index;
    how.numerator[axis] = mapping.sources[axis].negated ? -numerator : numerator;
  }
  const std::size_t done = in_default_state([&] {
    return frames::swizzle(in.size(), static_cast<float*>(out.data()),
                           static_cast<const float*>(in.data()), how);
  });
  in = frames::without_first(done, in);
  out = frames::without_first(done, out);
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
    const T second = frames::read(corners, i + 1);
    frames::write(corners, i + 1, frames::read(corners, i + 2));
    frames::write(corners, i + 2, second);
  }
}

// Packs whichever side is not, a chunk at a time. A chunk is whole triangles.
template <class Out, class In, class Convert>
Status in_any_arrangement(const calls::Operand& in, const calls::Operand& out, Convert convert) {
  if (const Status status = calls::check(in, out); status != Status::ok) return status;
  constexpr std::size_t kChunk = 240;
  std::array<In, 3 * kChunk> in_buffer;
  std::array<Out, 3 * kChunk> out_buffer;
  const calls::Staged<In> source(in, /*packed=*/true, in_buffer.data(), kChunk);
  const calls::Staged<Out> target(out, /*packed=*/true, out_buffer.data(), kChunk);
  for (std::size_t begin = 0; begin < out.front().count; begin += kChunk) {
    const std::size_t count = std::min(kChunk, out.front().count - begin);
    In* from = nullptr;
    Out* to = nullptr;
    source.read(begin, count), source.point_at(begin, &from), target.point_at(begin, &to);
    convert(Strided<const Vec3<In>>(from, count, sizeof(Vec3<In>)),
            Strided<Vec3<Out>>(to, count, sizeof(Vec3<Out>)));
    target.write(begin, count);
  }
  return Status::ok;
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

template <class Out, class In>
Status ArrayConverter<Out, In>::position_of_any(const Conversion& c, Vec3Input<In> in,
                                                Vec3Output<Out> out) noexcept {
  return in_any_arrangement<Out, In>(
      in, out, [&](auto from, auto to) { convert_positions<Out, In>(mapping_of(c), from, to); });
}

template <class Out, class In>
Status ArrayConverter<Out, In>::direction_of_any(const Conversion& c, Vec3Input<In> in,
                                                 Vec3Output<Out> out) noexcept {
  return in_any_arrangement<Out, In>(
      in, out, [&](auto from, auto to) { convert_directions<Out, In>(mapping_of(c), from, to); });
}

template <class Out, class In>
Status ArrayConverter<Out, In>::triangle_of_any(const Conversion& c, Vec3Input<In> in,
                                                Vec3Output<Out> out) noexcept {
  if (calls::Operand(in).front().count % 3 != 0) return Status::incomplete_triangle;
  return in_any_arrangement<Out, In>(in, out, [&](auto from, auto to) {
    convert_positions<Out, In>(mapping_of(c), from, to);
    if (c.flips_handedness()) swap_last_corners(to);
  });
}

template struct ArrayConverter<float, float>;
template struct ArrayConverter<float, double>;
template struct ArrayConverter<double, float>;
template struct ArrayConverter<double, double>;

}  // namespace detail
}  // namespace truevec
