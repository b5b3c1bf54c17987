#pragma once

#include <cstdint>

#include "conformance/generate/inputs.hpp"
#include "conformance/text/mesh.hpp"

namespace truevec::conformance {

// From one triangle. Consecutive positions visit every triangle once before they repeat any.
Inputs from_mesh(const Operation& operation, const Mesh& mesh, std::uint64_t position,
                 Random& random);

// That triangle's corners, and then those of the next ones in the file.
Inputs corners_at(const Operation& operation, const Mesh& mesh, std::uint64_t position);

Vec3d normal_of(const Inputs& corners);

}  // namespace truevec::conformance
