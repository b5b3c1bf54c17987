#include "conformance/gate/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "conformance/catalogue/frames.hpp"
#include "conformance/error.hpp"
#include "conformance/generate/random.hpp"

namespace truevec::conformance {
namespace {

constexpr std::uint64_t kPrime = 0x7fffffff;
constexpr unsigned kCopies = 4, kCellsPerLevel = 2, kLevels = 32;
// Format 2 has every cell up to the last, each as one number in this base, or else a dash.
constexpr int kDenseBase = 36;
constexpr std::size_t kDenseDigits = 12;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
  return Random(hash, {}, more).bits();
}

std::uint64_t hash_of(const Request& request) {
  std::uint64_t hash =
      Random(0, {request.frames ? std::string_view(request.frames->text()) : ""}, 0).bits();
  for (const Value& value : request.arguments) hash = mixed(hash, value.bits);
  return hash;
}

// By Fermat's little theorem.
std::uint64_t inverse(std::uint64_t value) {
  std::uint64_t result = 1;
  for (std::uint64_t power = kPrime - 2; power > 0; power /= 2, value = value * value % kPrime) {
    if (power % 2 == 1) result = result * value % kPrime;
  }
  return result;
}

std::uint64_t parse_digits(std::string_view digits, int base) {
  std::uint64_t value = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value, base).ptr !=
      digits.data() + digits.size()) {
    throw Error("the sketch is damaged");
  }
  return value;
}

}  // namespace

std::uint64_t Fingerprint::key_of(const Request& request) { return hash_of(request) % kPrime; }

void Fingerprint::add(const Request& request, const Answer& answer) {
  const std::uint64_t asked = hash_of(request);
  std::uint64_t answered = mixed(asked, static_cast<std::uint64_t>(answer.kind));
  for (const Value& value : answer.result)
    answered = mixed(answered, std::isnan(value.to_double()) ? ~std::uint64_t{0} : value.bits);
  requests += asked;
  answers += answered;
  const Cell cell{answered % kPrime, answered % kPrime * (asked % kPrime) % kPrime};
  for (unsigned copy = 0; copy < kCopies; ++copy) {
    const std::uint64_t dice = mixed(asked, copy);
    const unsigned level = std::min(static_cast<unsigned>(std::countl_zero(dice)), kLevels - 1);
    add_to_cell(
        (level * kCopies + copy) * kCellsPerLevel + static_cast<unsigned>(dice % kCellsPerLevel),
        cell);
  }
}

void Fingerprint::add_to_cell(unsigned number, Cell more) {
  Cell& cell = cells_[number];
  cell = {(cell.weight + more.weight) % kPrime, (cell.moment + more.moment) % kPrime};
}

void Fingerprint::merge(const Fingerprint& other) {
  requests += other.requests;
  answers += other.answers;
  for (const auto& [number, cell] : other.cells_) add_to_cell(number, cell);
}

std::set<std::uint64_t> Fingerprint::changed_keys(const Fingerprint& other) const {
  Fingerprint change = *this;
  for (const auto& [number, cell] : other.cells_)
    change.add_to_cell(number, {kPrime - cell.weight, kPrime - cell.moment});
  // A cell with several changes gives a number that is almost surely no request's key.
  std::set<std::uint64_t> keys;
  for (const auto& [number, cell] : change.cells_) {
    if (cell.weight != 0) keys.insert(cell.moment * inverse(cell.weight) % kPrime);
  }
  return keys;
}

std::string Fingerprint::format_cells(int baseline_format) const {
  std::string text;
  unsigned next = 0;
  for (const auto& [number, cell] : cells_) {
    if (baseline_format == 1) {
      text += fmt::format("{:02x}{:08x}{:08x}", number, cell.weight, cell.moment);
      continue;
    }
    std::array<char, kDenseDigits> digits{};
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(),
                                          cell.weight * kPrime + cell.moment, kDenseBase)
                                .ptr;
    text += fmt::format("{:-<{}}{:0>{}}", "", number - next, std::string_view(digits.data(), end),
                        kDenseDigits);
    next = number + 1;
  }
  return text;
}

void Fingerprint::parse_cells(std::string_view text, int baseline_format) {
  const auto take = [&](std::size_t count, int base) {
    if (text.size() < count) throw Error("the sketch is damaged");
    return parse_digits(std::exchange(text, text.substr(count)).substr(0, count), base);
  };
  for (unsigned number = 0; !text.empty(); ++number) {
    if (baseline_format == 1) {
      number = static_cast<unsigned>(take(2, 16));
      add_to_cell(number, {take(8, 16), take(8, 16)});
    } else if (text.front() == '-') {
      text.remove_prefix(1);
    } else {
      const std::uint64_t both = take(kDenseDigits, kDenseBase);
      add_to_cell(number, {both / kPrime, both % kPrime});
    }
  }
}

}  // namespace truevec::conformance
