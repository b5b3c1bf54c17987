#pragma once

#include <truevec/frame.hpp>

#include "conformance/generate/families.hpp"
#include "conformance/generate/random.hpp"

namespace truevec::conformance {

// Gives a request its frames, `fixed` or drawn, and makes its numbers suit them and the family.
void adapt_to_conversion(Request& request, Family family,
                         const std::shared_ptr<const Frames>& fixed, Random& random);

// One of the 48 ways to name right, front and up.
Frame frame_number(int number, Scale scale = {});

}  // namespace truevec::conformance
