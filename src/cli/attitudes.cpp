#include "cli/attitudes.hpp"

#include "cli/output.hpp"
#include "conformance/catalogue/catalogue.hpp"
#include "conformance/error.hpp"
#include "conformance/run/check.hpp"

namespace truevec::cli {
namespace {

constexpr std::string_view kFourFrames = "--frames FROM TO BODY_FROM BODY_TO";

bool leaves_out_attitudes(const Selection& selection) {
  return selection.frames.size() == 2 && selection.operations.empty();
}

bool may_convert_attitudes(const Selection& selection, const conformance::Subject& subject) try {
  Selection attitudes;
  attitudes.frames = selection.frames;
  for (const conformance::Operation& operation : conformance::catalogue()) {
    if (draws_bodies(selection, operation)) attitudes.operations.push_back(operation.name);
  }
  conformance::Plan plan = make_plan(attitudes);
  drop_unsupported(plan, subject);
  return !plan.operations.empty();
} catch (const conformance::Error&) {
  return true;  // These requests are no part of the run, so a crash on them must not end it.
}

}  // namespace

std::optional<std::string> note_on_attitudes(const Selection& selection) {
  if (!leaves_out_attitudes(selection)) return std::nullopt;
  return fmt::format("Left out convert_attitude, which needs {}.", kFourFrames);
}

void warn_of_unchecked_attitudes(const Selection& selection, const conformance::Subject& subject) {
  if (leaves_out_attitudes(selection) && subject.ask && may_convert_attitudes(selection, subject)) {
    print_warning(fmt::format("this run does not check the convert_attitude of {}: that needs {}",
                              subject.name, kFourFrames));
  }
}

bool draws_bodies(const Selection& selection, const conformance::Operation& operation) {
  return !selection.frames.empty() && operation.frame_count > selection.frames.size();
}

std::string explain_drawn_bodies(const conformance::Operation& operation) {
  return fmt::format(
      "each case of {} has body frames of its own, which a converter for one set of frames cannot "
      "follow. Name them: {}",
      operation.name, kFourFrames);
}

}  // namespace truevec::cli
