// Sums over arrays and meshes, and the accumulator, for C.
#include <new>

#include <truevec/accumulator.hpp>
#include <truevec/sums.hpp>

#include "bindings/c/arrays.hpp"

using namespace truevec::bindings;

namespace {

template <class Element, class Result>
truevec_status reduce(const char* function, auto reduction, const Input<Element>& elements,
                      size_t count, Result* out, const auto&... more) {
  if (out == nullptr) return refuse_null(function, "out");
  truevec_status status = check_arrays(function, count, {elements});
  InCpp<Result> result{};
  if (status == TRUEVEC_OK)
    status = reported(reduction(elements.view(count), more..., result), function);
  if (status == TRUEVEC_OK) *out = in_c<Result>(result);
  return status;
}

truevec::IndexInput view_of(const truevec_indices& indices) {
  const auto as = [&]<class Index>(Index /*type*/) -> truevec::IndexInput {
    return truevec::Strided<const Index>(indices.first, indices.index_count, sizeof(Index));
  };
  return indices.index_size == 1   ? as(uint8_t())
         : indices.index_size == 2 ? as(uint16_t())
         : indices.index_size == 4 ? as(uint32_t())
                                   : as(uint64_t());
}

truevec_status reduce_mesh(const char* function, auto reduction, auto vertices, size_t count,
                           const truevec_indices* indices, auto* out) {
  vertices.may_repeat = false;
  if (indices == nullptr) return reduce(function, reduction, vertices, count, out);
  const Extent extent{"indices->first", indices->first, indices->index_size, indices->index_size,
                      false};
  truevec_status status = check_index_size(function, indices->index_size);
  if (status == TRUEVEC_OK) status = check_arrays(function, indices->index_count, {extent});
  if (status != TRUEVEC_OK) return status;
  return reduce(function, reduction, vertices, count, out, view_of(*indices));
}

static_assert(sizeof(truevec::Accumulator) <= sizeof(truevec_accumulator) &&
              alignof(truevec::Accumulator) <= alignof(truevec_accumulator));

truevec::Accumulator& accumulator_in(truevec_accumulator* total) {
  return *std::launder(reinterpret_cast<truevec::Accumulator*>(total));
}
const truevec::Accumulator& accumulator_in(const truevec_accumulator* total) {
  return *std::launder(reinterpret_cast<const truevec::Accumulator*>(total));
}

// Adds each element of one array, or each product of two.
truevec_status accumulate(const char* function, truevec_accumulator* total, size_t count,
                          const auto&... factors) {
  if (total == nullptr) return refuse_null(function, "total");
  const truevec_status status = check_arrays(function, count, {factors...});
  if (status != TRUEVEC_OK) return status;
  if constexpr (sizeof...(factors) == 1) {
    return reported(accumulator_in(total).add_each(factors.view(count)...), function);
  } else {
    return reported(accumulator_in(total).add_products(factors.view(count)...), function);
  }
}

}  // namespace

void truevec_accumulator_merge(truevec_accumulator* total, const truevec_accumulator* other) {
  accumulator_in(total).merge(accumulator_in(other));
}

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types.
#define TRUEVEC_ANY_FORM(name) [](auto&&... all) { return truevec::name(all...); }
#define TRUEVEC_C_SUM(function, name, Element, elements)                                         \
  truevec_status function(const Element* elements, size_t stride, size_t count, Element* out) {  \
    return reduce(#function, TRUEVEC_ANY_FORM(name), Input(#elements, elements, stride), count, out); \
  }
#define TRUEVEC_C_MESH_SUM(name, format, Vector, Result)                                         \
  truevec_status truevec_##name##_##format(const Vector* vertices, size_t stride, size_t count,  \
                                           const truevec_indices* indices, Result* out) {        \
    return reduce_mesh(__func__, TRUEVEC_ANY_FORM(name), Input("vertices", vertices, stride),    \
                       count, indices, out);                                                     \
  }

#define TRUEVEC_C_SUMS(format, Float, Vector)                                                    \
  TRUEVEC_C_SUM(truevec_sum_##format, sum, Float, numbers)                                       \
  TRUEVEC_C_SUM(truevec_sum_vectors_##format, sum, Vector, vectors)                              \
  TRUEVEC_C_SUM(truevec_mean_##format, mean, Float, numbers)                                     \
  TRUEVEC_C_SUM(truevec_mean_vectors_##format, mean, Vector, vectors)                            \
  TRUEVEC_C_MESH_SUM(mesh_area, format, Vector, Float)                                           \
  TRUEVEC_C_MESH_SUM(mesh_volume, format, Vector, Float)                                         \
  TRUEVEC_C_MESH_SUM(mesh_centroid, format, Vector, Vector)                                      \
  void truevec_accumulator_add_##format(truevec_accumulator* total, Float number) {              \
    accumulator_in(total).add(number);                                                           \
  }                                                                                              \
  truevec_status truevec_accumulator_add_array_##format(truevec_accumulator* total,              \
      const Float* numbers, size_t stride, size_t count) {                                       \
    return accumulate(__func__, total, count, Input("numbers", numbers, stride));                \
  }                                                                                              \
  void truevec_accumulator_add_product_##format(truevec_accumulator* total, Float a, Float b) {  \
    accumulator_in(total).add_product(a, b);                                                     \
  }                                                                                              \
  truevec_status truevec_accumulator_add_product_array_##format(truevec_accumulator* total,      \
      const Float* a, size_t a_stride, const Float* b, size_t b_stride, size_t count) {          \
    return accumulate(__func__, total, count, Input("a", a, a_stride), Input("b", b, b_stride)); \
  }                                                                                              \
  Float truevec_accumulator_rounded_##format(const truevec_accumulator* total) {                 \
    return accumulator_in(total).rounded<Float>();                                               \
  }                                                                                              \
  Float truevec_accumulator_divided_by_##format(const truevec_accumulator* total,                \
                                                const truevec_accumulator* divisor) {            \
    return accumulator_in(total).divided_by<Float>(accumulator_in(divisor));                     \
  }
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

TRUEVEC_C_SUMS(f32, float, truevec_vec3f)
TRUEVEC_C_SUMS(f64, double, truevec_vec3d)
