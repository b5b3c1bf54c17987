#pragma once

#include <vector>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

std::vector<Operation> vector_rows();
std::vector<Operation> conversion_rows();

}  // namespace truevec::conformance
