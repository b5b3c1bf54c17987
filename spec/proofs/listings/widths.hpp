// Prints what Coq must prove of the exact path's types, as the compiler has derived them.
#pragma once

#include <iostream>
#include <string>
#include <string_view>
#include <utility>

#include "exact/fixed.hpp"

namespace truevec::listing {

template <int Low, int High>
std::string described(const exact::Fixed<Low, High>* /*type*/) {
  const auto room =
      (sizeof(exact::Fixed<Low, High>) - sizeof(exact::Header)) / sizeof(exact::Digit);
  return " (Fixed (" + std::to_string(Low) + ") (" + std::to_string(High) + ") " +
         std::to_string(room) + ")";
}

// One line: KIND, then each type.
template <class... Types>
void claim(std::string_view kind) {
  static_assert(exact::kDigitBits == 32, "Widths.v counts in digits of 32 bits");
  ((std::cout << kind) << ... << described(static_cast<const Types*>(nullptr))) << '\n';
}

template <class A, class B>
void claim_sum() {
  claim<A, B, decltype(std::declval<A>() + std::declval<B>())>("sum");
}

template <class A, class B>
void claim_difference() {
  claim<A, B, decltype(std::declval<A>() - std::declval<B>())>("difference");
}

template <class A, class B>
void claim_product() {
  claim<A, B, decltype(std::declval<A>() * std::declval<B>())>("product");
}

inline void claim_leaves() { claim<exact::Binary64>("doubles"); }

}  // namespace truevec::listing
