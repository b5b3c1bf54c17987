// Each algebraic operation of the catalogue, written as a user's formula.
#pragma once

#include <map>
#include <string>

#include <truevec/formula.hpp>

#include "formula/form.hpp"

namespace truevec::test {

template <class... Shapes>
symbolic::FlatFormula formula_on(std::tuple<Shapes...> /*shapes*/, auto operation) {
  return flat_formula_of(Formula([&](const formula::InFormat<Shapes, Symbol>&... arguments) {
    return operation(arguments...);
  }));
}

inline const std::map<std::string, symbolic::FlatFormula, std::less<>>& catalogue_formulas() {
  static const auto kAll = [] {
    using formula::Vector, formula::Rotation;
    std::map<std::string, symbolic::FlatFormula, std::less<>> all;
    // The call is unqualified, as a user's is. Only `angle` has no form for Symbols.
#define TRUEVEC_ADD(name, ...)                             \
  [&](auto call) {                                         \
    if constexpr (std::string_view(#name) != "angle")      \
      all.emplace(#name, formula_on(__VA_ARGS__(), call)); \
  }([](const auto&... arguments) { return name(arguments...); });
#define TRUEVEC_OPERATION(name, ...) \
  TRUEVEC_ADD(name, formula::Signature<decltype(&formula::name)>::Arguments)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_FORMULA TRUEVEC_OPERATION
#include "formula/operations.def"
    TRUEVEC_ADD(matrix_to_quaternion, std::tuple<formula::Matrix>)
    TRUEVEC_ADD(rotation_between, std::tuple<Vector, Vector>)
    TRUEVEC_ADD(nlerp, std::tuple<Rotation, Rotation, formula::Symbol>)
#undef TRUEVEC_ADD
    return all;
  }();
  return kAll;
}

}  // namespace truevec::test
