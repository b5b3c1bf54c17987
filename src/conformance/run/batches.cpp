#include "conformance/run/batches.hpp"

#include <algorithm>

#include "conformance/text/cases.hpp"

namespace truevec::conformance {
namespace {

void check_listed_result(const Case& listed) {
  if (!listed.result) return;
  const Values right = oracle_result(listed.request);
  if (!std::equal(right.begin(), right.end(), listed.result->begin(), is_same_or_both_nan)) {
    throw Error("the listed result is wrong: it should be {} ({})",
                format_values(right, Notation::kBits), format_values(right, Notation::kDecimal));
  }
}

std::vector<Request> generate_all(const Plan& plan, const std::vector<Plan::Segment>& segments) {
  std::vector<Request> requests;
  for (const Plan::Segment& segment : segments) {
    for (std::uint64_t i = segment.begin; i < segment.end; ++i)
      requests.push_back(plan.request(segment, i));
  }
  return requests;
}

}  // namespace

BatchSource batches_of(const Plan& plan) {
  return [&plan, segments = plan.segments(), next = std::size_t{0}]() mutable -> Batch {
    std::vector<Plan::Segment> parts;
    for (std::uint64_t room = kBatchSize; room > 0 && next < segments.size();) {
      Plan::Segment& rest = segments[next];
      Plan::Segment& part = parts.emplace_back(rest);
      part.end = rest.begin += std::min(room, rest.end - rest.begin);
      room -= part.end - part.begin;
      if (rest.begin == rest.end) ++next;
    }
    if (parts.empty()) return nullptr;
    return [&plan, parts] { return generate_all(plan, parts); };
  };
}

BatchSource batches_of(LineReader& cases, std::vector<const Operation*> operations) {
  return [&cases, operations = std::move(operations)]() -> Batch {
    std::vector<Request> requests;
    const auto parse = [&](std::string_view line) {
      const std::optional<Case> parsed = parse_case(line);
      if (!parsed ||
          std::count(operations.begin(), operations.end(), parsed->request.operation) == 0)
        return;
      check_listed_result(*parsed);
      requests.push_back(parsed->request);
    };
    while (requests.size() < kBatchSize && cases.parse_line(parse)) {
    }
    if (requests.empty()) return nullptr;
    return [requests = std::move(requests)]() mutable { return std::move(requests); };
  };
}

}  // namespace truevec::conformance
