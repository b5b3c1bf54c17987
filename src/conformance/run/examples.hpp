// Makes a report's examples easy to read, by asking the subject about simpler ones.
#pragma once

#include "conformance/run/check.hpp"

namespace truevec::conformance {

struct Shrinkable {
  Example* example = nullptr;
  // Whether a simpler case shows the same thing. If the example has a partner, so does that case.
  std::function<bool(const Example&, const Verdict&)> is_alike;
  std::size_t tries_per_round = 0;
  unsigned rounds = 0;
  std::optional<Hazard> hazard{};  // If it names a cause, the subject must bear that out too.
};

// Replaces each example with the simplest that it finds. A round starts the subject once for all.
void shrink_examples(const std::vector<Shrinkable>& examples, const Subject& subject,
                     const CheckSettings& settings);

}  // namespace truevec::conformance
