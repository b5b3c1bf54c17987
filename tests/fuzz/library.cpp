// The library against the oracle: single and array forms, on every SIMD target.
// An input is a line with an operation and its frames, then the raw arguments of several calls,
// or the elements of one list.

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/columns.hpp"
#include "conformance/catalogue/frames.hpp"
#include "conformance/text/cases.hpp"
#include "fuzz/target.hpp"
#include "simd/dispatch.hpp"
#include "simd/kept_targets.hpp"

namespace truevec::fuzz {
namespace {

using namespace conformance;

// Enough for two of the widest blocks and a tail.
constexpr std::size_t kMostCalls = 35;

std::string raw_bytes(const Value& value) {
  std::string bytes;
  for (std::size_t i = 0; i < size_of(value.format); ++i)
    bytes += static_cast<char>(value.bits >> 8 * i);
  return bytes;
}

Value take_value(std::string_view& bytes, Format format) {
  Value value(format, 0);
  for (std::size_t i = 0; i < size_of(format); ++i)
    value.bits |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << 8 * i;
  bytes.remove_prefix(size_of(format));
  return value;
}

std::vector<Request> requests_in(std::string_view input) {
  const std::size_t line_end = input.find('\n');
  if (line_end == std::string_view::npos) return {};
  const std::vector<std::string_view> words = split_words(input.substr(0, line_end));
  const Operation* operation = words.empty() ? nullptr : find_operation(words[0]);
  if (operation == nullptr || words.size() != 1 + operation->frame_count) return {};
  const auto frames = words.size() > 1 ? parse_frames(std::span(words).subspan(1)) : nullptr;

  std::vector<Request> requests;
  std::string_view bytes = input.substr(line_end + 1);
  while (requests.size() < kMostCalls &&
         bytes.size() >= operation->argument_count * size_of(operation->argument_format)) {
    Request request{.operation = operation, .arguments = {}, .frames = frames};
    while (request.arguments.size() < operation->argument_count)
      request.arguments.push_back(take_value(bytes, operation->argument_format));
    requests.push_back(request);
  }
  if (!operation->takes_list) return requests;
  Request list{.operation = operation, .arguments = {}};
  for (const Request& element : requests)
    list.arguments.insert(list.arguments.end(), element.arguments.begin(), element.arguments.end());
  return {list};
}

void require_result(const Request& request, const Values& actual, const Values& expected,
                    std::string_view form, std::int64_t target) {
  if (actual == expected) return;
  require(false, "the {} form on {} gives {}, not {}", form, hwy::TargetName(target),
          format_values(actual, Notation::kBits), format_case(request, expected));
}

void require_array_results(std::span<const Request> requests, std::span<const Values> expected,
                           std::int64_t target) {
  Columns columns(requests);  // As many elements as there are, so that the tail runs too.
  require(requests[0].operation->array_form(columns.arrays()) == Status::ok, "arrays were refused");
  const std::vector<Values> in_lanes = answer_with_array_forms(requests);
  for (std::size_t i = 0; i < requests.size(); ++i) {
    const Request sharing = with_shared_arguments(requests[i], requests[0]);
    const bool is_same = sharing.arguments == requests[i].arguments;
    require_result(sharing, columns.result(i), is_same ? expected[i] : oracle_result(sharing),
                   "array", target);
    require_result(requests[i], in_lanes[i], expected[i], "array", target);
  }
}

bool try_calls(std::string_view input) {
  const auto requests = unless_refused([&] { return requests_in(input); });
  if (!requests || requests->empty()) return false;
  std::vector<Values> expected;
  for (const Request& request : *requests) expected.push_back(oracle_result(request));
  const Operation& operation = *requests->front().operation;
  static const std::vector<std::int64_t> kSimdTargets = hwy::SupportedAndGeneratedTargets();
  for (const std::int64_t target : kSimdTargets) {
    hwy::SetSupportedTargetsForTest(target);
    choose_calls();
    for (std::size_t i = 0; i < expected.size(); ++i)
      require_result((*requests)[i], operation.single_form((*requests)[i]), expected[i], "single",
                     target);
    if (operation.array_form) require_array_results(*requests, expected, target);
    if (operation.takes_list)
      require_result(requests->front(), operation.list_on_views(requests->front()), expected[0],
                     "array", target);
  }
  return true;
}

Texts call_seeds() {
  Texts seeds;
  for (const std::string& line : golden_lines()) {
    const Request request = parse_case(line).value().request;
    std::string seed = request.operation->name;
    seed += request.frames ? " " + request.frames->text() + "\n" : "\n";
    for (const Value& value : request.arguments) seed += raw_bytes(value);
    seeds.insert(seed);
  }
  return seeds;
}

// The numbers at which a fast path changes its mind.
Texts call_words() {
  Texts words;
  const auto add_limits = [&]<class Float>(Float one) {
    using Limits = std::numeric_limits<Float>;
    for (const Float size : {Float{0}, one, one / 2, one + Limits::epsilon(), Limits::epsilon() / 2,
                             Limits::denorm_min(), Limits::min(), Limits::max(), Limits::infinity(),
                             Limits::quiet_NaN(), Limits::signaling_NaN()})
      words.insert({raw_bytes(Value(size)), raw_bytes(Value(-size))});
  };
  add_limits(1.0f);
  add_limits(1.0);
  return words;
}

}  // namespace

const Target kLibrary{"library", try_calls, call_seeds, call_words};

}  // namespace truevec::fuzz
