#include "exact/growing.hpp"

#include <algorithm>

namespace truevec::exact {

void Growing::divide(Digit divisor, int lowest) {
  const int count = std::max(header_.lowest + header_.count - lowest, 0);
  spare_.resize(static_cast<std::size_t>(count));
  const View dividend = view();
  std::uint64_t remainder = 0;
  int index = dividend.count;
  for (std::size_t i = spare_.size(); i-- > 0;) {
    remainder = remainder << kDigitBits | (--index >= 0 ? dividend.digits[index] : 0);
    spare_[i] = static_cast<Digit>(remainder / divisor);
    remainder %= divisor;
  }
  while (!spare_.empty() && spare_.back() == 0) spare_.pop_back();
  const auto first = std::ranges::find_if(spare_, [](Digit digit) { return digit != 0; });
  digits_.assign(first, spare_.end());
  header_.lowest = lowest + static_cast<int>(first - spare_.begin());
  header_.count = static_cast<int>(digits_.size());
}

}  // namespace truevec::exact
