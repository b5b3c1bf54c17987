#pragma once

#include <truevec/compat/Vec3d.h>

namespace truevec::bench {

// geVec3d_Compare in plain floats.
geBoolean plain_compare(const geVec3d* a, const geVec3d* b, geFloat tolerance);

}  // namespace truevec::bench
