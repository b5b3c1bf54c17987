#include "conformance/generate/plan.hpp"

#include <algorithm>

namespace truevec::conformance {

std::vector<Plan::Segment> Plan::segments() const {
  std::vector<Segment> result;
  for (const Operation* operation : operations) {
    if (operation->first_suite > suite) continue;
    for (std::size_t i = 0; i < families.size(); ++i) {
      std::uint64_t size = operation->frame_count > 0 ? kDefaultForConversions : kDefaultPerFamily;
      // A shortcut can hide in a small part of `near`, whose cases are quick to make.
      size /= families[i] == Family::kNear ? std::max(operation->cost / 4, 1U) : operation->cost;
      if (families[i] == Family::kMesh && mesh)
        size = (mesh->triangles.size() - 1) / operation->cost + 1;
      if (count) size = *count / families.size() + (i < *count % families.size() ? 1 : 0);
      if (size > 0) result.push_back({.operation = operation, .family = families[i], .end = size});
    }
  }
  return result;
}

std::uint64_t Plan::size() const {
  std::uint64_t sum = 0;
  for (const Segment& segment : segments()) sum += segment.end;
  return sum;
}

}  // namespace truevec::conformance
