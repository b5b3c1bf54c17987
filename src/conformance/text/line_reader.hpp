// Reads text as people save it: with any line ending, a byte order mark, or as UTF-16.
#pragma once

#include <cstddef>
#include <fstream>
#include <string>
#include <string_view>

#include "conformance/error.hpp"
#include "conformance/text/values.hpp"
#include "conformance/text/warnings.hpp"

namespace truevec::conformance {

class LineReader {
 public:
  static constexpr std::size_t kLongestLine = 65536;
  // The most vectors that a case may list fit, as doubles with every digit.
  static constexpr std::size_t kLongestList = 8 << 20;

  // The path "-" is standard input.
  explicit LineReader(const std::string& path);

  // Hands the next line to `parse`, and puts the file and line before any Error that it throws or
  // warning that it gives. False at the end of the text.
  template <class Parse>
  bool parse_line(Parse parse) {
    try {
      if (!read_line()) return false;
      const WarningHandler handler([this](std::string_view cause) { show_warning(cause); });
      warn_of_error_cell(line_);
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
  int read_code_unit();
  int read_first_code_unit();
  void show_warning(std::string_view cause);

  std::string name_;
  std::filebuf file_;
  std::streambuf* source_ = &file_;
  Encoding encoding_ = Encoding::kUnknown;
  bool after_carriage_return_ = false;
  std::string line_;
  std::size_t line_number_ = 0;
  std::size_t warning_count_ = 0;
};

}  // namespace truevec::conformance
