// Lists the rounding test of a single call's results, and the array forms' test for one lane in
// each half of a block.
#include "lane.hpp"
#include "stages/scalar.hpp"

namespace truevec::listing {
template <class Number>
using SymbolEnclosure = scalar::Enclosure<Symbol>;
}  // namespace truevec::listing

#define Enclosure listing::SymbolEnclosure
#include "stages/progress.hpp"
#undef Enclosure

namespace truevec::listing {
namespace {

template <class Number>
struct VectorForm {
  using Float = Number;
  using Results = std::array<Number, 3>;
  static constexpr bool kIsSign = false, kIsPredicate = false;
};

template <class Values>
Symbol listed(const lane::Rounded<Values, bool>& result) {
  return listing::listed(result.certain ? std::optional(result.values) : std::nullopt);
}

void list_single_tests() {
  const std::array v{ends<SymbolEnclosure<Symbol>>("x"), ends<SymbolEnclosure<Symbol>>("y"),
                     ends<SymbolEnclosure<Symbol>>("z")};
  define("single_vector (x y z : ends)",
         [&] { return listing::listed(scalar::results_if_certain<VectorForm<Float>>(v)); });
  define("single_doubles (x y z : ends)",
         [&] { return listing::listed(scalar::results_if_certain<VectorForm<Symbol>>(v)); });
}

lane::Enclosure<lane::Lanes> in_lane(const std::string& name) {
  const auto [one, other] = ends<SymbolEnclosure<Symbol>>(name);
  return {lane::Lanes(one), lane::Lanes(other)};
}

void list_lane_tests() {
  // The other half of the block holds anything at all.
  const std::array x{in_lane("x")}, other{in_lane("other")};
  const std::array v{x[0], in_lane("y"), in_lane("z")}, others{other[0], other[0], other[0]};
  const std::string one = " (other x : ends)", three = " (other x y z : ends)";
  define("lane_doubles (x y z : ends)", [&] { return listed(lane::round_block(v)); });
  define("lower_number" + one, [&] { return listed(lane::round_block(x, other)); });
  define("lower_vector" + three, [&] { return listed(lane::round_block(v, others)); });
  lane::is_upper = true;
  define("upper_number" + one, [&] { return listed(lane::round_block(other, x)); });
  define("upper_vector" + three, [&] { return listed(lane::round_block(others, v)); });
}

}  // namespace
}  // namespace truevec::listing

int main() {
  truevec::listing::list_single_tests();
  truevec::listing::list_lane_tests();
}
