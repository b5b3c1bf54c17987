// The public forms of the sums: they check their arrays, and store the result last.
#include <truevec/sums.hpp>

#include <truevec/any_array.hpp>

#include "base/float_state.hpp"
#include "sums/chunks.hpp"
#include "sums/mesh.hpp"
#include "sums/quotient.hpp"

namespace truevec {
namespace sums {
namespace {

bool has_one_length(const detail::AnyArray& in) {
  return std::ranges::all_of(
      in.regions(), [&](const detail::Region& region) { return region.count == in.front().count; });
}

template <class Float>
Column column_of(const detail::AnyArray& in, std::size_t axis) {
  if (in.front().count == 0) return {};  // Its address may be null.
  if (in.is_in_components()) return {in.regions()[axis].first, sizeof(Float)};
  return {in.front().first + axis * sizeof(Float), in.front().stride};
}

enum class Divisor { kOne, kCount };

template <class Float>
Float total_divided(const SumOfProducts& total, std::uint64_t divisor) {
  const std::array words{static_cast<std::int64_t>(divisor & 0xffffffff),
                         static_cast<std::int64_t>(divisor >> 32)};
  std::array<exact::Digit, 2> bottom;
  SumOfProducts::Digits top;
  return rounded_quotient<Float>(total.value(top), digits_of(words, 0, bottom));
}

// Writes a result for each axis of the terms. With a slack, it may fail.
template <class Float, std::size_t Width>
bool try_totals(const Terms& terms, std::uint64_t divisor, double* slack, Float* results) {
  std::array<SumOfProducts, Width> totals;
  add_terms<Float>(terms, totals.data(), slack);
  for (SumOfProducts& total : totals) {
    const bool is_exact = slack == nullptr || bits_of(*slack) == 0;
    if (!is_exact) total.add(-*slack);
    *results = total_divided<Float>(total, divisor);
    if (!is_exact) {
      total.add(*slack), total.add(*slack);
      if (bits_of(total_divided<Float>(total, divisor)) != bits_of(*results)) return false;
    }
    ++results;
  }
  return true;
}

template <class Float, std::size_t Width>
void write_totals(Divisor divisor, const detail::Region& in, Float* results) {
  const Terms terms{.elements = {in.first, in.stride}, .count = in.count, .width = Width};
  const std::uint64_t whole = divisor == Divisor::kCount ? in.count : 1;
  double slack = 0;
  if (!try_totals<Float, Width>(terms, whole, &slack, results))
    try_totals<Float, Width>(terms, whole, nullptr, results);
}

// Of numbers, or of vectors if the result is one.
template <class Float, class Result>
Status total_over(Divisor divisor, const detail::AnyArray& in, SingleOutput<Result> out) {
  if (!has_one_length(in)) return Status::different_lengths;
  constexpr std::size_t kWidth = std::is_same_v<Result, Float> ? 1 : 3;
  std::array<Float, kWidth> result;
  if (in.is_in_components()) {
    for (std::size_t axis = 0; axis < kWidth; ++axis)
      write_totals<Float, 1>(divisor, in.regions()[axis], &result[axis]);
  } else {
    write_totals<Float, kWidth>(divisor, in.front(), result.data());
  }
  std::memcpy(variable_of(out), result.data(), sizeof result);
  return Status::ok;
}

Corners corners_of(const IndexInput& view) {
  const detail::Indices& in = indices_of(view);
  return {in.count, {static_cast<const std::byte*>(in.first), in.stride}, in.size};
}

bool are_in_range(const IndexInput& view, std::uint64_t vertex_count) {
  const Corners corners = corners_of(view);
  // Read as unsigned, a negative index has its top bit set.
  const std::uint64_t top_bit = std::uint64_t{1} << (8 * corners.index_size - 1);
  const std::uint64_t end =
      indices_of(view).is_signed ? std::min(vertex_count, top_bit) : vertex_count;
  for (std::size_t i = 0; i < corners.count; ++i) {
    if (corners.vertex(i) >= end) return false;
  }
  return true;
}

// Without indices, the vertices are the corners.
template <class Float, class Result>
Status measure(Result (*function)(const Mesh<Float>*), const detail::AnyArray& vertices,
               const IndexInput* indices, SingleOutput<Result> out) {
  if (!has_one_length(vertices)) return Status::different_lengths;
  const std::size_t count = vertices.front().count;
  const Mesh<Float> mesh{
      {column_of<Float>(vertices, 0), column_of<Float>(vertices, 1), column_of<Float>(vertices, 2)},
      indices ? corners_of(*indices) : Corners{count}};
  if (mesh.corners.count % 3 != 0) return Status::incomplete_triangle;
  if (indices && !are_in_range(*indices, count)) return Status::index_out_of_range;
  const Result result = call_in_default_state(function, &mesh);
  std::memcpy(variable_of(out), &result, sizeof result);
  return Status::ok;
}

}  // namespace
}  // namespace sums

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_SUM_FORM(name, parameters, ...)             \
  template <class>                                          \
  Status name parameters noexcept { return __VA_ARGS__; }   \
  template Status name<void> parameters noexcept;
#define TRUEVEC_TOTAL(name, divisor, Float)                                          \
  TRUEVEC_SUM_FORM(name, (NumberInput<Float> numbers, SingleOutput<Float> out),      \
                   sums::total_over<Float>(sums::Divisor::divisor, numbers, out))    \
  TRUEVEC_SUM_FORM(name, (Vec3Input<Float> vectors, SingleOutput<Vec3<Float>> out),  \
                   sums::total_over<Float>(sums::Divisor::divisor, vectors, out))
#define TRUEVEC_MEASURE(name, function, Float, Result)                                              \
  TRUEVEC_SUM_FORM(name, (Vec3Input<Float> corners, SingleOutput<Result> out),                      \
                   sums::measure(sums::function<Float>, corners, nullptr, out))                     \
  TRUEVEC_SUM_FORM(name, (Vec3Input<Float> vertices, IndexInput indices, SingleOutput<Result> out), \
                   sums::measure(sums::function<Float>, vertices, &indices, out))
#define TRUEVEC_SUMS(Float)                              \
  TRUEVEC_TOTAL(sum, kOne, Float)                        \
  TRUEVEC_TOTAL(mean, kCount, Float)                     \
  TRUEVEC_MEASURE(mesh_area, area_of, Float, Float)      \
  TRUEVEC_MEASURE(mesh_volume, volume_of, Float, Float)  \
  TRUEVEC_MEASURE(mesh_centroid, centroid_of, Float, Vec3<Float>)
// NOLINTEND(bugprone-macro-parentheses)
TRUEVEC_SUMS(float)
TRUEVEC_SUMS(double)
// clang-format on

}  // namespace truevec
