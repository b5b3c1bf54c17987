// Lists the rounding and sign tests of the single forms, and the array forms' test for one lane in
// each half of a block.
#include "lane.hpp"

namespace truevec::listing {
namespace {

Symbol listed(const Symbol& value) { return value; }
Symbol listed(bool value) { return truth(value); }
Symbol listed(const Vec3<Float>& v) {
  return Symbol("(" + v.x.text() + ", " + v.y.text() + ", " + v.z.text() + ")");
}

template <class Value>
Symbol listed(const std::optional<Value>& result) {
  return result ? call("Some", {listed(*result)}) : Symbol("None");
}

template <class Values>
Symbol listed(const lane::Rounded<Values>& result) {
  return listed(result.certain ? std::optional(result.values) : std::nullopt);
}

scalar::Enclosure<Symbol> ends(const std::string& name) {
  return {Symbol("(fst " + name + ")"), Symbol("(snd " + name + ")")};
}

void list_tests() {
  const auto x = ends("x");
  const Vec3 v{x, ends("y"), ends("z")};
  const std::string one = " (x : ends)", three = " (x y z : ends)";
  define("single_number" + one, [&] { return listed(scalar::round_if_certain(x)); });
  define("single_vector" + three, [&] { return listed(scalar::round_if_certain(v)); });
  define("single_sign" + one, [&] { return listed(scalar::sign_if_certain(x)); });

  define("wide_number" + one, [&] {
    const Float rounded(x.one_end);
    return listed(lane::is_certain(rounded, Float(x.other_end)) ? std::optional(rounded)
                                                                : std::nullopt);
  });

  // The other half of the block holds anything at all.
  const auto other = ends("other");
  const Vec3 others{other, other, other};
  define("lower_number (other : ends)" + one, [&] { return listed(lane::round_block(x, other)); });
  define("lower_vector (other : ends)" + three,
         [&] { return listed(lane::round_block(v, others)); });
  lane::is_upper = true;
  define("upper_number (other : ends)" + one, [&] { return listed(lane::round_block(other, x)); });
  define("upper_vector (other : ends)" + three,
         [&] { return listed(lane::round_block(others, v)); });
}

}  // namespace
}  // namespace truevec::listing

int main() { truevec::listing::list_tests(); }
