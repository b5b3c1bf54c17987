// Compiles the array forms' rounding tests for one lane, on symbols.
#pragma once

#include <concepts>
#include <cstdint>

#include "rounded.hpp"
#include "stages/scalar.hpp"

#define HWY_TARGET 1
#define HWY_AVX2 2
#define HWY_NATIVE_FMA 0

namespace truevec::listing::lane {

using scalar::array_of;
using scalar::Enclosure;
using scalar::folded;

// Which half of a block of floats the lane is in.
inline bool is_upper = false;

template <class Number>
struct TagOf {
  using Type = Number;
};
using DoubleTag = TagOf<double>;

template <class Number>
struct Raw : Symbol {
  using Tag = TagOf<Number>;
};

// NOLINTBEGIN(readability-identifier-naming): the names are Highway's.
namespace hn {
template <class Tag>
using Vec = Raw<typename Tag::Type>;
template <class Tag>
using Half = Tag;
template <class Vector>
using DFromV = typename Vector::Tag;
template <class Vector>
using TFromV = typename Vector::Tag::Type;
template <class Tag>
using RebindToUnsigned = TagOf<BitsOf<typename Tag::Type>>;
using Word = Raw<std::uint32_t>;

template <class To, class From>
Raw<To> BitCast(TagOf<To> /*to*/, const Raw<From>& a) {
  if (sizeof(To) < sizeof(From)) return {call("low_word", {a})};
  return {std::signed_integral<To> ? call("signed", {a}) : Symbol(a)};
}
template <class Number>
bool Eq(const Raw<Number>& a, const Raw<Number>& b) {
  return decide(call(std::floating_point<Number> ? "equal" : "same_bits", {a, b}));
}
inline bool RebindMask(auto /*to*/, bool mask) { return mask; }
inline bool And(bool a, bool b) { return a && b; }

inline Raw<float> DemoteTo(TagOf<float> /*to*/, const Raw<double>& a) { return {Float(a)}; }
inline auto Combine(auto /*to*/, const auto& upper, const auto& lower) {
  return is_upper ? upper : lower;
}
inline Word ConcatEven(auto to, const Word& upper, const Word& lower) {
  return Combine(to, upper, lower);
}

template <class Number>
Raw<Number> Set(TagOf<Number> /*of*/, auto value) {
  return {Symbol(std::to_string(value) + "%Z")};
}
inline auto Zero(auto of) { return Set(of, 0); }
inline Word Add(const Word& a, const Word& b) { return {call("wrapping_add", {a, b})}; }
inline Word And(const Word& a, const Word& b) { return {call("Z.land", {a, b})}; }
inline Word Min(const Word& a, const Word& b) { return {call("Z.min", {a, b})}; }
inline bool Gt(const Raw<std::int32_t>& a, const Raw<std::int32_t>& b) {
  return decide(call("Z.ltb", {b, a}));
}

// No rounding test calls these.
template <class Tag>
std::size_t MaxLanes(Tag of);
template <class Vector>
Vector Neg(Vector a);
template <class Vector>
Vector IfThenElse(bool mask, Vector a, Vector b);
template <class Vector>
Vector Sub(Vector a, Vector b);
Word Max(Word a, Word b);
bool Lt(Raw<double> a, Raw<double> b);
bool Or(bool a, bool b);
bool Not(bool a);
Raw<double> PromoteTo(DoubleTag to, Raw<float> a);
}  // namespace hn
// NOLINTEND(readability-identifier-naming)

struct Lanes {
  explicit Lanes(const Symbol& number) : raw{number} {}
  Raw<double> raw;
};
Lanes abs(const Lanes& a);

#include "simd/registers.inl"
#include "stages/rounding_test.inl"

#include "stages/block_rounding.inl"

}  // namespace truevec::listing::lane
