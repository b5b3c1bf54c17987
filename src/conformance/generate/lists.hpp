// Cases of the operations on lists. Each is drawn as a case of an operation on that many vectors.
#pragma once

#include "conformance/generate/families.hpp"
#include "conformance/generate/random.hpp"

namespace truevec::conformance {

// The operation on lists of one length, which suits the family. It may have no parameters.
Operation with_drawn_length(const Operation& operation, Family family, Random& random);

// Makes some lists of triangles closed, and in the `cancel` family makes their terms cancel.
void relate_elements(Request& list, Family family, Random& random);

}  // namespace truevec::conformance
