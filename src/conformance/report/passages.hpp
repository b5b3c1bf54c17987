// What is wrong with one operation, in words and examples that every report shares.
#pragma once

#include <string>
#include <vector>

#include "conformance/report/report.hpp"

namespace truevec::conformance {

struct Passage {
  std::string sentence;
  // Lines to be shown as they are, since they are pasted into a shell or a baseline.
  std::string listing{};
};

// Its problems, then the inputs that show them with the newest first, then the waivers they need.
std::vector<Passage> passages_of(const OperationReport& row);

// Just the sentences that the gate wrote.
std::vector<Passage> decisions_on(const OperationReport& row);

Passage passage_on(Hazard hazard, const OperationReport& row);

// The command for the right answer, both answers, the error, and the command for the adapter's.
std::string listing_of(const Example& example, const OperationReport& row);

// Such as "length 0 0 2e+19  gives inf, not 2e+19". With a partner it has a line for each.
std::string brief_listing_of(const Example& example);

std::string as_text(const std::vector<Passage>& passages);

// For a row of a table: the frames and numbers of an input that it fails on, or nothing.
std::string failing_input(const OperationReport& row);

}  // namespace truevec::conformance
