// Which cases a run generates, and in what order.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "conformance/catalogue/suites.hpp"
#include "conformance/generate/families.hpp"

namespace truevec::conformance {

struct Plan {
  // A conversion does less arithmetic, and has four pairs of formats.
  static constexpr std::uint64_t kDefaultPerFamily = 2000, kDefaultForConversions = 500;

  // A run of consecutive cases of one operation and family.
  struct Segment {
    const Operation* operation = nullptr;
    Family family = Family::kUnit;
    std::uint64_t begin = 0, end = 0;
  };

  std::vector<const Operation*> operations;
  std::vector<Family> families;
  // Of each operation, shared out among the families. Without it each family gets the default, and
  // the mesh one case for each triangle, over the operation's cost.
  std::optional<std::uint64_t> count;
  std::uint64_t seed = 1;
  std::optional<Mesh> mesh;
  std::shared_ptr<const Frames> frames{};
  int suite = kLatestSuite;  // An operation that came later gets no case.

  // By operation, then family. None is empty.
  [[nodiscard]] std::vector<Segment> segments() const;
  [[nodiscard]] std::uint64_t size() const;

  [[nodiscard]] Request request(const Segment& segment, std::uint64_t index) const {
    return generate(*segment.operation, segment.family, seed, index,
                    {.mesh = mesh ? &*mesh : nullptr, .frames = frames});
  }
};

}  // namespace truevec::conformance
