// A formula's nodes as a list, so that any depth can be walked without recursion.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "oracle/node.hpp"

namespace truevec::oracle {

struct Entry {
  const Node* node;
  // Earlier entries. A node with one operand has it twice, and a leaf has none.
  std::array<std::size_t, 2> operands{};
  std::size_t last_use = 0;
};

// Operands come before their uses, and the top is last. Nodes that spell the same formula share
// one entry.
using Schedule = std::vector<Entry>;
Schedule schedule_of(const Branch& top);

}  // namespace truevec::oracle
