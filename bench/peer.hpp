// The library that truevec is timed against.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace truevec::bench {

struct PeerArrays {
  std::array<const void*, 3> vectors{};
  float scalar = 0;
  double factor = 1;
  void* out = nullptr;
  std::size_t count = 0;
};

struct PeerLoops {
  void (*inlined)(const PeerArrays&) = nullptr;  // As its users write loops; free to vectorise.
  void (*called)(const PeerArrays&) = nullptr;   // With the function kept out of line.
};

// These throw std::out_of_range if the operation has none.
PeerLoops glm_loops(std::string_view operation);
PeerLoops plain_conversion_loops(std::string_view stem, bool from_double, bool to_double);

}  // namespace truevec::bench
