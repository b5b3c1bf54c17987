// The options that choose cases, which `cases` and `check` share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/generate/plan.hpp"

namespace truevec::cli {

inline constexpr std::string_view kFramesUsage =
    "--frames takes FROM and TO, and for an attitude BODY_FROM and BODY_TO too";

// As the user typed them.
struct Selection {
  std::vector<std::string> operations;
  std::vector<std::string> families;
  std::optional<std::string> suite;
  std::optional<std::string> count;
  std::optional<std::string> seed;
  std::optional<std::string> mesh;
  std::vector<std::string> frames;  // None, two or four.
};

// `default_suite` is for a selection that names none.
conformance::Plan make_plan(const Selection& selection,
                            int default_suite = conformance::kLatestSuite);

// For a report.
std::string describe(const Selection& selection, const conformance::Plan& plan);

}  // namespace truevec::cli
