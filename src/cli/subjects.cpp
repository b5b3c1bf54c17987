#include "cli/subjects.hpp"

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
                      : description};
}

conformance::Subject subject_of_results(const std::string& path, conformance::CaseFiles& files) {
  files.results.push_back(path);
  return {.ask = nullptr,
          .result_file = files.results.size() - 1,
          .name = conformance::printable(path)};
}

}  // namespace truevec::cli
