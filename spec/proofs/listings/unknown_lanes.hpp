// Stands in for an AVX2 register with four symbols, and for the stages on such registers.
#pragma once

#include "unknown_stages.hpp"

namespace truevec::listing {

template <class Float>
struct Register {
  std::array<Number<Float>, 4> raw;
};

template <class Float>
Register<Float> each_lane(auto term_at) {
  return {unknown::array_of<4>([&](std::size_t lane) { return Number<Float>(term_at(lane)); })};
}

template <class Float>
Register<Float> in_lanes(const Vec3<Number<Float>>& v) {
  return {{v.x, v.y, v.z, v.z}};
}
template <class Float>
Register<Float> in_lanes(const Number<Float>& number) {
  return {{number, number, number, number}};
}
template <class Float>
Vec3<Number<Float>> as_vector(const Register<Float>& lanes) {
  return {lanes.raw[0], lanes.raw[1], lanes.raw[2]};
}

// src/calls/packed.hpp
template <class Arg>
struct Packed {
  std::array<Number<float>, 4> lanes;
};
inline Vec3<Number<float>> unwrapped(const Packed<Vec3<Number<float>>>& v) {
  return as_vector<float>({v.lanes});
}
inline Number<float> unwrapped(const Packed<Number<float>>& number) { return number.lanes[0]; }

struct ScalarArgument {
  Double value;
};

}  // namespace truevec::listing

namespace truevec::unknown::lanes {

using listing::AnyNumber, listing::each_lane, listing::Register;

using HalfFloats = Register<float>;
struct DoubleTag {};

struct Lanes {
  explicit Lanes(const Register<double>& numbers) : raw(numbers) {}
  Register<double> raw;
};

namespace hn {

template <class Tag>
using Vec = Register<double>;
template <class Vector>
using DFromV = DoubleTag;

template <class Float>
listing::Number<Float> GetLane(const Register<Float>& lanes) {  // NOLINT(*-identifier-naming)
  return lanes.raw[0];
}
inline bool AllTrue(DoubleTag /*tag*/, const std::array<Symbol, 4>& mask) {  // NOLINT(*-naming)
  return decide(folded(mask, [](const auto& a, const auto& b) { return call("andb", {a, b}); }));
}

}  // namespace hn

// NOLINTNEXTLINE(*-reserved-identifier,*-identifier-naming)
inline auto _mm256_permute4x64_pd(const std::array<listing::Double, 4>& from, unsigned places) {
  return array_of<4>([&](std::size_t lane) { return from[places >> 2 * lane & 3]; });
}

template <class Float>
Lanes widened(const Register<Float>& numbers) {
  return Lanes(each_lane<double>([&](std::size_t lane) { return AnyNumber(numbers.raw[lane]); }));
}

template <class Number>
auto narrowed(const Lanes& ends) {
  require(subject.is_double == std::is_same_v<Number, listing::Double>);
  return decltype(in_lanes(Number())){array_of<4>([&](std::size_t lane) {
    return Number(AnyNumber{call("cast F", {ends.raw.raw[lane].term})});
  })};
}

template <class Float>
std::array<Symbol, 4> ends_agree(const Register<Float>& a, const Register<Float>& b) {
  return array_of<4>([&](std::size_t lane) {
    return call("ends_agree", {a.raw[lane].term, b.raw[lane].term});
  });
}

template <class Float>
Register<Float> canonical(const Register<Float>& numbers) {
  return each_lane<Float>([&](std::size_t lane) { return unknown::canonical(numbers.raw[lane]); });
}

template <std::size_t Count>
Symbol picked_in(std::size_t lane, const std::array<Lanes, Count>& inputs) {
  return listing::picked(each_of(inputs, [&](const Lanes& each) { return each.raw.raw[lane]; }));
}

template <class F>
Symbol on_lane(const std::string& stage, std::size_t lane, const auto& inputs) {
  listing::require_subject_in_lanes<F>();
  return on(F::kIsOneComponent ? stage + "_x" : stage, picked_in(lane, inputs));
}

// Of the first output.
template <class F>
std::array<Enclosure<Lanes>, 1> ends_by(const std::string& stage, const auto& inputs) {
  const auto end = [&](const char* which) {
    return Lanes(each_lane<double>([&](std::size_t lane) {
      return AnyNumber{call(which, {call("first", {on_lane<F>(stage, lane, inputs)})})};
    }));
  };
  return {{{end("fst"), end("snd")}}};
}

template <class F, std::size_t Count>
auto estimate(F /*form*/, const std::array<Lanes, Count>& inputs) {
  return ends_by<F>("fused_estimate", inputs);
}
template <class F, std::size_t Count>
auto recheck(F /*form*/, const std::array<Lanes, Count>& inputs) {
  return ends_by<F>("fused_recheck", inputs);
}

template <class F, class Number>
inline constexpr bool kIsNative = formula::is_one_instruction(F::kTape, /*fused=*/true);

template <class F, class Float, std::size_t Count>
std::array<Register<Float>, 1> native(F /*form*/,
                                      const std::array<Register<Float>, Count>& inputs) {
  const auto wide = each_of(inputs, widened<Float>);
  return {each_lane<Float>([&](std::size_t lane) {
    return AnyNumber{call("computed_as", {call("hd NaN", {on_lane<F>("native", lane, wide)})})};
  })};
}

template <class F, std::size_t Count>
void refuse_immoderate(std::array<Enclosure<Lanes>, 1>& ends,
                       const std::array<Lanes, Count>& inputs) {
  require_subject<F>();
  for (std::size_t lane = 0; lane < 4; ++lane) {
    Symbol& end = ends[0].one_end.raw.raw[lane].term;
    end = call("unless_immoderate F", {picked_in(lane, inputs), end});
  }
}

}  // namespace truevec::unknown::lanes

namespace truevec::unknown::fused {

// Of the first output.
template <class F>
std::array<Enclosure<listing::Double>, 1> estimate(F /*form*/, const auto& inputs) {
  require_subject<F>();
  const Symbol ends = call("first", {on("fused_estimate", listing::picked(inputs))});
  return {{{listing::Double({call("fst", {ends})}), listing::Double({call("snd", {ends})})}}};
}

}  // namespace truevec::unknown::fused

// For lanes that all hold one element.
namespace truevec::unknown::lent {

using listing::Double;

struct Lanes {
  Lanes() = default;
  explicit Lanes(Double number) : raw(number) {}
  Double raw;
};

namespace hn {
inline Double GetLane(const Double& lanes) { return lanes; }  // NOLINT(*-identifier-naming)
}  // namespace hn

// Of the last stage that ran.
inline Symbol all_ends;

inline Double end_of(const char* which, std::size_t output) {
  return Double({call(which, {Symbol(std::to_string(output)), all_ends})});
}

template <class F>
auto ends_by(F form, const char* stage, const auto& inputs) {
  all_ends = stage_of(form, stage, each_of(inputs, [](const Lanes& each) { return each.raw; }));
  return array_of<F::kTape.output_count>([](std::size_t output) {
    return Enclosure<Lanes>{Lanes(end_of("one", output)), Lanes(end_of("other", output))};
  });
}

template <class F, std::size_t Count>
auto estimate(F form, const std::array<Lanes, Count>& inputs) {
  return ends_by(form, "fused_estimate", inputs);
}
template <class F, std::size_t Count>
auto recheck(F form, const std::array<Lanes, Count>& inputs) {
  return ends_by(form, "fused_recheck", inputs);
}

}  // namespace truevec::unknown::lent
