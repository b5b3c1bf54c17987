#include "sums/long_sum.hpp"

namespace truevec::sums {

void carry(std::span<std::int64_t> words) {
  std::int64_t excess = 0;
  for (std::int64_t& word : words.first(words.size() - 1)) {
    excess += word;
    word = static_cast<exact::Digit>(excess);
    excess >>= exact::kDigitBits;
  }
  words.back() += excess;
}

exact::View digits_of(std::span<const std::int64_t> words, int lowest,
                      std::span<exact::Digit> out) {
  std::size_t begin = 0, end = words.size();
  // Most words are zero, so they are skipped four at a time first.
  const auto are_zero = [&](std::size_t i) {
    return (words[i] | words[i + 1] | words[i + 2] | words[i + 3]) == 0;
  };
  while (begin + 4 <= end && are_zero(begin)) begin += 4;
  while (begin + 4 <= end && are_zero(end - 4)) end -= 4;
  while (begin < end && words[begin] == 0) ++begin;
  while (begin < end && words[end - 1] == 0) --end;
  end = std::min(end + 1, words.size());  // A word carries into just one more.

  // Writes sign times the sum, in two's complement, and tells whether that is negative.
  const auto write = [&](std::int64_t sign) {
    std::int64_t excess = 0;
    for (std::size_t i = begin; i < end; ++i) {
      excess += sign * words[i];
      out[i] = static_cast<exact::Digit>(excess);
      excess >>= exact::kDigitBits;
    }
    return excess < 0;
  };
  const bool negative = write(1);
  if (negative) write(-1);

  while (begin < end && out[begin] == 0) ++begin;
  while (begin < end && out[end - 1] == 0) --end;
  return {{.negative = negative,
           .lowest = lowest + static_cast<int>(begin),
           .count = static_cast<int>(end - begin)},
          out.data() + begin};
}

}  // namespace truevec::sums
