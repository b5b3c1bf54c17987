// The subcommands, after their options are parsed. Each throws an Error if it cannot do its job.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/report_files.hpp"
#include "cli/subjects.hpp"

namespace truevec::cli {

enum ExitStatus { kPassed = 0, kDidNotConform = 1, kCouldNotJudge = 2 };

struct EvalOptions {
  bool bits = false;
  bool array = false;
  std::vector<std::string> request;  // Empty to read standard input.
};
ExitStatus run_eval(const EvalOptions& options);

struct CasesOptions {
  Selection selection;
  std::optional<std::string> format;
  std::vector<std::string> profiles;
};
ExitStatus run_cases(const CasesOptions& options);

// With no token, lists the presets; with FROM and TO, explains that conversion.
ExitStatus run_frames(const std::vector<std::string>& tokens);

struct CheckOptions : RunOptions, ReportOptions {
  std::optional<std::string> adapter, results;
  std::vector<std::string> command;
  std::vector<std::string> profiles, fail_on;
  std::optional<std::string> baseline, tolerance;
  bool update_baseline = false, strict = false;
};
ExitStatus run_check(const CheckOptions& options, ReportFiles& reports);

struct DiffOptions : RunOptions {
  std::vector<std::string> operands;  // Adapters' names and result files.
  std::vector<std::vector<std::string>> commands;
};
ExitStatus run_diff(const DiffOptions& options);

}  // namespace truevec::cli
