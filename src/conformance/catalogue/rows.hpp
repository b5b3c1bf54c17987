#pragma once

#include <vector>

#include "conformance/catalogue/operation.hpp"

namespace truevec::conformance {

std::vector<Operation> vector_rows();

}  // namespace truevec::conformance
