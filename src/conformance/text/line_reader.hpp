// Reads text as people save it: with any line ending, a byte order mark, or as UTF-16.
#pragma once

#include <cstddef>
#include <fstream>
#include <string>
#include <string_view>

#include "conformance/error.hpp"

namespace truevec::conformance {

class LineReader {
 public:
  static constexpr std::size_t kLongestLine = 65536;

  // The path "-" is standard input.
  explicit LineReader(const std::string& path);

  // Hands the next line to `parse`, and puts the file and line before any Error that it throws.
  // False at the end of the text.
  template <class Parse>
  bool parse_line(Parse parse) {
    try {
      if (!read_line()) return false;
      parse(std::string_view(line_));
      return true;
    } catch (const Error& error) {
      throw Error("{}: {}", place(), error.what());
    }
  }

  // As FILE:LINE.
  [[nodiscard]] std::string place() const;
  [[nodiscard]] const std::string& name() const { return name_; }

  // Whether the next read may have to wait for whoever is writing.
  [[nodiscard]] bool is_drained() const;

 private:
  enum class Encoding { kUnknown, kBytes, kUtf16Little, kUtf16Big };

  bool read_line();
  int read_character();
  int read_first_character();

  std::string name_;
  std::filebuf file_;
  std::streambuf* source_ = &file_;
  Encoding encoding_ = Encoding::kUnknown;
  bool after_carriage_return_ = false;
  std::string line_;
  std::size_t line_number_ = 0;
};

}  // namespace truevec::conformance
