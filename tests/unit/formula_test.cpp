// A user's formula: its spelling, its limits and its array forms.
#include <pthread.h>

#include <cmath>
#include <limits>

#include <gmock/gmock.h>
#include <glm/glm.hpp>
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

#include "base/bits.hpp"
#include "support/float_modes.hpp"
#include "support/targets.hpp"
#include "symbolic/program.hpp"

namespace truevec::test::formula_test {
namespace {

using V = Vec3<Symbol>;
using testing::HasSubstr;

constexpr float kInf = std::numeric_limits<float>::infinity(),
                kNan = std::numeric_limits<float>::quiet_NaN();

// Spec: formula.calls
TEST(Formula, TakesTheFormatOfItsArguments) {
  const Formula impulse([](V v, V n, Symbol e, Symbol m1, Symbol m2) {
    return n * (-(1 + e) * dot(v, n) / (dot(n, n) * (1 / m1 + 1 / m2)));
  });
  // -1.5 (-4) / (4 (1 + 1/2)) is 1.
  EXPECT_EQ(impulse({1, -2, 3}, {0, 2, 0}, 0.5f, 1, 2), (Vec3f{0, 2, 0}));
  EXPECT_EQ(impulse(glm::vec3(1, -2, 3), glm::vec3(0, 2, 0), 0.5f, 1, 2), (Vec3f{0, 2, 0}));
  EXPECT_EQ(impulse(Vec3d{1, -2, 3}, {0, 2, 0}, 0.5, 1, 2.0f), (Vec3d{0, 2, 0}));
  static_assert(!std::is_invocable_v<decltype(impulse), Vec3f, Vec3d, float, float, float>);
  static_assert(!std::is_invocable_v<decltype(impulse), Vec3f, Vec3f, double, float, float>);

  const Formula third([](Symbol x) { return x * Symbol::ratio(1, 3); });
  testing::StaticAssertTypeEq<decltype(third(1)), float>();
  EXPECT_EQ(third(1.0f), 1.0f / 3);
  EXPECT_EQ(third(1.0), 1.0 / 3);
}

// Spec: formula.calls
TEST(Formula, ReturnsTuplesShapesAndTruths) {
  const Formula parts([](const Triangle<Symbol>& t, std::array<Symbol, 2> range) {
    const Symbol area = triangle_area(t.a, t.b, t.c);
    return std::tuple(area >= range[0] && area <= range[1], Box<Symbol>{t.a, t.b + t.c}, area);
  });
  EXPECT_EQ(parts({{0, 0, 0}, {2, 0, 0}, {0, 3, 0}}, {1, 3}),
            std::tuple(true, Box<float>{{0, 0, 0}, {2, 3, 0}}, 3.0f));
  const Formula both([](Symbol a, Symbol b) { return std::pair(a + b, a == b); });
  EXPECT_EQ(both(1.0, 2.0), std::pair(3.0, false));
  EXPECT_EQ(Formula([] { return sqrt(Symbol(2)); })(), std::sqrt(2.0f));
}

template <class T>
concept MayScaleASymbol = requires(Symbol x, V v, T factor) {
  x* factor;
  v* factor;
};

// Spec: formula.constants
TEST(Formula, ConstantsAreExactAndNoSymbolIsATruth) {
  static_assert(MayScaleASymbol<int> && MayScaleASymbol<float> && MayScaleASymbol<std::milli>);
  static_assert(!MayScaleASymbol<double> && !MayScaleASymbol<long double>);
  static_assert(!std::is_constructible_v<bool, Symbol> &&
                !std::is_constructible_v<bool, Symbol::Condition>);
  const auto less_than = [](auto large) { return Formula([=](Symbol x) { return large - x; }); };
  EXPECT_EQ(less_than(std::int64_t{0x20000000000001})(0x1p53f), 1);
  EXPECT_EQ(less_than(UINT64_MAX)(0x1p64f), -1);
  EXPECT_EQ(less_than(INT64_MIN + 1)(-0x1p63), 1);
  EXPECT_EQ(Formula([](Symbol x) { return x * std::deci() * 10 - x; })(3.0), 0);
}

// Spec: formula.value
TEST(Formula, ZerosUnderRootsAreExact) {
  const Formula detour([](V a, V b) { return length(a) + length(b) - length(a + b); });
  EXPECT_EQ(bits_of(detour({1, 2, 3}, {3, 6, 9})), 0);
  EXPECT_EQ(bits_of(detour(Vec3d{1e300, 2e300, 4e300}, Vec3d{1e-300, 2e-300, 4e-300})), 0);
  // sqrt(x)^2 is x, so these are ties, which go to the even neighbour.
  const Formula tie([](Symbol x, Symbol y) { return sqrt(x) * sqrt(x) + y; });
  EXPECT_EQ(tie(3, 0x1p-23f), 3);
  EXPECT_EQ(tie(3, 0x3p-23f), 3 + 0x1p-21f);
}

// Spec: formula.first-stage
TEST(Formula, AnOverflowInsideAPairIsNoResult) {
  constexpr double kMost = std::numeric_limits<double>::max(), kRoot = 0x1.fffffffffffffp511;
  for_each_target([&] {
    EXPECT_EQ(Formula([](Symbol x) { return sign(sqrt(x * x * x * x)); })(0x1.fffffffffffffp255),
              1);
    EXPECT_EQ(Formula([](Symbol x) { return sign(sqrt(x)); })(kMost), 1);
    EXPECT_EQ(Formula([](Symbol x) { return x * x; })(kRoot), kRoot * kRoot);
  });
}

// Spec: formula.cases
TEST(Formula, CasesFollowIeee754) {
  const Formula extremes([](Symbol a, Symbol b) { return V{min(a, b), max(a, b), sign(a)}; });
  const auto expect = [&](float a, float b, Vec3f expected) {
    using Bits = std::array<std::uint32_t, 3>;
    EXPECT_EQ(std::bit_cast<Bits>(extremes(a, b)), std::bit_cast<Bits>(expected)) << a << ' ' << b;
  };
  expect(0.0f, -0.0f, {-0.0f, 0.0f, 0.0f});
  expect(-0.0f, 0.0f, {-0.0f, 0.0f, 0.0f});
  expect(-0.0f, -0.0f, {-0.0f, -0.0f, 0.0f});
  expect(-2, kNan, {kNan, kNan, -1});
  expect(kNan, 2, {kNan, kNan, kNan});
  expect(kInf, kInf, {kInf, kInf, 1});

  const Formula compare(
      [](Symbol a, Symbol b) { return std::tuple(a < b, a >= b, a == b, a != b, !(a < b)); });
  EXPECT_EQ(compare(kNan, 1), std::tuple(false, false, false, true, true));
  EXPECT_EQ(compare(kInf, kInf), std::tuple(false, true, true, false, true));
  EXPECT_EQ(Formula([](V v, Symbol s) {
              return select(s > 0, v / sqrt(s), {7, 8, 9});
            })({1, 2, 3}, -1),
            (Vec3f{7, 8, 9}));
}

// Spec: formula.cases, formula.later-stages
TEST(Formula, ANanInTheBranchNotTakenHasNoEffect) {
  const Formula if_true([](Symbol x, Symbol y) { return select(x > 0, x, y); });
  const Formula if_false([](Symbol x, Symbol y) { return select(x != 0, y, x); });
  EXPECT_EQ(if_true(kNan, 2), 2);
  EXPECT_EQ(if_false(kNan, 2), 2);
}

// Spec: formula.later-stages
TEST(Formula, ANanInAnUnusedInputHasNoEffect) {
  // There are more than the bits of a word. An infinite double is left to the later stages.
  for (const std::size_t used : {0U, 1U, 63U, 64U, 65U, 69U}) {
    const Formula pick([=](const std::array<Symbol, 70>& all) { return all.at(used); });
    std::array<double, 70> inputs{};
    inputs.fill(kNan);
    inputs.at(used) = std::numeric_limits<double>::infinity();
    EXPECT_EQ(pick(inputs), kInf) << used;
  }
}

std::array<std::uint32_t, 4> bits_in(const Quaternion<float>& q) {
  return {bits_of(q.x), bits_of(q.y), bits_of(q.z), bits_of(q.w)};
}

// Spec: formula.operations, op.rotation_between
TEST(Formula, TurnsOppositeVectorsAboutTheSameAxisAsTheOracle) {
  const Formula turn([](V a, V b) { return rotation_between(a, b); });
  for (const Vec3f a : {Vec3f{1, 2, 3}, {3, -1, 2}, {2, 3, -1}, {1, 1, 1}, {2, 1, -1}}) {
    const Vec3f b{-2 * a.x, -2 * a.y, -2 * a.z};
    const auto [x, y, z, w] = oracle::rotation_between(a, b);
    EXPECT_EQ(bits_in(turn(a, b)), bits_in({x.rounded<float>(), y.rounded<float>(),
                                            z.rounded<float>(), w.rounded<float>()}));
  }
}

// Spec: formula.operations, op.matrix_to_quaternion
TEST(Formula, AMatrixWithAnyInfiniteEntryHasNoQuaternion) {
  const Formula convert([](const Matrix3<Symbol>& m) { return matrix_to_quaternion(m); });
  for (std::size_t i = 0; i < 9; ++i) {
    std::array<float, 9> entries{1, 0, 0, 0, 1, 0, 0, 0, 1};
    entries.at(i) = kInf;
    EXPECT_THAT(bits_in(convert(std::bit_cast<Matrix3<float>>(entries))),
                testing::Each(bits_of(kCanonicalNan<float>)))
        << i;
  }
}

// Python calls one formula inside another in this way.
TEST(Formula, IsReplayedInsideAnother) {
  const Formula inner([](Symbol a, Symbol b) { return select(a < b, a * 3, sqrt(b) - a); });
  const Formula outer([&](Symbol a, Symbol b) {
    return flat_formula_of(inner).replayed({b, a + 1}).at(0) / 2;
  });
  EXPECT_EQ(outer(8, 5), 7.5f);
  EXPECT_EQ(outer(8, 10), -3.5f);
}

std::string refusal_of(const std::function<Symbol(Symbol)>& function) {
  try {
    const Formula formula(function);
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "";
}

auto repeated(int count, Symbol (*step)(const Symbol&, int)) {
  return [=](Symbol x) {
    for (int i = 0; i < count; ++i) x = step(x, i);
    return x;
  };
}

// Spec: formula.limits
TEST(Formula, IsRefusedWhenItIsMadeWithTheCause) {
  const auto square = [](const Symbol& x, int) { return x * x; };
  const auto nest = [](const Symbol& x, int) { return sqrt(x + 1); };
  const auto negate = [](const Symbol& x, int) { return -x; };
  const auto widen = [](const Symbol& x, int i) { return x + Symbol(i + 1) * 3; };
  EXPECT_EQ(refusal_of(repeated(12, square)), "");
  EXPECT_THAT(refusal_of(repeated(13, square)), HasSubstr("degree 8192, and the limit is 4096"));
  EXPECT_THAT(refusal_of([&](const Symbol& x) { return x + repeated(40, square)(3); }),
              HasSubstr("degree"));
  EXPECT_THAT(refusal_of([&](const Symbol& x) { return repeated(12, square)(x) + sqrt(x); }),
              HasSubstr("2048 with 1 square root"));
  EXPECT_EQ(refusal_of(repeated(6, nest)), "");
  EXPECT_THAT(refusal_of(repeated(7, nest)), HasSubstr("more than 6 square roots"));
  EXPECT_EQ(refusal_of(repeated(4095, negate)), "");
  for (const int count : {4096, 1'000'000})
    EXPECT_THAT(refusal_of(repeated(count, negate)), HasSubstr("more than 4096 steps"));
  EXPECT_THAT(refusal_of(repeated(2000, widen)), HasSubstr("more than 4096 steps"));

  Symbol kept;
  EXPECT_EQ(refusal_of([&](const Symbol& x) { return kept = x + 1; }), "");
  EXPECT_THAT(refusal_of([&](const Symbol& x) { return kept + x; }), HasSubstr("another formula"));
}

Symbol squared(const Symbol& x, int times) {
  return repeated(times, [](const Symbol& y, int) { return y * y; })(x);
}

// Spec: formula.limits
TEST(Formula, TheDegreeOfAConstantComesFromItsBits) {
  // The units bit always counts, so 0.75, which is 0.11 in binary, has three.
  const auto expect_bits = [](float constant, long bits) {
    while (bits / 2098 <= 4096) bits *= 2;  // Up to the first square that is past the limit.
    EXPECT_THAT(refusal_of([=](const Symbol&) { return squared(constant, 30); }),
                HasSubstr("degree " + std::to_string(bits / 2098) + ","))
        << constant;
  };
  expect_bits(1, 1);
  expect_bits(3, 2);
  expect_bits(20, 5);
  expect_bits(2.5f, 3);
  expect_bits(0.75f, 3);
  expect_bits(0.0625f, 5);
}

// Spec: formula.limits
TEST(Formula, AChoiceHasTheDegreeOfItsLargerBranch) {
  const auto refusal_of_square = [](Symbol (*choose)(const Symbol&)) {
    return refusal_of([=](const Symbol& x) { return squared(choose(squared(x, 12)), 1); });
  };
  const auto too_high = HasSubstr("degree 8192");
  EXPECT_THAT(refusal_of_square([](const Symbol& a) { return select(a > 1, 1 / a, 1); }), too_high);
  EXPECT_THAT(refusal_of_square([](const Symbol& a) { return select(a > 1, 1, 1 / a); }), too_high);
  EXPECT_THAT(refusal_of_square([](const Symbol& a) { return select(a < 0, a, 1); }), too_high);
  // A sign has no digits of its operand.
  EXPECT_EQ(refusal_of_square([](const Symbol& a) { return sign(a); }), "");
}

// Spec: formula.limits
TEST(Formula, EqualStepsCountOnce) {
  const auto steps_of = [](const auto& formula) {
    return flat_formula_of(formula).program().steps.size();
  };
  EXPECT_EQ(steps_of(Formula([](Symbol a, Symbol b) { return std::pair(a + b, b + a); })), 3);
  EXPECT_EQ(steps_of(Formula([](Symbol a, Symbol b) { return std::pair(a * b, b * a); })), 3);
  EXPECT_EQ(steps_of(Formula([](Symbol a) { return std::pair(a * 0, a * 0.0f); })), 3);
}

// Spec: formula.limits
TEST(Formula, UnusedStepsCountOnlyAsAChain) {
  const auto refusal_with_unused = [](int length) {
    return refusal_of([=](const Symbol& x) {
      for (int chain = 0; chain < 2; ++chain)
        repeated(length, [](const Symbol& y, int) { return -y; })(x);
      return x;
    });
  };
  EXPECT_EQ(refusal_with_unused(4095), "");
  EXPECT_THAT(refusal_with_unused(4096), HasSubstr("more than 4096 steps"));
}

// Spec: formula.constants
TEST(Formula, TakesARatioOfAnyIntegers) {
  const Formula tiny([](Symbol x) { return x * Symbol::ratio(1, 10'000'000'000'000'000'000U); });
  EXPECT_EQ(tiny(1.0), 1e-19);
}

// Spec: formula.limits
TEST(Formula, ALongOneIsMadeOnASmallStack) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  ASSERT_EQ(pthread_attr_setstacksize(&attributes, 128 * std::size_t{1024}), 0);
  const auto make = [](void* refusal) -> void* {
    *static_cast<std::string*>(refusal) =
        refusal_of(repeated(4095, [](const Symbol& x, int) { return -x; }));
    return nullptr;
  };
  pthread_t thread{};
  std::string refusal = "not run";
  ASSERT_EQ(pthread_create(&thread, &attributes, make, &refusal), 0);
  pthread_join(thread, nullptr);
  EXPECT_EQ(refusal, "");
}

// Spec: formula.limits
TEST(Formula, HoldsAWholeContactWithFriction) {
  const Formula kick([](V a, V b, V v, Symbol ma, Symbol mb) {
    const V n = direction(b, a), slip = v - n * dot(v, n);
    const Symbol push = Symbol::ratio(3, 2) * max(-dot(v, n), 0), speed = length(slip);
    return (n * push - slip * min(Symbol::ratio(2, 7), push / (4 * speed))) / (1 / ma + 1 / mb);
  });
  // It pushes by 3, and friction takes 3/4 off a slip of 8.
  EXPECT_EQ(kick({0, 0, 5}, {0, 0, 0}, {8, 0, -2}, 2, 2), (Vec3f{-0.75f, 0, 3}));
}

// Spec: formula.limits
TEST(Formula, ALongOneRunsOnArraysToo) {
  // Its thousand constants fill more than the stack has room for.
  const Formula sum(repeated(1000, [](const Symbol& x, int i) { return x + (i + 1); }));
  std::vector<double> numbers(9, 0.25);
  ASSERT_EQ(sum(numbers, numbers), Status::ok);
  EXPECT_THAT(numbers, testing::Each(500500.25));
}

template <class Float>
void expect_arrays_match_calls() {
  const Formula slide(
      [](V v, V n, Symbol s) { return std::tuple(reject(v, n) * s, dot(v, n), dot(v, n) < 0); });
  for (const std::size_t count : {0U, 3U, 8U, 70U, 133U}) {
    std::vector<Vec3<Float>> vs(count);
    std::vector<Float> xs(count), ys(count, 1), zs(count), alongs(count);
    for (std::size_t i = 0; i < count; ++i) {
      xs[i] = static_cast<Float>(i % 3), zs[i] = static_cast<Float>(i) / 7;
      vs[i] = {static_cast<Float>(i % 5) - 2, static_cast<Float>(i % 2),
               i % 11 == 0 ? kNan : zs[i]};
    }
    const std::vector<Vec3<Float>> before = vs;
    std::vector<std::uint8_t> inward(count);
    ASSERT_EQ(slide(vs, ComponentArrays{xs, ys, zs}, 3, vs, alongs, inward), Status::ok);
    for (std::size_t i = 0; i < count; ++i) {
      const auto [v, along, is_inward] = slide(before[i], Vec3<Float>{xs[i], ys[i], zs[i]}, 3);
      const auto bits = [](Vec3<Float> a, Float b) {
        return std::array{bits_of(a.x), bits_of(a.y), bits_of(a.z), bits_of(b)};
      };
      EXPECT_EQ(bits(vs[i], alongs[i]), bits(v, along)) << i;
      EXPECT_EQ(inward[i], is_inward ? 1 : 0);
    }
  }
}

// Spec: formula.arrays
TEST(Formula, ArraysGiveTheBitsOfSingleCallsEvenInPlace) {
  for_each_target([] { expect_arrays_match_calls<float>(), expect_arrays_match_calls<double>(); });
}

template <class Float>
void expect_each_element_in_its_place() {
  const Formula shuffle([](const Quaternion<Symbol>& q, V v) {
    return std::pair(V{q.w, v.x, q.y}, Quaternion<Symbol>{v.z, q.x, v.y, q.z});
  });
  // These end in each part of a register, in the first chunk and in the second.
  for (std::size_t count = 1; count <= 92; count += 3) {
    std::vector<Quaternion<Float>> qs, expected_qs, new_qs(count);
    std::vector<Vec3<Float>> vs, expected_vs, new_vs(count);
    for (std::size_t i = 0; i < count; ++i) {
      const auto n = static_cast<Float>(7 * i);
      qs.push_back({n + 1, n + 2, n + 3, n + 4}), vs.push_back({n + 5, n + 6, n + 7});
      expected_vs.push_back({n + 4, n + 5, n + 2});
      expected_qs.push_back({n + 7, n + 1, n + 6, n + 3});
    }
    ASSERT_EQ(shuffle(qs, vs, new_vs, new_qs), Status::ok);
    ASSERT_EQ(new_vs, expected_vs) << count;
    ASSERT_EQ(new_qs, expected_qs) << count;
  }
}

// Spec: formula.arrays
TEST(Formula, PackedVectorsAndQuaternionsKeepTheirPlaces) {
  for_each_target([] {
    expect_each_element_in_its_place<float>(), expect_each_element_in_its_place<double>();
  });
}

// Spec: formula.arrays
TEST(Formula, ArraysAreCheckedBeforeAnythingIsWritten) {
  const Formula two([](Symbol x) { return std::pair(x + 1, x + 2); });
  std::vector<float> in{1, 2, 3}, first(3), second(3), shorter(2);
  EXPECT_EQ(two(in, first, shorter), Status::different_lengths);
  EXPECT_EQ(two(5, first, shorter), Status::different_lengths);
  EXPECT_EQ(two(in, first, first), Status::partial_overlap);
  EXPECT_EQ(two(std::span(in).first(2), shorter, std::span(in).last(2)), Status::partial_overlap);
  EXPECT_THAT(first, testing::Each(0));
  EXPECT_EQ(two(5, first, second), Status::ok);
  EXPECT_THAT(second, testing::Each(7));
}

// Spec: formula.value
TEST(Formula, TheCallersModeChangesNoBit) {
  for (const int rounding : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    Vec3f single{}, in_array{};
    {
      const ScopedFloatMode mode(rounding, kFlushBits.back());
      const Formula small([](Symbol x) { return V{x * 0x1p-148f, x / 9, x - 3}; });
      single = small(3);
      EXPECT_EQ(small(3, std::span(&in_array, 1)), Status::ok);
    }
    for (const Vec3f v : {single, in_array})
      EXPECT_EQ((std::array{bits_of(v.x), bits_of(v.y), bits_of(v.z)}),
                (std::array{6U, 0x3eaaaaabU, 0U}));
  }
}

}  // namespace
}  // namespace truevec::test::formula_test
