// Case files: what is read can be written and read back, and the encoding changes nothing.
#include "conformance/text/cases.hpp"

#include <algorithm>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/frames.hpp"
#include "conformance/text/line_reader.hpp"
#include "fuzz/target.hpp"

namespace truevec::fuzz {
namespace {

using namespace conformance;

std::vector<std::string> lines_in(std::string_view bytes) {
  const StandardInput input(bytes);
  LineReader reader("-");
  std::vector<std::string> lines;
  while (reader.parse_line([&](std::string_view line) { lines.emplace_back(line); })) {
  }
  return lines;
}

std::string as_utf16(std::string_view ascii, bool little_endian) {
  std::string bytes = little_endian ? "\xff\xfe" : "\xfe\xff";
  for (const char letter : ascii)
    bytes += little_endian ? std::string{letter, '\0'} : std::string{'\0', letter};
  return bytes;
}

std::string written(const Case& parsed, Notation notation) {
  const std::string request = format_request(parsed.request, notation);
  return parsed.result ? request + " -> " + format_values(*parsed.result, notation) : request;
}

void require_case_reads_back(const Case& parsed) {
  const Request& request = parsed.request;
  const Operation& operation = *request.operation;
  const std::size_t count = request.arguments.size(), wanted = operation.argument_count;
  require((operation.takes_list ? count % wanted == 0 : count == wanted) &&
              (request.frames ? request.frames->list().size() : 0) == operation.frame_count &&
              (!parsed.result || parsed.result->size() == operation.result_count),
          "a case of {} has the wrong shape", operation.name);
  for (const Notation notation : {Notation::kBits, Notation::kDecimal}) {
    const std::string line = written(parsed, notation);
    const Case again = parse_case(line).value();
    require(again.request.operation == &operation && again.result == parsed.result &&
                again.request.arguments == request.arguments &&
                (!request.frames || again.request.frames->list() == request.frames->list()),
            "this reads back as another case: {}", line);
  }
}

bool try_case_line(std::string_view line) {
  const auto outcome = unless_refused([&] { return parse_case(line); });
  if (!outcome || !*outcome) return outcome.has_value();
  const Case& parsed = **outcome;
  require_case_reads_back(parsed);
  // `eval --bits` answers "unsupported" by this name, and result files are matched by it.
  require(find_operation(name_in(line)) == parsed.request.operation, "{} is not the name in {}",
          name_in(line), line);
  if (parsed.result) {
    const Answer answer = parse_answer(line.substr(line.find("->") + 2), *parsed.request.operation);
    require(answer.result == *parsed.result, "as an adapter's answer, the result differs: {}",
            line);
  }
  return true;
}

bool try_case_file(std::string_view input) {
  const auto lines = unless_refused([&] { return lines_in(input); });
  if (!lines) return false;
  const auto is_ascii = [](char letter) { return static_cast<unsigned char>(letter) < 0x80; };
  if (std::all_of(input.begin(), input.end(), is_ascii)) {
    require(lines_in(as_utf16(input, input.size() % 2 == 0)) == *lines,
            "as UTF-16, the file has other lines");
  }
  return std::all_of(lines->begin(), lines->end(), try_case_line);
}

Texts case_seeds() {
  Texts seeds;
  for (const std::string& line : golden_lines()) {
    seeds.insert(line);
    seeds.insert(written(parse_case(line).value(), Notation::kDecimal));
  }
  const std::string file = fmt::format("{}\r\n\r\n{} # A\r\n", kCaseFileHeader, *seeds.begin());
  seeds.insert({file, "\xef\xbb\xbf" + file, as_utf16(file, true), as_utf16(file, false)});
  return seeds;
}

Texts case_words() {
  Texts words = code_in("spec/formats.md");
  words.merge(kFrames.dictionary());
  for (const Operation& operation : catalogue()) words.insert(operation.name);
  return words;
}

}  // namespace

const Target kCases{"cases", try_case_file, case_seeds, case_words};

}  // namespace truevec::fuzz
