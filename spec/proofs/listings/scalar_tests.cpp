// Lists the rounding and sign tests on one enclosure.
#include <cmath>
#include <numbers>
#include <utility>

#include "base/bits.hpp"
#include "rounded.hpp"
#include "stages/rules.hpp"

#define double listing::Symbol
#include "stages/scalar.hpp"
#undef double

int main() {
  using namespace truevec;
  using namespace truevec::listing;
  const auto x = ends<scalar::Enclosure<Symbol>>("x");
  define("single_number (x : ends)", [&] { return listed(scalar::round_if_certain<Float>(x)); });
  define("single_double (x : ends)", [&] { return listed(scalar::round_if_certain<Symbol>(x)); });
  define("single_sign (x : ends)", [&] { return listed(scalar::sign_if_certain(x)); });
  define("single_signum (x : ends)", [&] { return listed(scalar::signum_if_certain(x)); });
}
