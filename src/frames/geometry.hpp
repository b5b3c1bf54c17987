// The conversions on scalars.
#pragma once

#include <limits>

#include "frames/triples.hpp"

namespace truevec::frames::plain {

#include "frames/geometry.inl"

}  // namespace truevec::frames::plain
