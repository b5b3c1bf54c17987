#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/columns.hpp"
#include "conformance/text/cases.hpp"
#include "conformance/text/line_reader.hpp"
#include "conformance/text/warnings.hpp"

namespace truevec::cli {
namespace {

using conformance::Request;

// Collects requests, so that the array forms get more than one at a time.
class Evaluator {
 public:
  explicit Evaluator(const EvalOptions& options) : options_(options) {}

  void add(const Request& request) {
    constexpr std::size_t kMostPending = 1024;
    pending_.push_back(request);
    if (!options_.array || request.operation->takes_list || pending_.size() == kMostPending)
      answer_pending();
  }

  void add_line(std::string_view line) {
    const std::string_view name = conformance::name_in(line);
    if (name == "describe")
      return reply(fmt::format("truevec {}, {} forms", TRUEVEC_VERSION,
                               options_.array ? "array" : "single"));
    if (options_.bits && !name.empty() && conformance::find_operation(name) == nullptr)
      return reply("unsupported");
    if (const auto parsed = conformance::parse_case(line)) add(parsed->request);
  }

  void answer_pending() {
    const auto notation =
        options_.bits ? conformance::Notation::kBits : conformance::Notation::kDecimal;
    if (options_.array) {
      for (const conformance::Values& result : answer_with_array_forms(pending_))
        print_line(format_values(result, notation));
    } else {
      for (const Request& request : pending_)
        print_line(format_values(request.operation->single_form(request), notation));
    }
    pending_.clear();
  }

 private:
  void reply(std::string_view text) {
    answer_pending();
    print_line(text);
  }

  const EvalOptions& options_;
  std::vector<Request> pending_;
};

void evaluate_standard_input(Evaluator& evaluator) {
  conformance::LineReader reader("-");
  try {
    while (reader.parse_line([&](std::string_view line) { evaluator.add_line(line); })) {
      if (!reader.is_drained()) continue;
      evaluator.answer_pending();  // Whoever is writing may be waiting for the answers.
      flush_output();
    }
  } catch (const conformance::Error&) {
    evaluator.answer_pending();  // The lines before a bad one keep their answers.
    throw;
  }
}

}  // namespace

ExitStatus run_eval(const EvalOptions& options) {
  const conformance::WarningHandler handler(conformance::print_warning);
  Evaluator evaluator(options);
  const std::string request = fmt::format("{}", fmt::join(options.request, " "));
  if (options.request.empty()) {
    evaluate_standard_input(evaluator);
  } else if (request == "describe") {
    evaluator.add_line(request);
  } else if (const auto parsed = conformance::parse_case(request)) {
    evaluator.add(parsed->request);
  } else {
    throw conformance::Error("the request is empty");
  }
  evaluator.answer_pending();
  return kPassed;
}

}  // namespace truevec::cli
