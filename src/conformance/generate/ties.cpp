#include "conformance/generate/ties.hpp"

#include "conformance/generate/arguments.hpp"
#include "conformance/generate/tie_search.hpp"

namespace truevec::conformance {
namespace tie_search {
namespace {

enum class Start { kFullBits, kSmallWhole };

Aim draw_start(const Operation& operation, Start start, Random& random) {
  Aim aim{{.operation = &operation, .arguments = {}}, any_below(operation.result_count, random)};
  while (aim.request.arguments.size() < operation.argument_count) {
    double number = 0;
    if (start == Start::kFullBits) {
      number = random.signed_magnitude(-3, -1);
    } else if (!random.one_in(4)) {
      number = random.integer(-4, 4);
    }
    aim.request.arguments.push_back(nearest_value(number, operation.argument_format));
  }
  put_boxes_in_order(aim.request);
  return aim;
}

// Takes an exact tie a hair to one side, further down than any estimate looks.
void nudge(Request& request, Random& random) {
  for (Value& argument : request.arguments) {
    const int precision = precision_of(argument.format);
    if (argument.to_double() == 0 && !random.one_in(4))
      set(argument, random.signed_magnitude(-3 * precision, -2 * precision));
  }
}

enum class Way { kSteer, kSteerFromWhole, kStretch, kSink, kSolveQuotient };

std::optional<Aim> try_way(const Operation& operation, Way way, Random& random) {
  const Aim start =
      draw_start(operation, way == Way::kSteer ? Start::kFullBits : Start::kSmallWhole, random);
  if (way == Way::kSink) return sink(start, random);
  if (way == Way::kSolveQuotient) return solve_quotient(start, random);
  std::optional<Aim> tie = way == Way::kStretch ? stretch(start, random) : steer(start, random);
  if (!tie) return std::nullopt;
  if (way != Way::kSteer && !random.one_in(3)) nudge(tie->request, random);
  return random.one_in(4) ? relocate(*tie, random).value_or(*tie) : tie;
}

// Not every way suits every operation: a product cannot be steered, and a cosine not stretched.
std::optional<Request> find_midpoint(const Operation& operation, Random& random) {
  using enum Way;
  constexpr int kTriesOfEachWay = 24;
  const Way first = random.pick({kSteer, kSteer, kSteer, kSteer, kSteerFromWhole, kSteerFromWhole,
                                 kStretch, kStretch, kStretch, kSink});
  for (const Way way : {first, kSteer, kStretch, kSolveQuotient}) {
    for (int i = 0; i < kTriesOfEachWay; ++i) {
      if (const std::optional<Aim> tie = try_way(operation, way, random)) return tie->request;
    }
  }
  return std::nullopt;
}

// A small argument may not matter, and a zero vector has no threshold at all.
std::optional<Request> find_threshold(const Operation& operation, Random& random) {
  constexpr int kTriesOfEachDepth = 4;
  const int deepest = operation.argument_format == Format::kBinary32 ? 2 : 1;
  for (const int depth : {random.one_in(4) ? 0 : deepest, 0}) {
    for (int i = 0; i < kTriesOfEachDepth; ++i) {
      const Start start = random.one_in(3) ? Start::kSmallWhole : Start::kFullBits;
      if (auto found = to_threshold(draw_start(operation, start, random).request, depth, random))
        return found;
    }
  }
  return std::nullopt;
}

}  // namespace
}  // namespace tie_search

Request tie_by_search(const Operation& operation, Random& random) {
  using namespace tie_search;
  const std::optional<Request> found = operation.is_discrete() ? find_threshold(operation, random)
                                                               : find_midpoint(operation, random);
  return found ? *found : draw_start(operation, Start::kFullBits, random).request;
}

}  // namespace truevec::conformance
