#include "conformance/text/line_reader.hpp"

#include <cerrno>
#include <iostream>
#include <system_error>

#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr int kEnd = std::char_traits<char>::eof();
constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";

}  // namespace

LineReader::LineReader(const std::string& path) : name_(printable(path)) {
  if (path == "-") {
    name_ = "<stdin>";
    source_ = std::cin.rdbuf();
  } else if (file_.open(path, std::ios::in | std::ios::binary) == nullptr) {
    throw Error("{}: cannot open it: {}", name_, std::generic_category().message(errno));
  }
}

std::string LineReader::place() const { return fmt::format("{}:{}", name_, line_number_); }

bool LineReader::is_drained() const {
  // What is left may be only the line feed of a CRLF, which is two bytes in UTF-16.
  return source_->in_avail() <= (after_carriage_return_ ? 2 : 0);
}

int LineReader::read_first_character() {
  encoding_ = Encoding::kBytes;
  const int first = source_->sbumpc();
  if (first != 0xff && first != 0xfe) return first;
  if (source_->sgetc() != (first == 0xff ? 0xfe : 0xff)) return first;
  encoding_ = first == 0xff ? Encoding::kUtf16Little : Encoding::kUtf16Big;
  source_->sbumpc();
  return read_character();
}

int LineReader::read_character() {
  if (encoding_ == Encoding::kBytes) return source_->sbumpc();
  if (encoding_ == Encoding::kUnknown) return read_first_character();
  const int first = source_->sbumpc();
  if (first == kEnd) return kEnd;
  const int second = source_->sbumpc();
  if (second == kEnd) throw Error("the file ends in the middle of a UTF-16 character");
  const int unit =
      encoding_ == Encoding::kUtf16Little ? second * 256 + first : first * 256 + second;
  return unit < 0x80 ? unit : '?';  // Only comments and ignored names may hold other characters.
}

bool LineReader::read_line() try {
  ++line_number_;
  line_.clear();
  int character = read_character();
  if (character == '\n' && after_carriage_return_) character = read_character();
  if (character == kEnd) return false;
  for (; character != kEnd && character != '\n' && character != '\r';
       character = read_character()) {
    if (character == 0)
      throw Error("a zero byte: this is not text, or is UTF-16 without its byte order mark");
    if (line_.size() == kLongestLine) throw Error("the line is longer than {} bytes", kLongestLine);
    line_ += static_cast<char>(character);
  }
  after_carriage_return_ = character == '\r';
  if (line_.starts_with(kUtf8Mark)) line_.erase(0, kUtf8Mark.size());  // Joined files have many.
  return true;
} catch (const std::ios_base::failure& failure) {
  throw Error("cannot read it: {}", failure.code().message());
}

}  // namespace truevec::conformance
