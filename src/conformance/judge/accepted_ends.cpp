#include "conformance/judge/accepted_ends.hpp"

#include <numeric>

#include "conformance/generate/request.hpp"

namespace truevec::conformance {
namespace {

// Numbers the floats or doubles in order, from -1 for -0 and 0 for +0.
class Ranks {
 public:
  explicit Ranks(Format format)
      : format_(format), sign_(std::uint64_t{1} << (8 * size_of(format) - 1)) {}

  [[nodiscard]] std::int64_t of(const Value& value) const {
    const auto size = static_cast<std::int64_t>(value.bits % sign_);
    return value.bits < sign_ ? size : -1 - size;
  }

  [[nodiscard]] Value at(std::int64_t rank) const {
    return {format_, rank < 0 ? sign_ + static_cast<std::uint64_t>(-1 - rank)
                              : static_cast<std::uint64_t>(rank)};
  }

 private:
  Format format_;
  std::uint64_t sign_;
};

// What passes is a run of neighbours around the right answer, so bisection finds where it ends.
Value furthest_number(const Acceptance& acceptance, std::size_t index, int direction) {
  const Value& right = acceptance.expectation[index].rounded;
  const Ranks ranks(right.format);
  std::int64_t inside = ranks.of(right);
  std::int64_t outside = ranks.of(nearest_value(direction * HUGE_VAL, right.format)) + direction;
  while (inside + direction != outside) {
    const std::int64_t middle = std::midpoint(inside, outside);
    (acceptance.accepts(index, ranks.at(middle)) ? inside : outside) = middle;
  }
  return ranks.at(inside);
}

Value furthest_truth_or_sign(const Acceptance& acceptance, std::size_t index, int direction) {
  const Value& right = acceptance.expectation[index].rounded;
  for (const double number : {1.0, 0.0, -0.0, -1.0}) {
    const Value value = right.format == Format::kTruth
                            ? Value(direction * number > 0)
                            : nearest_value(direction * number, right.format);
    if (acceptance.accepts(index, value)) return value;
  }
  return right;
}

Value furthest_accepted(const Acceptance& acceptance, std::size_t index, int direction) {
  const Value& right = acceptance.expectation[index].rounded;
  if (std::isnan(right.to_double())) return right;
  return acceptance.is_discrete ? furthest_truth_or_sign(acceptance, index, direction)
                                : furthest_number(acceptance, index, direction);
}

}  // namespace

AcceptedEnds accepted_ends(const Acceptance& acceptance) {
  AcceptedEnds ends;
  for (std::size_t i = 0; i < acceptance.expectation.size(); ++i) {
    ends.low.push_back(furthest_accepted(acceptance, i, -1));
    ends.high.push_back(furthest_accepted(acceptance, i, 1));
  }
  return ends;
}

}  // namespace truevec::conformance
