#include "conformance/report/markup.hpp"

#include <fmt/format.h>
#include <boost/locale/utf.hpp>

namespace truevec::conformance {

std::string escape_markup(std::string_view text) {
  std::string result;
  for (const char *next = text.data(), *const end = next + text.size(); next != end;) {
    const char* const start = next;
    const auto code = boost::locale::utf::utf_traits<char>::decode(next, end);
    if (code > 0x10ffff) next = start + 1;  // Not UTF-8. What follows its first byte may be.
    if (code > 0x10ffff || code == 0xfffe || code == 0xffff ||
        (code < ' ' && code != '\n' && code != '\t')) {
      result += "&#xfffd;";
    } else if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'') {
      result += fmt::format("&#{};", code);
    } else {
      result.append(start, next);
    }
  }
  return result;
}

}  // namespace truevec::conformance
