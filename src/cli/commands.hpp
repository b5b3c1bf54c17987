// The subcommands, after their options are parsed. Each throws an Error if it cannot do its job.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/selection.hpp"

namespace truevec::cli {

enum ExitStatus { kPassed = 0, kDidNotConform = 1, kCouldNotJudge = 2 };

struct EvalOptions {
  bool bits = false;
  bool array = false;
  std::vector<std::string> request;  // Empty to read standard input.
};
ExitStatus run_eval(const EvalOptions& options);

ExitStatus run_cases(const Selection& selection);

// With no token, lists the presets; with FROM and TO, explains that conversion.
ExitStatus run_frames(const std::vector<std::string>& tokens);

struct CheckOptions {
  std::optional<std::string> adapter;
  std::vector<std::string> command;
  std::string profile = "textbook";
  std::optional<std::string> cases;
  Selection selection;
  double timeout_seconds = 20;
  unsigned jobs = 1;
};
ExitStatus run_check(const CheckOptions& options);

}  // namespace truevec::cli
