// The options that choose cases, which `cases` and `check` share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "conformance/generate/plan.hpp"

namespace truevec::cli {

// As the user typed them.
struct Selection {
  std::vector<std::string> operations;
  std::vector<std::string> families;
  std::optional<std::string> count;
  std::optional<std::string> seed;
  std::optional<std::string> mesh;
  std::vector<std::string> frames;  // Empty, or FROM and TO.
};

conformance::Plan make_plan(const Selection& selection);

// For a report.
std::string describe(const Selection& selection, const conformance::Plan& plan);

}  // namespace truevec::cli
