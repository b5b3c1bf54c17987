#include "cli/report_files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "conformance/report/report.hpp"
#include "conformance/text/names.hpp"

namespace truevec::cli {
namespace {

bool holds_a_report(const std::string& path) {
  constexpr std::streamsize kHeadBytes = 65536;
  std::error_code ignored;
  if (is_stream(path) || !std::filesystem::is_regular_file(path, ignored)) return false;
  std::string head(kHeadBytes, ' ');
  std::ifstream(path, std::ios::binary).read(head.data(), kHeadBytes);
  return conformance::starts_a_report(head);
}

conformance::Report report_of_error(std::string_view cause) {
  conformance::Report report;
  report.error = cause;
  return report;
}

}  // namespace

ReportFiles::ReportFiles(const Words& words) {
  const auto end = std::find(words.begin(), words.end(), "--");
  for (const std::string option : {"--json", "--junit", "--html"}) {
    for (auto word = words.begin(); word != end; ++word) {
      if (*word == option && word + 1 != end) files_.push_back({option, word[1]});
      if (word->starts_with(option + '='))
        files_.push_back({option, word->substr(option.size() + 1)});
    }
  }
}

void ReportFiles::begin(const ReportOptions& options, const std::string& subject_label) {
  files_.clear();
  if (options.json) files_.push_back({"--json", *options.json});
  if (options.junit) files_.push_back({"--junit", *options.junit});
  if (options.html) files_.push_back({"--html", *options.html});
  junit_name_ = options.junit_name.value_or(subject_label);
  has_begun_ = true;
  for (const File& file : files_) {
    if (takes_errors(file) && !is_stream(file.path))
      write(file, report_of_error("the run did not finish"));
  }
}

void ReportFiles::publish(const conformance::Report& report) const {
  const auto write_those = [&](Destination kind) {
    for (const File& file : files_) {
      if (destination_of(file.path) == kind) write(file, report);
    }
  };
  // A device can block for ever, so those come first. An open file cannot be replaced after a later
  // fault, so those come last.
  write_those(Destination::kDevice);
  write_those(Destination::kStandardOutput);
  print(format_table(report, wants_colour()));
  flush_output();
  hold_signals();
  write_those(Destination::kFile);
  write_those(Destination::kOpenFile);
}

void ReportFiles::withdraw(std::string_view cause) const {
  for (const File& file : files_) {
    try {
      if (takes_errors(file)) write(file, report_of_error(cause));
    } catch (const std::exception& error) {
      print_warning(fmt::format("a report is out of date: {}", error.what()));
    }
  }
}

void ReportFiles::write(const File& file, const conformance::Report& report) const {
  if (file.option == "--json") write_file(file.path, format_json(report));
  if (file.option == "--junit") write_file(file.path, format_junit(report, junit_name_));
  if (file.option == "--html") write_file(file.path, format_html(report));
}

// After bad usage the name may be an input's, so nothing but a report is replaced.
bool ReportFiles::takes_errors(const File& file) const {
  return (has_begun_ && file.option == "--junit") || holds_a_report(file.path);
}

}  // namespace truevec::cli
