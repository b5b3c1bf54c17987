#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "conformance/run/batches.hpp"

namespace truevec::conformance {

// What gives the answers: a program that can be asked anything, or a result file.
struct Subject {
  [[nodiscard]] std::vector<Answer> answers_to(const Batch& batch) const {
    return ask ? ask(batch.requests) : batch.recorded.at(result_file);
  }

  std::function<std::vector<Answer>(std::span<const Request>)>
      ask;                      // From several threads at once.
  std::size_t result_file = 0;  // Which of a batch's recorded answers are its, without `ask`.
  std::string name{};
  std::vector<std::string> command{};  // That starts it, if it is a program.
};

}  // namespace truevec::conformance
