#include "conformance/generate/plan.hpp"

namespace truevec::conformance {

std::vector<Plan::Segment> Plan::segments() const {
  std::vector<Segment> result;
  for (const Operation* operation : operations) {
    for (std::size_t i = 0; i < families.size(); ++i) {
      std::uint64_t size =
          families[i] == Family::kMesh && mesh ? mesh->triangles.size() : kDefaultPerFamily;
      if (count) size = *count / families.size() + (i < *count % families.size() ? 1 : 0);
      if (size > 0) result.push_back({.operation = operation, .family = families[i], .end = size});
    }
  }
  return result;
}

}  // namespace truevec::conformance
