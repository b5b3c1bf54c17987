// Coq's lists, as symbols.
#pragma once

#include "symbol.hpp"

namespace truevec::listing {

Symbol list_of(std::size_t count, auto element_at) {
  std::string text = "(";
  for (std::size_t i = 0; i < count; ++i) text += element_at(i).text() + " :: ";
  return Symbol(text + "nil)");
}

}  // namespace truevec::listing
