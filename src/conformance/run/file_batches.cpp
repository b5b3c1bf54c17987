// Batches from a case file, with the answers of any result files read in step with it.
#include <algorithm>
#include <list>

#include "conformance/run/batches.hpp"
#include "conformance/text/line_reader.hpp"

namespace truevec::conformance {
namespace {

void check_listed_result(const Case& listed) {
  if (!listed.result) return;
  const Values right = oracle_result(listed.request);
  if (!std::equal(right.begin(), right.end(), listed.result->begin(), is_same_or_both_nan)) {
    throw Error("the listed result is wrong: it should be {} ({})",
                format_values(right, Notation::kBits), format_values(right, Notation::kDecimal));
  }
}

// An answer may follow its request and an arrow.
Answer parse_recorded(std::string_view content, const Request& request) {
  const std::size_t arrow = content.find("->");
  if (arrow == std::string_view::npos) return parse_answer(content, *request.operation);
  const std::optional<Case> echoed = parse_case(content.substr(0, arrow));
  const std::string expected = format_request(request, Notation::kBits);
  if (echoed && format_request(echoed->request, Notation::kBits) != expected)
    throw Error("this answers another request than the next case, {}", expected);
  return parse_answer(content.substr(arrow + 2), *request.operation);
}

// Hands the next line that is not blank or a comment to `parse`. False at the end.
template <class Parse>
bool parse_content(LineReader& reader, Parse parse) {
  bool found = false;
  const auto parse_line = [&](std::string_view line) {
    found = !content_of(line).empty();
    if (found) parse(content_of(line));
  };
  while (!found && reader.parse_line(parse_line)) {
  }
  return found;
}

class FileBatches {
 public:
  FileBatches(const CaseFiles& files, std::vector<const Operation*> operations)
      : cases_(files.cases),
        checks_listed_(files.checks_listed_results),
        suite_(files.suite),
        operations_(std::move(operations)) {
    for (const std::string& path : files.results) results_.emplace_back(path);
  }

  Batch next() {
    Batch batch{.requests = {}, .recorded = std::vector<std::vector<Answer>>(results_.size())};
    // Long lists make a batch end early, so that it takes no more memory than any other.
    for (std::size_t numbers = 0; !has_ended_ && batch.requests.size() < kBatchSize &&
                                  numbers <= kBatchSize * kMostFixedNumbers;) {
      std::optional<Request> request;
      has_ended_ =
          !cases_.parse_line([&](std::string_view line) { request = parse_request(line); });
      if (has_ended_) refuse_spare_answers();
      if (request) add(*request, batch);
      if (request && is_wanted(*request)) numbers += request->arguments.size();
    }
    return batch;
  }

 private:
  [[nodiscard]] bool is_wanted(const Request& request) const {
    return std::count(operations_.begin(), operations_.end(), request.operation) > 0;
  }

  [[nodiscard]] std::optional<Request> parse_request(std::string_view line) const {
    const std::optional<Case> parsed =
        parse_case(checks_listed_ ? line : line.substr(0, line.find("->")));
    if (!parsed) return std::nullopt;
    if (is_wanted(parsed->request)) require_in_suite(*parsed->request.operation, suite_);
    check_listed_result(*parsed);
    return parsed->request;
  }

  void add(const Request& request, Batch& batch) {
    if (is_wanted(request)) batch.requests.push_back(request);
    auto answers = batch.recorded.begin();
    for (LineReader& reader : results_) {
      Answer answer;
      if (!parse_content(reader, [&](std::string_view content) {
            answer = parse_recorded(content, request);
          })) {
        throw Error("{}: it ends without an answer to {}", reader.name(), cases_.place());
      }
      if (is_wanted(request)) answers->push_back(answer);
      ++answers;
    }
  }

  void refuse_spare_answers() {
    for (LineReader& reader : results_) {
      parse_content(reader, [&](std::string_view /*content*/) {
        throw Error("there are more answers than cases in {}", cases_.name());
      });
    }
  }

  LineReader cases_;
  std::list<LineReader> results_;  // A reader cannot move.
  bool checks_listed_;
  int suite_;
  std::vector<const Operation*> operations_;
  bool has_ended_ = false;
};

}  // namespace

BatchSource batches_of(const CaseFiles& files, std::vector<const Operation*> operations) {
  return [reader = std::make_shared<FileBatches>(files, std::move(operations))]() -> BatchMaker {
    Batch batch = reader->next();
    if (batch.requests.empty()) return nullptr;
    return [batch = std::move(batch)]() mutable { return std::move(batch); };
  };
}

}  // namespace truevec::conformance
