// An exact number on the heap, for where no width is known to be enough.
#pragma once

#include <vector>

#include "exact/digits.hpp"

namespace truevec::exact {

class Growing {
 public:
  explicit Growing(const View& value)
      : header_(value), digits_(value.digits, value.digits + value.count) {}

  void add(const View& other) { apply(exact::add, other, room_for_sum(view(), other)); }
  void multiply(const View& other) {
    apply(exact::multiply, other, room_for_product(view(), other));
  }
  // Rounds the quotient towards zero, to a multiple of 2^(32 lowest). The number must be finite.
  void divide(Digit divisor, int lowest);

  [[nodiscard]] View view() const { return {header_, digits_.data()}; }

 private:
  template <class Operation>
  void apply(Operation operation, const View& other, std::size_t room) {
    if (spare_.size() < room) spare_.resize(2 * room);
    header_ = operation(view(), other, spare_);
    digits_.swap(spare_);
  }

  Header header_;
  std::vector<Digit> digits_, spare_;
};

}  // namespace truevec::exact
