// The arrays that truevec and its peers are timed on.
#pragma once

#include <memory>
#include <vector>

#include "conformance/catalogue/columns.hpp"
#include "conformance/generate/families.hpp"
#include "peers/peers.hpp"
#include "table.hpp"

namespace truevec::bench {

using conformance::Operation;
using conformance::Request;

inline constexpr std::size_t kInCache = 1024, kInMemory = 16'000'000;

// Coordinates that are uniform in [-10, 10], and a scalar with no short form.
std::vector<Request> smooth_requests(const Operation& operation, std::size_t count);

std::vector<Request> family_requests(const Operation& operation, conformance::Family family,
                                     std::size_t count, const conformance::Material& material = {});

// The requests as arrays. The first supplies the frames, and the scalar of an array form.
class Workload {
 public:
  explicit Workload(std::span<const Request> requests);

  [[nodiscard]] Timing time_array_form(const Timing& name) const;
  [[nodiscard]] Timing time_calls(const Timing& name) const;
  [[nodiscard]] Timing time_peer(const Timing& name, void (*loop)(const PeerArrays&)) const;

  [[nodiscard]] const conformance::Arrays& arrays() const { return arrays_; }
  [[nodiscard]] PeerArrays& for_peers() { return for_peers_; }

 private:
  std::shared_ptr<conformance::Columns> columns_;
  std::shared_ptr<std::vector<float>> scalars_ = std::make_shared<std::vector<float>>();
  conformance::Arrays arrays_;
  PeerArrays for_peers_;
};

// Makes the requests only if a filter leaves this timing in.
Timing time_array_form_later(const Timing& name, std::size_t count,
                             std::function<std::vector<Request>()> requests);

// Two arrays of smooth vectors and room for a result, far more than any cache holds.
struct LargeArrays {
  static LargeArrays& get();  // Makes them when they are first needed.

  std::vector<Vec3f> a, b, out;
};

}  // namespace truevec::bench
