// The options that say where cases and answers come from, which `check` and `diff` share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/selection.hpp"
#include "conformance/run/subject.hpp"

namespace truevec::cli {

struct RunOptions {
  Selection selection;
  std::optional<std::string> cases;
  double timeout_seconds = 20;
  unsigned jobs = conformance::default_thread_count();
};

conformance::Subject subject_of_command(const std::vector<std::string>& command,
                                        const RunOptions& options);

// A name for the subject that these words give, which an upgrade or another checkout does not
// change.
std::string label_of(const std::vector<std::string>& words);

// Adds the file to `files`.
conformance::Subject subject_of_results(const std::string& path, conformance::CaseFiles& files);

}  // namespace truevec::cli
