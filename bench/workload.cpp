#include "workload.hpp"

#include <optional>

#include <benchmark/benchmark.h>

#include "conformance/generate/random.hpp"
#include "conformance/generate/request.hpp"

namespace truevec::bench {
namespace {

float smooth_coordinate(conformance::Random& random) {
  return static_cast<float>(random.uniform(-10, 10));
}

}  // namespace

std::vector<Request> smooth_requests(const Operation& operation, std::size_t count) {
  conformance::Random random(1, {}, 0);
  std::vector<Request> requests(count, {.operation = &operation, .arguments = {}});
  for (Request& request : requests) {
    const conformance::Format format = operation.argument_format;
    for (std::size_t i = 0; i < operation.argument_count; ++i)
      request.arguments.push_back(conformance::nearest_value(random.uniform(-10, 10), format));
    if (operation.parameters.back().shared)
      request.arguments.back() = conformance::nearest_value(0.37, format);
  }
  return requests;
}

std::vector<Request> family_requests(const Operation& operation, conformance::Family family,
                                     std::size_t count, const conformance::Material& material) {
  std::vector<Request> requests;
  for (std::size_t i = 0; i < count; ++i)
    requests.push_back(generate(operation, family, 1, i, material));
  return requests;
}

Workload::Workload(std::span<const Request> requests)
    : columns_(std::make_shared<conformance::Columns>(requests)),
      arrays_(columns_->arrays()),
      for_peers_{.scalar = static_cast<float>(requests[0].arguments.back().to_double()),

                 .factor = 0.01,
                 .out = arrays_.output.data(),
                 .count = requests.size()} {
  for (std::size_t i = 0; i < arrays_.inputs.size(); ++i)
    for_peers_.vectors.at(i) = arrays_.inputs[i].data();
  for (const Request& request : requests)
    scalars_->push_back(static_cast<float>(request.arguments.back().to_double()));
  arrays_.scalars = std::as_bytes(std::span(*scalars_));
  for_peers_.scalars = scalars_->data();
}

Timing Workload::time_array_form(const Timing& name) const {
  return timed(name, for_peers_.count, [*this] {
    benchmark::DoNotOptimize(arrays_.shared->operation->array_form(arrays_));
  });
}

Timing Workload::time_calls(const Timing& name) const {
  return timed(name, for_peers_.count,
               [*this] { arrays_.shared->operation->single_form_on_each(arrays_); });
}

Timing Workload::time_peer(const Timing& name, void (*loop)(const PeerArrays&)) const {
  return timed(name, for_peers_.count, [*this, loop] { loop(for_peers_); });
}

Timing time_array_form_later(const Timing& name, std::size_t count,
                             std::function<std::vector<Request>()> requests) {
  const auto work = std::make_shared<std::optional<Workload>>();
  return timed(name, count, [work, requests = std::move(requests)] {
    const conformance::Arrays& arrays = (*work ? **work : work->emplace(requests())).arrays();
    benchmark::DoNotOptimize(arrays.shared->operation->array_form(arrays));
  });
}

LargeArrays& LargeArrays::get() {
  static LargeArrays arrays = [] {
    conformance::Random random(1, {}, 0);
    const auto smooth = [&] {
      std::vector<Vec3f> vectors(kInMemory);
      for (Vec3f& v : vectors)
        v = {smooth_coordinate(random), smooth_coordinate(random), smooth_coordinate(random)};
      return vectors;
    };
    return LargeArrays{smooth(), smooth(), std::vector<Vec3f>(kInMemory)};
  }();
  return arrays;
}

}  // namespace truevec::bench
