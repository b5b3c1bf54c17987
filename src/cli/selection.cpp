#include "cli/selection.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/ranges.h>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/frames.hpp"
#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

using conformance::Error;
using conformance::Family;

std::uint64_t parse_whole_number(std::string_view option, std::string_view text,
                                 std::uint64_t least) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < least) {
    throw Error("{} takes a whole number from {} to 2^64 - 1, not {}", option, least,
                conformance::quote(text));
  }
  return number;
}

// In the catalogue's order, so that the order of the options changes nothing.
template <class T>
void sort_without_repeats(std::vector<T>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

std::vector<Family> choose_families(const Selection& selection, int suite) {
  std::vector<Family> families;
  for (const std::string& name : selection.families) {
    const int first = first_suite_of(families.emplace_back(conformance::family_named(name)));
    if (first > suite)
      throw Error("the family {} is not in suite {}; it came with suite {}", name, suite, first);
  }
  if (selection.mesh) {
    families.push_back(Family::kMesh);
  } else if (std::count(families.begin(), families.end(), Family::kMesh) > 0) {
    throw Error("the mesh family needs --mesh FILE.obj");
  }
  if (families.empty()) {
    std::ranges::copy_if(conformance::kGeneratedFamilies, std::back_inserter(families),
                         [&](Family family) { return first_suite_of(family) <= suite; });
  }
  sort_without_repeats(families);
  return families;
}

std::shared_ptr<const conformance::Frames> choose_frames(const std::vector<std::string>& tokens) {
  if (tokens.size() != 2 && tokens.size() != 4) throw Error("{}", kFramesUsage);
  auto frames =
      conformance::parse_frames(std::vector<std::string_view>(tokens.begin(), tokens.end()));
  if (tokens.size() == 4 &&
      std::ranges::count_if(frames->list(), &Frame::is_right_handed) % 2 != 0) {
    throw Error(
        "--frames: handedness changes between only one of the two pairs, so no rotation "
        "converts an attitude");
  }
  return frames;
}

}  // namespace

conformance::Plan make_plan(const Selection& selection, int default_suite) {
  conformance::Plan plan;
  plan.suite = selection.suite ? conformance::suite_numbered(*selection.suite) : default_suite;
  for (const std::string& name : selection.operations) {
    plan.operations.push_back(&conformance::operation_named(name));
    require_in_suite(*plan.operations.back(), plan.suite);
  }
  if (plan.operations.empty()) {
    for (const conformance::Operation& operation : conformance::catalogue())
      plan.operations.push_back(&operation);
  }
  sort_without_repeats(plan.operations);
  if (!selection.frames.empty()) {
    plan.frames = choose_frames(selection.frames);
    if (selection.operations.empty()) {
      std::erase_if(plan.operations, [&](const auto* operation) {
        return operation->frame_count == 0 || operation->frame_count > selection.frames.size();
      });
    }
  }
  plan.families = choose_families(selection, plan.suite);
  if (selection.count) plan.count = parse_whole_number("--count", *selection.count, 1);
  if (selection.seed) plan.seed = parse_whole_number("--seed", *selection.seed, 0);
  if (selection.mesh) plan.mesh = conformance::read_mesh(*selection.mesh);
  return plan;
}

std::string describe(const Selection& selection, const conformance::Plan& plan) {
  std::vector<std::string> families;
  for (const Family family : plan.families) families.emplace_back(name_of(family));
  if (plan.mesh && selection.mesh) {
    families.back() = fmt::format("{} ({})", conformance::printable(*selection.mesh),
                                  conformance::count_of(plan.mesh->triangles.size(), "triangle"));
  }
  return fmt::format("{}{}{}; seed {}, suite {}", fmt::join(families, ", "),
                     plan.frames ? "; frames " + plan.frames->text() : "",
                     plan.count ? fmt::format("; count {}", *plan.count) : "", plan.seed,
                     plan.suite);
}

}  // namespace truevec::cli
