// The C++ type that each of C's stands for.
#pragma once

#include <bit>
#include <type_traits>

#include <truevec/truevec.h>

#include <truevec/conversion.hpp>
#include <truevec/shapes.hpp>

struct truevec_conversion : truevec::Conversion {  // NOLINT(readability-identifier-naming)
  using Conversion::Conversion;
};

namespace truevec::bindings {

template <class CType>
struct Twin;

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define TRUEVEC_TWIN(CType, CppType, shape)               \
  template <>                                             \
  struct Twin<CType> : std::type_identity<CppType> {      \
    static constexpr const char* kShape = #shape;         \
  };
#define TRUEVEC_TWINS(shape, Shape)                       \
  TRUEVEC_TWIN(truevec_##shape##f, Shape<float>, shape)   \
  TRUEVEC_TWIN(truevec_##shape##d, Shape<double>, shape)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
TRUEVEC_TWIN(float, float, number)
TRUEVEC_TWIN(double, double, number)
TRUEVEC_TWIN(bool, bool, truth)
TRUEVEC_TWIN(truevec_sign, Sign, sign)
TRUEVEC_TWINS(vec3, Vec3)
TRUEVEC_TWINS(quaternion, Quaternion)
TRUEVEC_TWINS(box, Box)
TRUEVEC_TWINS(triangle, Triangle)
TRUEVEC_TWINS(matrix3, Matrix3)
TRUEVEC_TWINS(matrix4, Matrix4)
TRUEVEC_TWINS(transform, Transform)
#undef TRUEVEC_TWINS
#undef TRUEVEC_TWIN

template <class CType>
using InCpp = typename Twin<CType>::type;

template <class CType>
InCpp<CType> in_cpp(const CType& value) {
  return std::bit_cast<InCpp<CType>>(value);
}

// It refuses a result of any other shape or format.
template <class CType>
CType in_c(const std::same_as<InCpp<CType>> auto& value) {
  return std::bit_cast<CType>(value);
}

}  // namespace truevec::bindings
