// Links the oracle without the library.
#include <truevec/oracle/nested.hpp>

int main() {
  const truevec::oracle::Real exact = truevec::oracle::dot({1, 1e8f, -1e8f}, {1, 1, 1});
  const truevec::oracle::Real same = truevec::oracle::convert_distance({}, {}, 0.1);
  if (truevec::oracle::length(truevec::oracle::normalize({1, 2, 3})) != 1) return 1;
  return exact.error_in_ulps(0.0f) == 0x1p23 && same.rounded<double>() == 0.1 ? 0 : 1;
}
