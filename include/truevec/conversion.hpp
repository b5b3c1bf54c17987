#pragma once

#include <array>

#include <truevec/frame.hpp>

namespace truevec {

namespace detail {  // Not part of the interface: it may change in any release.

// One component of a converted vector: which of the input's it is, and whether it is negated.
struct Source {
  unsigned index = 0;
  bool negated = false;
};

// k, the exact ratio of two scales, or its square.
struct Factor {
  Scale from, to;
  bool squared = false;
  double high = 1, low = 0;  // The double nearest to it, and the one nearest to the rest.
  double small_numerator = 0, small_denominator = 0;  // Zero unless both have at most 26 bits.
};

struct Mapping {
  std::array<Source, 3> sources;
  unsigned code = 0;  // Stands for `sources` in tables.
  bool mirrors = false;
  Factor distance, area;
};

}  // namespace detail

/// From one frame to another. Making one does exact arithmetic on the scales, so keep it.
class Conversion {
 public:
  TRUEVEC_API Conversion(const Frame& from, const Frame& to) noexcept;

  [[nodiscard]] const Frame& from() const noexcept { return from_; }
  [[nodiscard]] const Frame& to() const noexcept { return to_; }
  [[nodiscard]] Conversion inverse() const noexcept { return {to_, from_}; }

  /// Whether one frame is left-handed and the other right-handed, so that winding flips too.
  [[nodiscard]] bool flips_handedness() const noexcept { return mapping_.mirrors; }

 private:
  friend const detail::Mapping& mapping_of(const Conversion& conversion) noexcept {
    return conversion.mapping_;
  }

  Frame from_, to_;
  detail::Mapping mapping_;
};

}  // namespace truevec
