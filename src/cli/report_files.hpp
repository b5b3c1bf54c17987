// The files of --json, --junit and --html. However a run ends, none may say that it passed unless
// it did: a CI server reads what it finds, even if the last run left it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/words.hpp"

namespace truevec::conformance {
struct Report;
}

namespace truevec::cli {

struct ReportOptions {
  std::optional<std::string> json, junit, html;
  std::optional<std::string> junit_name;
};

class ReportFiles {
 public:
  // Finds them in a command line that may not parse.
  explicit ReportFiles(const Words& words);

  // Once the files are known to be fit for writing. They say that the run has not finished, which
  // stays true if it is killed.
  void begin(const ReportOptions& options, const std::string& subject_label);

  // Prints the table too. A signal can no longer stop the run once a file has its verdict.
  void publish(const conformance::Report& report) const;

  // Puts the cause in place of each earlier report, and warns of one that must stay.
  void withdraw(std::string_view cause) const;

 private:
  struct File {
    std::string option, path;
  };

  void write(const File& file, const conformance::Report& report) const;
  [[nodiscard]] bool takes_errors(const File& file) const;

  std::vector<File> files_;
  std::string junit_name_ = "truevec";
  bool has_begun_ = false;
};

}  // namespace truevec::cli
