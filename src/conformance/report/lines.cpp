#include "conformance/report/lines.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <boost/locale/utf.hpp>

#include "conformance/text/cases.hpp"

namespace truevec::conformance {
namespace {

constexpr std::string_view kCommandJoint = " \\\n    ";

// A wider gap, which parts two arguments, is the better place if there is one.
std::size_t place_to_break(std::string_view line, std::size_t room) {
  const std::size_t gap = line.rfind("  ", room);
  return gap != std::string_view::npos && gap > room / 2 ? gap : line.rfind(' ', room);
}

std::string folded(std::string_view line, std::string_view joint) {
  std::string result;
  for (std::size_t room = kReportWidth; line.size() > room; room = kReportWidth - 4) {
    const std::size_t space = place_to_break(line, room - 2);
    if (space == std::string_view::npos || trimmed(line.substr(0, space)).empty()) break;
    result.append(line.substr(0, line.find_last_not_of(' ', space) + 1)).append(joint);
    line = trimmed(line.substr(space));
  }
  return result.append(line);
}

// Takes the first character off the text, and returns it as it is written between single quotes.
// What a terminal or XML would not show as it is comes from printf, which cannot end in a newline.
std::string take_quoted_character(std::string_view& text) {
  const char* next = text.data();
  const auto code = boost::locale::utf::utf_traits<char>::decode(next, next + text.size());
  const bool is_shown = code == '\n' || (code >= ' ' && code < 0x7f) ||
                        (code >= 0xa0 && code <= 0x10ffff && code != 0xfffe && code != 0xffff);
  const std::string_view character =
      text.substr(0, is_shown ? static_cast<std::size_t>(next - text.data()) : 1);
  text.remove_prefix(character.size());
  if (code == '\'') return R"('\'')";
  return is_shown ? std::string(character)
                  : fmt::format(R"x('"$(printf '\{:03o}')"')x",
                                static_cast<unsigned char>(character.front()));
}

bool needs_quotes(std::string_view word) {
  return word.empty() || std::ranges::any_of(word, [&](char letter) {
           const bool is_alphanumeric = (letter >= 'a' && letter <= 'z') ||
                                        (letter >= 'A' && letter <= 'Z') ||
                                        (letter >= '0' && letter <= '9');
           if (letter == '=') return !word.starts_with('-');  // It could be an assignment.
           return !is_alphanumeric &&
                  std::string_view("+,-./:@_").find(letter) == std::string::npos;
         });
}

// One word for the shell. A long one goes on at the very start of the next line.
std::string shell_word(std::string_view word) {
  constexpr std::size_t kMostInLine = kReportWidth - 8;
  const std::string_view mark = needs_quotes(word) ? "'" : "";
  std::string text(mark);
  for (std::size_t in_line = 0; !word.empty();) {
    const std::string character = take_quoted_character(word);
    if (in_line + character.size() > kMostInLine) {
      text += fmt::format("{0}\\\n{0}", mark);
      in_line = 0;
    }
    text += character;
    in_line += character.size();
  }
  return text.append(mark);
}

void append_to_command(std::string& command, std::string_view word) {
  const std::size_t column = command.size() - (command.rfind('\n') + 1);
  command.append(column + word.size() + 3 <= kReportWidth ? " " : kCommandJoint).append(word);
}

}  // namespace

std::string wrapped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    result += folded(line, trimmed(line).starts_with("truevec eval ") ? kCommandJoint : "\n    ");
    result += '\n';
  }
  return result;
}

std::string adapter_replay(const Request& request, std::span<const std::string> adapter_command) {
  std::string command = "  echo";
  const std::string line = format_request(request, Notation::kBits);
  for (const std::string_view word : split_words(line))
    append_to_command(command, shell_word(word));
  append_to_command(command, "|");
  for (const std::string& word : adapter_command) append_to_command(command, shell_word(word));
  return command + '\n';
}

}  // namespace truevec::conformance
