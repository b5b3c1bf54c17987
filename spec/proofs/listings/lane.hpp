// Compiles the rounding tests of the single forms and of one lane, on symbols.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "base/attributes.hpp"
#include "base/bits.hpp"
#include "stages/scalar.hpp"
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
using Lanes = Symbol;
using Floats = Float;
using FloatMask = bool;
struct FloatTag {};
struct WordTag {};
struct SignedTag {};

struct Words {
  Symbol number;
};

// Which half of the block the lane is in.
inline bool is_upper = false;

inline Floats narrow(const Lanes& lower, const Lanes& upper) {
  return Float(is_upper ? upper : lower);
}
inline Words low_words(const Lanes& lower, const Lanes& upper) {
  return {call("low_word", {is_upper ? upper : lower})};
}

// NOLINTBEGIN(readability-identifier-naming): the names are Highway's.
namespace hn {
template <class Vector>
using DFromV = FloatTag;
template <class Tag>
using RebindToUnsigned = WordTag;
inline Bits BitCast(WordTag /*to*/, const Float& value) { return {value}; }
inline bool RebindMask(FloatTag /*to*/, bool mask) { return mask; }
inline bool And(bool a, bool b) { return a && b; }
inline bool Eq(const auto& a, const auto& b) { return a == b; }
inline bool AllTrue(FloatTag /*of*/, bool mask) { return mask; }

inline Words Set(WordTag /*of*/, std::uint32_t value) {
  return {Symbol(std::to_string(value) + "%Z")};
}
inline Words Zero(SignedTag /*of*/) { return Set({}, 0); }
inline Words BitCast(SignedTag /*to*/, const Words& a) { return {call("signed", {a.number})}; }
inline Words Add(const Words& a, const Words& b) {
  return {call("wrapping_add", {a.number, b.number})};
}
inline Words And(const Words& a, const Words& b) { return {call("Z.land", {a.number, b.number})}; }
inline Words Min(const Words& a, const Words& b) { return {call("Z.min", {a.number, b.number})}; }
inline bool Gt(const Words& a, const Words& b) {
  return decide(call("Z.ltb", {b.number, a.number}));
}
}  // namespace hn
// NOLINTEND(readability-identifier-naming)

#include "stages/block_rounding.inl"
#include "single/wide_rounding.inl"

}  // namespace truevec::listing::lane
