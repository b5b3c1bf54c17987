// Lists the rounding and sign tests of the single forms, and the array forms' test for one lane in
// each half of a block.
#include <algorithm>
#include <array>
#include <optional>

#include "kernels/bits.hpp"
#include "kernels/scalar.hpp"
#include "single/attributes.hpp"
#include "symbol.hpp"

namespace truevec::listing {

struct Float : Symbol {
  explicit Float(const Symbol& wide) : Symbol(call("narrow", {wide})) {}
};

struct Bits {
  Float of;
};

inline Bits bits_of(const Float& value) { return {value}; }
inline bool is_nan(const Float& value) { return decide(call("is_nan", {value})); }
inline bool operator==(const Bits& a, const Bits& b) {
  return decide(call("same_bits", {a.of, b.of}));
}

}  // namespace truevec::listing

#define double listing::Symbol
#define float listing::Float
#define Vec3f Vec3<listing::Float>
#include "single/stages.hpp"
#undef Vec3f
#undef float
#undef double

namespace truevec::listing::lane {

// What src/batch/lanes.inl and Highway give the array forms, for a single lane.
using scalar::Enclosure;
using scalar::SecondLook;
using Lanes = Symbol;
using Floats = Float;
using FloatMask = bool;
struct FloatTag {};
constexpr std::size_t kBlock = 1;

// Which half of the block the lane is in.
inline bool is_upper = false;

inline Floats narrow(const Lanes& lower, const Lanes& upper) {
  return Float(is_upper ? upper : lower);
}
Floats load(float scalar);

// NOLINTBEGIN(readability-identifier-naming): the names are Highway's.
namespace hn {
template <class Tag>
struct RebindToUnsigned {};
inline Bits BitCast(RebindToUnsigned<FloatTag> /*to*/, const Float& value) { return {value}; }
inline bool RebindMask(FloatTag /*to*/, bool mask) { return mask; }
inline bool And(bool a, bool b) { return a && b; }
inline bool Eq(const auto& a, const auto& b) { return a == b; }
bool AllTrue(FloatTag, bool);
Floats IfThenElseZero(bool, const Floats&);
}  // namespace hn
// NOLINTEND(readability-identifier-naming)

#include "batch/simd_loop.inl"

}  // namespace truevec::listing::lane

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
