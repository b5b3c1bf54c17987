#include "conformance/gate/baseline.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>

#include "conformance/catalogue/catalogue.hpp"
#include "conformance/catalogue/suites.hpp"
#include "conformance/text/line_reader.hpp"
#include "conformance/text/names.hpp"
#include "conformance/text/warnings.hpp"

namespace truevec::conformance {
namespace {

constexpr std::string_view kHeaderLead = "# truevec baseline, format ";
constexpr std::string_view kLimitLead = "up to ", kLimitUnit = "times the bound";
constexpr std::string_view kHint =
    "# To accept a known fault, add a line: waive OPERATION [HAZARD]: REASON";

// The records of every operation take less than half a megabyte.
constexpr std::size_t kMostBaselineBytes = std::size_t{16} << 20;

void check_baseline_size(std::size_t bytes) {
  if (bytes > kMostBaselineBytes)
    throw Error("a baseline may take at most {} MiB", kMostBaselineBytes >> 20);
}

struct Count {
  std::string_view name;
  std::uint64_t Record::*member;
  int last_format = 2;
};

constexpr auto kCounts = std::to_array<Count>({{"judged", &Record::judged},
                                               {"correctly-rounded", &Record::correctly_rounded},
                                               {"bits-lost", &Record::bits_lost, 1},
                                               {"outside", &Record::bits_lost_outside, 1},
                                               {"failed", &Record::failed},
                                               {"rejected", &Record::rejected}});

// The words of one line, taken from the front.
class WordCursor {
 public:
  explicit WordCursor(std::string_view text) : rest_(trimmed(text)) {}

  std::string_view take(std::string_view what) {
    if (rest_.empty()) throw Error("the line ends before its {}", what);
    const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t"));
    rest_ = trimmed(rest_.substr(word.size()));
    return word;
  }

  std::string_view take_named(std::string_view name) {
    if (const std::string_view label = take(name); label != name)
      throw Error("expected '{}', not {}", name, quote(label));
    return take(name);
  }

  std::uint64_t take_number(std::string_view name, int base = 10) {
    const std::string_view word = take_named(name);
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number, base);
    if (error != std::errc() || end != word.data() + word.size())
      throw Error("{} is not a whole number", quote(word));
    return number;
  }

  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

double parse_loss(std::string_view word) {
  double loss = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), loss);
  if (error != std::errc() || end != word.data() + word.size() || !(loss > 0))
    throw Error("{} is not a positive number", quote(word));
  return loss;
}

Waiver parse_waiver(std::string_view text, std::string place) {
  // An operation's name may hold a colon too, but never one before a space.
  const std::size_t colon = std::min(text.find(": "), text.find(":\t"));
  if (colon == std::string_view::npos)
    throw Error("a waiver needs a reason: waive OPERATION [HAZARD]: REASON");
  WordCursor words(text.substr(0, colon));
  Waiver waiver{.operation = &operation_named(words.take("operation")),
                .reason = std::string(trimmed(text.substr(colon + 1))),
                .place = std::move(place)};
  if (waiver.reason == "REASON") warn("put your own reason in place of REASON");
  if (!words.rest().starts_with(kLimitLead)) {
    if (!words.rest().empty()) waiver.hazard = hazard_named(words.rest());
    return waiver;
  }
  words.take_named("up");
  waiver.limit = parse_loss(words.take("limit"));
  if (!words.rest().starts_with(kLimitUnit))
    throw Error("a limit is written as in: {}32 {}", kLimitLead, kLimitUnit);
  words = WordCursor(words.rest().substr(kLimitUnit.size()));
  if (words.rest().empty()) {
    if (std::isinf(*waiver.limit))
      throw Error("a limit of inf would accept any loss, so it needs a count, as in: in 6 cases");
    return waiver;
  }
  waiver.most_cases = words.take_number("in");
  if (words.rest() != "case" && words.rest() != "cases")
    throw Error("a count is written as in: in 6 cases");
  return waiver;
}

class Parser {
 public:
  explicit Parser(const std::string& path) : reader_(path) {}

  Baseline parse() {
    std::size_t bytes = 0;  // Counted here, since a pipe has no size to ask for.
    const auto parse_line = [&](std::string_view line) {
      check_baseline_size(bytes += line.size() + 1);
      add_line(trimmed(line));
    };
    while (reader_.parse_line(parse_line)) {
    }
    if (format_ == 0) throw Error("{}: it is empty, and so no baseline", reader_.name());
    // Otherwise a file that was cut short would quietly guard fewer operations.
    if (!has_end_)
      throw Error("{}: the 'end' line is missing; was the file cut short?", reader_.name());
    for (const auto& [operation, record] : baseline_.records) {
      if (record.fingerprint.requests == 0)
        throw Error("{}: the line 'bits {}' is missing", reader_.name(), operation->name);
      if (operation->first_suite > baseline_.suite) {
        throw Error("{}: it records {}, which is not in its suite, {}", reader_.name(),
                    operation->name, baseline_.suite);
      }
    }
    if (format_ > baseline_.suite)
      throw Error("{}: format 2 is for suite 2, but it names suite 1", reader_.name());
    baseline_.is_outdated = format_ < baseline_.suite;
    return std::move(baseline_);
  }

 private:
  void add_line(std::string_view line) {
    if (line.empty() || line == kHint) return;
    if (format_ == 0) return check_header(line);
    if (line.starts_with('#') || line.starts_with("waive"))
      baseline_.users_lines.emplace_back(line);
    if (line.starts_with('#')) return;

    WordCursor words(line);
    const std::string_view keyword = words.take("keyword");
    if (keyword == "op") return add_record(words);
    if (keyword == "hazards" || keyword == "bits" || keyword == "sketch" ||
        (keyword == "failures" && format_ > 1))
      return add_detail(keyword, words);
    if (keyword == "waive")
      return baseline_.waivers.push_back(parse_waiver(words.rest(), reader_.place()));
    if (keyword == "subject" || keyword == "cases") {
      (keyword == "cases" ? baseline_.cases : baseline_.subject) = words.rest();
    } else if (keyword == "suite") {
      baseline_.suite = suite_numbered(words.rest());
    } else if (line == "end") {
      has_end_ = true;
    } else {
      throw Error("{} is not a keyword of a baseline", quote(keyword));
    }
  }

  void check_header(std::string_view line) {
    if (!line.starts_with(kHeaderLead))
      throw Error("this is no baseline: it does not start with '{}N'", kHeaderLead);
    format_ = version_numbered("baseline format", line.substr(kHeaderLead.size()), 2);
  }

  void add_record(WordCursor& words) {
    const Operation& operation = operation_named(words.take("operation"));
    const auto [entry, is_new] = baseline_.records.try_emplace(&operation);
    if (!is_new) throw Error("{} is recorded twice", operation.name);
    entry->second.profile = profile_named(words.take("profile"));
    for (const auto& [name, member, last_format] : kCounts) {
      if (format_ <= last_format) entry->second.*member = words.take_number(name);
    }
    if (format_ > 1) entry->second.ceilings.usual = parse_loss(words.take_named("loss"));
    if (format_ > 1 && operation.returns_angle())
      entry->second.ceilings.near_ends = parse_loss(words.take_named("near-ends"));
    if (!words.rest().empty()) throw Error("{} does not belong on this line", quote(words.rest()));
  }

  void add_detail(std::string_view keyword, WordCursor& words) {
    const Operation& operation = operation_named(words.take("operation"));
    const auto found = baseline_.records.find(&operation);
    if (found == baseline_.records.end())
      throw Error("no 'op {}' line comes before this one", operation.name);
    Record& record = found->second;
    if (keyword == "sketch") return record.fingerprint.parse_cells(words.rest(), format_);
    if (keyword == "failures") {
      const std::uint64_t block = words.take_number("block");
      return record.ceilings.parse_failures(block, words.rest());
    }
    if (keyword == "bits") {
      record.fingerprint.requests = words.take_number("inputs", 16);
      record.fingerprint.answers = words.take_number("answers", 16);
    }
    while (!words.rest().empty()) record.hazards.insert(hazard_named(words.take("hazard")));
  }

  LineReader reader_;
  Baseline baseline_;
  int format_ = 0;  // Until the first line is read.
  bool has_end_ = false;
};

// A carriage return or a zero byte would make the file unreadable.
std::string on_one_line(std::string_view any_bytes) {
  std::string text = printable(any_bytes);
  std::replace(text.begin(), text.end(), '\n', ' ');
  return text.substr(0, 1000);
}

}  // namespace

std::string Waiver::subject() const {
  const std::string start = "waive " + operation->name;
  const std::string count = most_cases ? " in " + count_of(*most_cases, "case") : "";
  if (limit) return fmt::format("{} {}{} {}{}", start, kLimitLead, *limit, kLimitUnit, count);
  return hazard ? fmt::format("{} {}", start, name_of(*hazard)) : start;
}

Record Record::of(const Tally& tally, const std::vector<LossAt>& losses, Profile profile,
                  int suite) {
  Record record{.profile = profile,
                .judged = tally.judged.count,
                .correctly_rounded = tally.correctly_rounded(),
                .failed = tally.failed.count + tally.unsupported.count,
                .rejected = tally.rejected,
                .bits_lost = tally.bits_lost(),
                .bits_lost_outside = tally.bits_lost_outside,
                .ceilings = Ceilings(losses),
                .fingerprint = tally.fingerprint};
  for (const auto& [hazard, finding] : suite == 1 ? tally.hazards : tally.grave_hazards)
    record.hazards.insert(hazard);
  return record;
}

bool is_baseline(const std::string& path) try {
  bool found = false;
  if (std::filesystem::is_regular_file(path))
    LineReader(path).parse_line(
        [&](std::string_view line) { found = line.starts_with(kHeaderLead); });
  return found;
} catch (const Error&) {
  return false;  // It is not even text.
}

Baseline read_baseline(const std::string& path) { return Parser(path).parse(); }

std::string format_baseline(const Baseline& baseline) {
  const int format = baseline.suite == 1 ? 1 : 2;
  std::string text = fmt::format("{}{}\nsuite {}\nsubject {}\ncases {}\n\n{}\n", kHeaderLead,
                                 format, baseline.suite, on_one_line(baseline.subject),
                                 on_one_line(baseline.cases), kHint);
  for (const std::string& line : baseline.users_lines) text += line + '\n';
  std::string hashes;
  text += '\n';
  for (const auto& [operation, record] : baseline.records) {
    text += fmt::format("op {} {}", operation->name, name_of(record.profile));
    for (const auto& [name, member, last_format] : kCounts) {
      if (format <= last_format) text += fmt::format(" {} {}", name, record.*member);
    }
    if (format > 1) text += fmt::format(" loss {}", record.ceilings.usual);
    if (format > 1 && operation->returns_angle())
      text += fmt::format(" near-ends {}", record.ceilings.near_ends);
    if (!record.hazards.empty()) text += fmt::format("\nhazards {}", operation->name);
    for (const Hazard hazard : record.hazards) text += fmt::format(" {}", name_of(hazard));
    text += '\n';
    hashes += fmt::format("bits {0} inputs {1:016x} answers {2:016x}\nsketch {0} {3}\n",
                          operation->name, record.fingerprint.requests, record.fingerprint.answers,
                          record.fingerprint.format_cells(format));
    if (const std::string failures = record.ceilings.format_failures();
        format > 1 && !failures.empty()) {
      hashes += fmt::format("failures {} block {} {}\n", operation->name,
                            record.ceilings.block_size(), failures);
    }
  }
  text += fmt::format("\n{}end\n", hashes);
  check_baseline_size(text.size());
  return text;
}

}  // namespace truevec::conformance
