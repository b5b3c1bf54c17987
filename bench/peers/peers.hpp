// The libraries that truevec is timed against.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <string_view>

namespace truevec::bench {

struct PeerArrays {
  std::array<const void*, 5> vectors{};
  float scalar = 0;
  const float* scalars = nullptr;
  double factor = 1;
  int mpfr_bits = 0;
  void* out = nullptr;
  std::size_t count = 0;
};

struct PeerLoops {
  void (*inlined)(const PeerArrays&) = nullptr;  // As its users write loops; free to vectorise.
  void (*called)(const PeerArrays&) = nullptr;   // With the function kept out of line.
};

// By operation. Where a library has no function, it is the line that its users write.
using Peer = std::map<std::string_view, PeerLoops>;

const Peer& glm_peer();
const Peer& eigen_peer();
const Peer& cglm_peer();
const Peer& double_and_cast_peer();

// On arrays of doubles, for the headline operations.
const Peer& glm_doubles_peer();

// The same in wider types, for four of those.
const Peer& long_double_peer();
const Peer& qd_peer();

// On quaternions and matrices, by the rows of their table.
const Peer& glm_geometry_peer();

// It has only the operations with an exact path.
const Peer& mpfr_peer();
inline constexpr int kMostMpfrBits = 1024;

PeerLoops plain_conversion_loops(std::string_view stem, bool from_double, bool to_double);

}  // namespace truevec::bench
