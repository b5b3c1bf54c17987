#pragma once

#include <cstdint>

#include "conformance/generate/inputs.hpp"
#include "conformance/text/mesh.hpp"

namespace truevec::conformance {

// From one triangle. Consecutive positions visit every triangle once before they repeat any.
Inputs from_mesh(const Operation& operation, const Mesh& mesh, std::uint64_t position,
                 Random& random);

}  // namespace truevec::conformance
