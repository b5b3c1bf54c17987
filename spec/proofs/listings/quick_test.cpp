// Lists the arrays' quick test, for one lane in each half of a block. A double is its mantissa.
#include "lane.hpp"

namespace truevec::listing {
namespace {

void list_quick_tests() {
  const auto in_lane = [](const char* name) { return lane::Lanes(Symbol(std::string(name))); };
  const std::array x{in_lane("x")}, other{in_lane("other")};
  const std::array v{x[0], in_lane("y"), in_lane("z")}, others{other[0], other[0], other[0]};
  const auto list = [](const std::string& signature, const auto& lower, const auto& upper) {
    define("quick_" + signature, [&] { return truth(lane::round_block(lower, upper).certain); });
    define("values_" + signature + " (narrow : Z -> Z)",
           [&] { return listed(lane::round_block(lower, upper).values); });
  };
  list("lower_number (other x : Z)", x, other);
  list("lower_vector (other x y z : Z)", v, others);
  lane::is_upper = true;
  list("upper_number (other x : Z)", other, x);
  list("upper_vector (other x y z : Z)", others, v);
}

}  // namespace
}  // namespace truevec::listing

int main() { truevec::listing::list_quick_tests(); }
