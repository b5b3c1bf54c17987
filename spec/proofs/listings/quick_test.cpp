// Lists the arrays' quick test, for one lane in each half of a block. A double is its mantissa.
#include "lane.hpp"

namespace truevec::listing {
namespace {

Symbol values_of(const Float& number) { return number; }
Symbol values_of(const Vec3<Float>& v) { return infix(infix(v.x, ",", v.y), ",", v.z); }

void list_quick_tests() {
  const Symbol x("x"), other("other");
  const Vec3 v{x, Symbol("y"), Symbol("z")}, others{other, other, other};
  const auto list = [](const std::string& signature, const auto& lower, const auto& upper) {
    define("quick_" + signature, [&] { return truth(lane::round_block(lower, upper).certain); });
    define("values_" + signature + " (narrow : Z -> Z)",
           [&] { return values_of(lane::round_block(lower, upper).values); });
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
