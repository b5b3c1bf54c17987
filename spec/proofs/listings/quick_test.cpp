// Lists the arrays' quick test, for one lane in each half of a block. A double is its mantissa.
#include "lane.hpp"

namespace truevec::listing {
namespace {

void list_quick_tests() {
  const Symbol x("x"), other("other");
  const Vec3 v{x, Symbol("y"), Symbol("z")}, others{other, other, other};
  const auto list = [](const std::string& signature, const auto& lower, const auto& upper) {
    define("quick_" + signature, [&] { return truth(lane::round_block(lower, upper).certain); });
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
