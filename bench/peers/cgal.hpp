#pragma once

#include "peers.hpp"

namespace truevec::bench {

// `orientation` and `in_sphere` on packed points, in both formats. Each result is one byte, as a
// Sign is.
const Peer& cgal_peer();

}  // namespace truevec::bench
