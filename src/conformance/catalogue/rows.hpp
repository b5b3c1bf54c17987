#pragma once

#include <vector>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

std::vector<Operation> vector_rows();
std::vector<Operation> list_rows();
std::vector<Operation> conversion_rows();

// Fills in what follows from a vector operation's name, shapes and format.
void complete_vector_row(Operation& row, const char* stem);

}  // namespace truevec::conformance
