#include "conformance/judge/tally.hpp"

namespace truevec::conformance {
namespace {

bool displaces(double error, std::uint64_t position, const std::optional<Example>& kept) {
  return !kept || error > kept->error || (error == kept->error && position < kept->position);
}

void keep_worse(std::optional<Example>& kept, const std::optional<Example>& other) {
  if (other && displaces(other->error, other->position, kept)) kept = other;
}

}  // namespace

void Tally::add(const Request& request, const Answer& answer, const Verdict& verdict,
                std::uint64_t position) {
  const auto offer_to = [&](std::optional<Example>& kept) {
    if (displaces(verdict.error, position, kept)) kept = {request, answer, verdict.error, position};
  };
  switch (verdict.kind) {
    case Verdict::Kind::kUnsupported:
      ++unsupported;
      return offer_to(first_unsupported);
    case Verdict::Kind::kOutsideDomain:
      ++outside_domain;
      return;
    case Verdict::Kind::kFailed:
      ++failed;
      offer_to(worst_failure);
      [[fallthrough]];
    case Verdict::Kind::kPassed:
      ++judged;
      if (verdict.correctly_rounded) ++correctly_rounded;
      offer_to(worst);
  }
}

void Tally::merge(const Tally& other) {
  judged += other.judged;
  failed += other.failed;
  correctly_rounded += other.correctly_rounded;
  outside_domain += other.outside_domain;
  unsupported += other.unsupported;
  keep_worse(worst, other.worst);
  keep_worse(worst_failure, other.worst_failure);
  keep_worse(first_unsupported, other.first_unsupported);
}

}  // namespace truevec::conformance
