#include <truevec/convert_arrays.hpp>

#include "base/float_state.hpp"
#include "calls/checks.hpp"
#include "calls/staging.hpp"
#include "frames/array_loops.hpp"
#include "frames/views.hpp"

namespace truevec {
namespace {

using frames::Meaning;

// In vectors: whole blocks, boxes and triangles.
constexpr std::size_t kVectorsInChunk = 240;

template <class T>
void swap_last_corners(Strided<T> corners) {
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const T second = frames::read(corners, i + 1);
    frames::write(corners, i + 1, frames::read(corners, i + 2));
    frames::write(corners, i + 2, second);
  }
}

// What to do with packed vectors.
struct PackedStep {
  template <class Out, class In>
  void operator()(const In* in, Out* out, std::size_t count) const {
    frames::convert_packed<Out, In>({&mapping_of(conversion), meaning, in, out, count});
    if (are_corners && conversion.flips_handedness())
      swap_last_corners(Strided<Vec3<Out>>(out, count, sizeof(Vec3<Out>)));
  }

  const Conversion& conversion;
  Meaning meaning;
  bool are_corners = false;
};

template <class From, class To>
void copy_elements(Strided<From> from, Strided<To> to) {
  for (std::size_t i = 0; i < from.size(); ++i)
    std::memcpy(frames::address_of(to, i), frames::address_of(from, i), sizeof(To));
}

// Packs whichever side is not, a chunk at a time.
template <template <class> class Shape, class Out, class In>
Status with_any_stride(const PackedStep& convert, Strided<const Shape<In>> in,
                       Strided<Shape<Out>> out) {
  if (const Status status = calls::check(in, out); status != Status::ok) return status;
  constexpr std::size_t kVectors = sizeof(Shape<In>) / (3 * sizeof(In));
  const bool in_is_packed = detail::region_of(in).is_array_of(sizeof(In)),
             out_is_packed = detail::region_of(out).is_array_of(sizeof(Out));
  const std::size_t chunk = in_is_packed && out_is_packed && !convert.are_corners
                                ? in.size()
                                : kVectorsInChunk / kVectors;
  return in_default_state([&] {
    std::array<In, 3 * kVectorsInChunk> in_buffer;
    std::array<Out, 3 * kVectorsInChunk> out_buffer;
    for (std::size_t begin = 0; begin < in.size(); begin += chunk) {
      const std::size_t count = std::min(chunk, in.size() - begin);
      const auto from = frames::part_of(in, begin, count);
      const auto to = frames::part_of(out, begin, count);
      if (!in_is_packed)
        copy_elements(from, Strided<Shape<In>>(in_buffer.data(), count, sizeof(Shape<In>)));
      convert(in_is_packed ? static_cast<const In*>(from.data()) : in_buffer.data(),
              out_is_packed ? static_cast<Out*>(to.data()) : out_buffer.data(), kVectors * count);
      if (!out_is_packed)
        copy_elements(Strided<Shape<Out>>(out_buffer.data(), count, sizeof(Shape<Out>)), to);
    }
    return Status::ok;
  });
}

// The same for vectors that may be in components.
template <class Out, class In>
Status in_any_arrangement(const PackedStep& convert, const detail::AnyArray& in,
                          const detail::AnyArray& out) {
  if (const Status status = calls::check(in, out); status != Status::ok) return status;
  return in_default_state([&] {
    std::array<In, 3 * kVectorsInChunk> in_buffer;
    std::array<Out, 3 * kVectorsInChunk> out_buffer;
    const calls::Staged<In> source(in, /*packed=*/true, in_buffer.data(), kVectorsInChunk);
    const calls::Staged<Out> target(out, /*packed=*/true, out_buffer.data(), kVectorsInChunk);
    for (std::size_t begin = 0; begin < out.front().count; begin += kVectorsInChunk) {
      const std::size_t count = std::min(kVectorsInChunk, out.front().count - begin);
      In* from = nullptr;
      Out* to = nullptr;
      source.read(begin, count), source.point_at(begin, &from), target.point_at(begin, &to);
      convert(from, to, count);
      target.write(begin, count);
    }
    return Status::ok;
  });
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
  return with_any_stride({c, Meaning::kPositions}, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::direction(const Conversion& c, Strided<const Vec3<In>> in,
                                          Strided<Vec3<Out>> out) noexcept {
  return with_any_stride({c, Meaning::kDirections}, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::box(const Conversion& c, Strided<const Box<In>> in,
                                    Strided<Box<Out>> out) noexcept {
  return with_any_stride({c, Meaning::kBoxes}, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::box_outward(const Conversion& c, Strided<const Box<In>> in,
                                            Strided<Box<Out>> out) noexcept {
  return with_any_stride({c, Meaning::kOutwardBoxes}, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::triangle(const Conversion& c, Strided<const Triangle<In>> in,
                                         Strided<Triangle<Out>> out) noexcept {
  return with_any_stride({c, Meaning::kPositions, /*are_corners=*/true}, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::triangle(const Conversion& c, Strided<const Vec3<In>> in,
                                         Strided<Vec3<Out>> out) noexcept {
  if (in.size() % 3 != 0) return Status::incomplete_triangle;
  return with_any_stride({c, Meaning::kPositions, /*are_corners=*/true}, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::position_of_any(const Conversion& c, Vec3Input<In> in,
                                                Vec3Output<Out> out) noexcept {
  return in_any_arrangement<Out, In>({c, Meaning::kPositions}, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::direction_of_any(const Conversion& c, Vec3Input<In> in,
                                                 Vec3Output<Out> out) noexcept {
  return in_any_arrangement<Out, In>({c, Meaning::kDirections}, in, out);
}

template <class Out, class In>
Status ArrayConverter<Out, In>::triangle_of_any(const Conversion& c, Vec3Input<In> in,
                                                Vec3Output<Out> out) noexcept {
  if (detail::AnyArray(in).front().count % 3 != 0) return Status::incomplete_triangle;
  return in_any_arrangement<Out, In>({c, Meaning::kPositions, /*are_corners=*/true}, in, out);
}

template struct ArrayConverter<float, float>;
template struct ArrayConverter<float, double>;
template struct ArrayConverter<double, float>;
template struct ArrayConverter<double, double>;

}  // namespace detail
}  // namespace truevec
