// What the usual formulas can lose on a frame conversion. spec/profiles.md derives the bounds.
#pragma once

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance::textbook {

// The arithmetic that a conversion does.
enum class Steps {
  kMove,
  kScale,
  kArea,
  kToLocal,
  kToWorld,
  kBox,
  kOutwardBox,
  kTransform,
  kAttitude
};

Allowances conversion(Steps steps, const Request& request);

}  // namespace truevec::conformance::textbook
