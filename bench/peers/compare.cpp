#include "compare.hpp"

#include <cmath>

namespace truevec::bench {

geBoolean plain_compare(const geVec3d* a, const geVec3d* b, geFloat tolerance) {
  const bool differs = std::abs(a->X - b->X) > tolerance || std::abs(a->Y - b->Y) > tolerance ||
                       std::abs(a->Z - b->Z) > tolerance;
  return differs ? GE_FALSE : GE_TRUE;
}

}  // namespace truevec::bench
