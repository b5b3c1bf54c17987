#include "conformance/text/line_reader.hpp"

#include <array>
#include <cerrno>
#include <iostream>
#include <system_error>

#include <boost/endian/conversion.hpp>
#include <boost/nowide/utf/convert.hpp>

#include "conformance/text/cases.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr int kEnd = std::char_traits<char>::eof();
constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";
constexpr char kControlZ = '\x1a';  // DOS tools end a text with it.

// The line has been read into one of the two.
std::string as_utf8(std::string bytes, const std::u16string& utf16) {
  // A broken character becomes U+FFFD, which spoils a number but not a comment.
  bytes += boost::nowide::utf::convert_string<char>(utf16.data(), utf16.data() + utf16.size());
  if (bytes.starts_with(kUtf8Mark)) bytes.erase(0, kUtf8Mark.size());  // Joined files have many.
  return bytes;
}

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

void LineReader::show_warning(std::string_view cause) {
  constexpr std::size_t kMostShown = 10;
  if (warning_count_ < kMostShown) print_warning(fmt::format("{}: {}", place(), cause));
  if (warning_count_ == kMostShown)
    print_warning(fmt::format("{}: this and later warnings are not shown", place()));
  ++warning_count_;
}

int LineReader::read_first_code_unit() {
  encoding_ = Encoding::kBytes;
  const int first = source_->sbumpc();
  if (first != 0xff && first != 0xfe) return first;
  if (source_->sgetc() != (first == 0xff ? 0xfe : 0xff)) return first;
  encoding_ = first == 0xff ? Encoding::kUtf16Little : Encoding::kUtf16Big;
  source_->sbumpc();
  return read_code_unit();
}

int LineReader::read_code_unit() {
  if (encoding_ == Encoding::kBytes) return source_->sbumpc();
  if (encoding_ == Encoding::kUnknown) return read_first_code_unit();
  const int first = source_->sbumpc();
  if (first == kEnd) return kEnd;
  const int second = source_->sbumpc();
  if (second == kEnd && first == kControlZ) return kEnd;
  if (second == kEnd) throw Error("the file ends in the middle of a UTF-16 character");
  const std::array bytes{static_cast<unsigned char>(first), static_cast<unsigned char>(second)};
  return encoding_ == Encoding::kUtf16Little ? boost::endian::load_little_u16(bytes.data())
                                             : boost::endian::load_big_u16(bytes.data());
}

bool LineReader::read_line() try {
  ++line_number_;
  line_.clear();
  std::u16string utf16;
  int unit = read_code_unit();
  if (unit == '\n' && after_carriage_return_) unit = read_code_unit();
  if (unit == kEnd) return false;
  for (; unit != kEnd && unit != '\n' && unit != '\r'; unit = read_code_unit()) {
    if (unit == 0)
      throw Error("a zero byte: this is not text, or is UTF-16 without its byte order mark");
    const std::size_t size = line_.size() + utf16.size();
    if (size == kLongestList || (size == kLongestLine && !starts_a_list(as_utf8(line_, utf16))))
      throw Error("the line is longer than {} bytes", size);
    if (encoding_ == Encoding::kBytes) {
      line_ += static_cast<char>(unit);
    } else {
      utf16 += static_cast<char16_t>(unit);
    }
  }
  after_carriage_return_ = unit == '\r';
  line_ = as_utf8(std::move(line_), utf16);
  while (line_.ends_with(kControlZ)) line_.pop_back();
  return true;
} catch (const std::ios_base::failure& failure) {
  throw Error("cannot read it: {}", failure.code().message());
}

}  // namespace truevec::conformance
