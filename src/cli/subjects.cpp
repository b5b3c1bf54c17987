#include "cli/subjects.hpp"

#include <filesystem>

#include <fmt/ranges.h>

#include "conformance/run/adapter.hpp"
#include "conformance/text/names.hpp"

namespace truevec::cli {

conformance::Subject subject_of_command(const std::vector<std::string>& command,
                                        const RunOptions& options) {
  if (!(options.timeout_seconds > 0))
    throw conformance::Error("--timeout takes a positive number of seconds");
  const conformance::Adapter adapter{
      .command = command, .timeout = std::chrono::duration<double>(options.timeout_seconds)};
  const std::string description = adapter.describe();
  return {.ask =
              [adapter](std::span<const conformance::Request> requests) {
                return adapter.answer(requests);
              },
          .name = description.empty()
                      ? conformance::printable(fmt::format("{}", fmt::join(command, " ")))
                      : description,
          .command = command};
}

std::string label_of(const std::vector<std::string>& words) {
  std::vector<std::string> parts;
  for (const std::filesystem::path word : words) {
    const std::filesystem::path path =
        word.is_absolute() ? word.lexically_relative(std::filesystem::current_path())
                           : word.lexically_normal();
    const bool is_elsewhere = word.is_absolute() && *path.begin() == "..";
    parts.push_back(is_elsewhere ? path.filename() : path);
  }
  return conformance::printable(fmt::format("{}", fmt::join(parts, " ")));
}

conformance::Subject subject_of_results(const std::string& path, conformance::CaseFiles& files) {
  files.results.push_back(path);
  return {.ask = nullptr,
          .result_file = files.results.size() - 1,
          .name = conformance::printable(path)};
}

}  // namespace truevec::cli
