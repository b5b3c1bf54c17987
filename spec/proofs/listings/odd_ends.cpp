// Lists the ends that a pair of doubles has for a float.
#include "pair_ends.hpp"

int main() {
  using namespace truevec;
  using namespace truevec::listing;
  define("listed_ends (high_a low_a bound_a : value) : value * value", [] {
    const auto ends =
        scalar::ends_for<float>({Symbol("high_a"), Symbol("low_a"), Symbol("bound_a")});
    return call("@pair value value", {ends.one_end, ends.other_end});
  });
}
