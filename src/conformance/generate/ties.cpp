#include "conformance/generate/ties.hpp"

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
  return aim;
}

// Takes an exact tie a hair to one side, further down than any estimate looks.
void nudge(Request& request, Random& random) {
  Value& argument = request.arguments[any_below(request.arguments.size(), random)];
  const int precision = precision_of(argument.format);
  if (argument.to_double() == 0)
    set(argument, random.signed_magnitude(-4 * precision, -2 * precision));
}

enum class Way { kSteer, kSteerFromWhole, kStretch, kSink };

std::optional<Aim> try_way(const Operation& operation, Way way, Random& random) {
  const Aim start =
      draw_start(operation, way == Way::kSteer ? Start::kFullBits : Start::kSmallWhole, random);
  if (way == Way::kSink) return sink(start, random);
  std::optional<Aim> tie = way == Way::kStretch ? stretch(start, random) : steer(start, random);
  if (!tie) return std::nullopt;
  if (way != Way::kSteer && random.one_in(2)) nudge(tie->request, random);
  return random.one_in(4) ? relocate(*tie, random).value_or(*tie) : tie;
}

// Not every way suits every operation: a product cannot be steered, and a cosine not stretched.
Request search(const Operation& operation, Random& random) {
  using enum Way;
  if (operation.result_format == Format::kTruth) {
    const Start start = random.one_in(3) ? Start::kSmallWhole : Start::kFullBits;
    return to_threshold(draw_start(operation, start, random).request, random);
  }
  constexpr int kTriesOfEachWay = 12;
  const Way first = random.pick({kSteer, kSteer, kSteer, kSteer, kSteerFromWhole, kSteerFromWhole,
                                 kStretch, kStretch, kStretch, kSink});
  for (const Way way : {first, kSteer, kStretch}) {
    for (int i = 0; i < kTriesOfEachWay; ++i) {
      if (const std::optional<Aim> tie = try_way(operation, way, random)) return tie->request;
    }
  }
  return draw_start(operation, Start::kFullBits, random).request;
}

}  // namespace
}  // namespace tie_search

Request tie_by_search(const Operation& operation, Random& random) {
  return tie_search::search(operation, random);
}

}  // namespace truevec::conformance
