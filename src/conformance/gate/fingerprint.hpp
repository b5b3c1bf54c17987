// A short record of many answers, which shows whether any changed and can point to one that did.
// Baselines store it, so nothing about these hashes may ever change.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "conformance/text/cases.hpp"

namespace truevec::conformance {

class Fingerprint {
 public:
  // In any order. Any NaN counts as the same answer, since CPUs differ on its sign.
  void add(const Request& request, const Answer& answer);
  void merge(const Fingerprint& other);

  // The keys of some requests whose answers differ. It finds none about once in a thousand times.
  [[nodiscard]] std::set<std::uint64_t> changed_keys(const Fingerprint& other) const;
  [[nodiscard]] static std::uint64_t key_of(const Request& request);

  [[nodiscard]] std::string format_cells(int baseline_format) const;
  // Throws an Error if the text is damaged.
  void parse_cells(std::string_view text, int baseline_format);

  std::uint64_t requests = 0, answers = 0;  // Sums of hashes.

 private:
  // Sums modulo a prime, of each answer's hash, and of that times its request's key. Where just
  // one answer in a cell changed, the quotient of the two changes is its key.
  struct Cell {
    std::uint64_t weight = 0, moment = 0;
  };

  void add_to_cell(unsigned number, Cell more);

  // Each level has half the requests of the one before, so some level has few changed ones.
  std::map<unsigned, Cell> cells_;
};

}  // namespace truevec::conformance
