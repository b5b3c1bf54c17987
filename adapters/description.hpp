// What a bundled C++ adapter answers to `describe`.
#pragma once

#include <initializer_list>
#include <string>

namespace truevec::adapter {

// TRUEVEC_ADAPTER_BUILD is the compiler and its flags, from CMakeLists.txt.
inline std::string description(std::string library, std::initializer_list<int> version) {
  char separator = ' ';
  for (const int part : version) {
    library += separator + std::to_string(part);
    separator = '.';
  }
  return library + ", " TRUEVEC_ADAPTER_BUILD;
}

}  // namespace truevec::adapter
