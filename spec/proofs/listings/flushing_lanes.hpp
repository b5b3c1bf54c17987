// Stands in for the lanes of a caller that may flush subnormal floats. Guards.v defines the
// words: `read` is what arithmetic sees of a float, and `narrow` casts a double to one.
#pragma once

#include "unknown_lanes.hpp"

namespace truevec::unknown::flushing {

using lanes::_mm256_permute4x64_pd, lanes::DoubleTag, lanes::ends_agree, lanes::HalfFloats;
using listing::AnyNumber, listing::each_lane, listing::Register;

struct HalfTag {};

struct Lanes {
  explicit Lanes(const Register<double>& numbers) : raw(numbers) {}
  Register<double> raw;
};
inline Lanes operator-(const Lanes& /*a*/) { listing::refuse("only a stage negates"); }

// Unsigned words, or truths.
using Terms = std::array<Symbol, 4>;

Terms in_each_lane(const std::string& word, const auto&... operands) {
  return array_of<4>([&](std::size_t lane) { return call(word, {operands[lane]...}); });
}

template <class Number>
Terms terms_of(const std::array<Number, 4>& numbers) {
  return each_of(numbers, [](const AnyNumber& number) { return number.term; });
}

inline bool decide_together(const std::string& word, const Terms& truths) {
  return decide(folded(truths, [&](const auto& a, const auto& b) { return call(word, {a, b}); }));
}

// NOLINTBEGIN(*-reserved-identifier,*-identifier-naming): the names are Highway's and Intel's.
namespace hn {

using lanes::hn::GetLane, lanes::hn::Vec;
template <class Tag>
using RebindToUnsigned = Tag;

inline Terms Set(HalfTag /*tag*/, unsigned word) {
  return array_of<4>([&](std::size_t) { return Symbol(std::to_string(word) + "%N"); });
}
inline Terms Zero(HalfTag tag) { return Set(tag, 0); }
inline Terms BitCast(HalfTag /*tag*/, const HalfFloats& inputs) {
  return each_of(inputs.raw, [](const AnyNumber& number) {
    return call("word_of", {call("numbered numbers", {Symbol(std::to_string(number.input))})});
  });
}
inline Terms Add(const Terms& a, const Terms& b) { return in_each_lane("wrapping_add", a, b); }
inline Terms Min(const Terms& a, const Terms& b) { return in_each_lane("N.min", a, b); }
inline Terms Eq(const Terms& a, const Terms& b) { return in_each_lane("N.eqb", a, b); }
template <unsigned Places>
Terms ShiftRight(const Terms& a) {
  return in_each_lane("N.shiftr", a, Set(HalfTag(), Places));
}
inline bool AllFalse(HalfTag /*tag*/, const Terms& mask) { return !decide_together("orb", mask); }
inline bool AllTrue(HalfTag /*tag*/, const Terms& mask) { return decide_together("andb", mask); }

inline Register<double> Or(const Register<double>& a, const Register<double>& b) {
  const Terms either = in_each_lane("bitwise_or", terms_of(a.raw), terms_of(b.raw));
  return each_lane<double>([&](std::size_t lane) { return AnyNumber{either[lane]}; });
}

}  // namespace hn

using __m256d = std::array<listing::Double, 4>;
struct Zeros {};
enum Comparison { _CMP_NEQ_UQ };

inline Zeros _mm_setzero_ps() { return {}; }
inline Zeros _mm256_setzero_pd() { return {}; }
inline Terms _mm_cmpeq_ps(const std::array<listing::Number<float>, 4>& a, Zeros /*zeros*/) {
  return in_each_lane("reads_as_zero read", terms_of(a));
}
inline Terms _mm256_cmp_pd(const __m256d& a, Zeros /*zeros*/, Comparison /*unequal*/) {
  return in_each_lane("negb", in_each_lane("is_zero", terms_of(a)));
}

struct MaskBits {
  MaskBits operator&(const MaskBits& other) const {
    return {in_each_lane("andb", truths, other.truths)};
  }
  bool operator==(int bits) const {
    if (bits != 0) listing::refuse("a mask is compared with bits");
    return !decide_together("orb", truths);
  }

  Terms truths;
};
inline MaskBits _mm_movemask_ps(const Terms& mask) { return {mask}; }
inline MaskBits _mm256_movemask_pd(const Terms& mask) { return {mask}; }
// NOLINTEND(*-reserved-identifier,*-identifier-naming)

template <class Float>
Lanes widened(const Register<Float>& numbers) {
  return Lanes(lanes::widened(numbers).raw);
}

template <class Float>
HalfFloats narrowed(const Lanes& ends) {
  const Terms floats = in_each_lane("computed_as", in_each_lane("narrow", terms_of(ends.raw.raw)));
  return each_lane<float>([&](std::size_t lane) { return AnyNumber{floats[lane]}; });
}

// Each input of a stage has been widened, and so read.
template <std::size_t Count>
Lanes found_by(const std::string& stage, const std::array<Lanes, Count>& inputs, auto part_of) {
  return Lanes(each_lane<double>([&](std::size_t lane) {
    const auto numbers = each_of(inputs, [&](const Lanes& each) { return each.raw.raw[lane]; });
    return AnyNumber{part_of(on(stage, call("map read", {listing::picked(numbers)})))};
  }));
}

// Of the first output.
template <std::size_t Count>
std::array<Enclosure<Lanes>, 1> estimate(auto form, const std::array<Lanes, Count>& inputs) {
  listing::require_subject_in_lanes<decltype(form)>();
  const auto end = [&](const char* which) {
    return found_by("Lane.ends", inputs,
                    [&](const Symbol& all) { return call(which, {call("first", {all})}); });
  };
  return {{{end("fst"), end("snd")}}};
}

template <std::size_t Count>
std::array<Lanes, 1> native(auto form, const std::array<Lanes, Count>& inputs) {
  listing::require_subject_in_lanes<decltype(form)>();
  return {
      found_by("Lane.results", inputs, [](const Symbol& all) { return call("hd NaN", {all}); })};
}

}  // namespace truevec::unknown::flushing
