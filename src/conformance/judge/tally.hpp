// The verdicts on one operation, added up. The order in which they arrive does not matter.
#pragma once

#include <cstdint>
#include <optional>

#include "conformance/judge/verdict.hpp"

namespace truevec::conformance {

struct Example {
  Request request;
  Answer answer;
  double error = 0;
  std::uint64_t position = 0;  // In the run. The earlier of two equal errors is kept.
};

struct Tally {
  void add(const Request& request, const Answer& answer, const Verdict& verdict,
           std::uint64_t position);
  void merge(const Tally& other);

  // An adapter that supports an operation must answer all of it, or it could skip the hard inputs.
  [[nodiscard]] bool skips_inputs() const { return unsupported > 0 && judged + outside_domain > 0; }
  [[nodiscard]] bool conforms() const { return failed == 0 && !skips_inputs(); }

  std::uint64_t judged = 0;  // Passed or failed.
  std::uint64_t failed = 0;
  std::uint64_t correctly_rounded = 0;
  std::uint64_t outside_domain = 0;
  std::uint64_t unsupported = 0;
  std::optional<Example> worst;  // Of those judged.
  std::optional<Example> worst_failure;
  std::optional<Example> first_unsupported;
};

}  // namespace truevec::conformance
