// The golden files, read without the command's parser, which needs Boost and fmt.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace truevec::matrix {

// Numbers as they lie in memory. They never pass through a float, so no flag or mode can alter one.
using Bytes = std::vector<std::byte>;

struct Case {
  std::string line;
  std::vector<std::string> frames;
  Bytes arguments, result;
};

// By the operation's name, with its marks: convert_box:f64.
using Cases = std::map<std::string, std::vector<Case>>;

// Throws std::runtime_error if the file cannot be read, is malformed or has no case.
void read_cases(const std::string& path, Cases& cases);

// Makes each result a Sign. The file has it as the number -1, 0, 1 or NaN.
void store_as_signs(std::span<Case> cases);

// In words of 32 bits, in the order of memory.
std::string to_hex(std::span<const std::byte> bytes);

}  // namespace truevec::matrix
