// Runs a compact formula on shapes. It assumes the default floating-point state.
#pragma once

#include "stages/evaluate.hpp"
#include "stages/shaped.hpp"

namespace truevec::scalar {

#define TRUEVEC_PART(name) TRUEVEC_IN_BOTH_FORMATS(extern template, CompactForm, name)
#define TRUEVEC_FORMULA(name, ...) TRUEVEC_PART(name)
#include "formula/operations.def"

template <auto Formula>
auto rounded_once(const auto&... arguments) {
  const auto inputs = joined(numbers_of(arguments)...);
  using F = formula::CompactForm<Formula, typename decltype(inputs)::value_type>;
  return shaped<F>(evaluate_out_of_line<F>(inputs));
}

}  // namespace truevec::scalar
