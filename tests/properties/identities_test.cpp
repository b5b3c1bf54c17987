// The identities of spec/identities.md: exact in the oracle, and in the form that is true of
// floats.
#include "support/identities.hpp"

#include "oracle/to_real.hpp"

namespace truevec::test {
namespace {

// One draw, as floats, as exact numbers, and as balls of radius zero.
class Identity : public testing::Test {
 protected:
  const Drawn in = draw();
  const Vector exact_a{in.a}, exact_b{in.b}, exact_c{in.c}, exact_zero{0, 0, 0};
  const Ball a{in.a}, b{in.b}, c{in.c}, zero{Vec3f{}};
  const Scalar k{in.k};
};

// Opposite bits, unless the exact value is zero.
bool are_opposite(float left, float right, const Number& exact) {
  return shown_bits(left) == shown_bits(-right) || (exact.is_zero() && left == 0 && right == 0);
}

// Spec: identity.cross-self
RC_GTEST_FIXTURE_PROP(Identity, CrossWithItselfIsPositiveZero, ()) {
  RC_ASSERT(shown_bits(call<Vec3f>("cross", in.a, in.a)) == shown_bits(Vec3f{0, 0, 0}));
}

// Spec: identity.anticommutative
RC_GTEST_FIXTURE_PROP(Identity, CrossIsAnticommutative, ()) {
  const auto left = call<Vec3f>("cross", in.a, in.b), right = call<Vec3f>("cross", in.b, in.a);
  const Vector exact = cross(exact_a, exact_b);
  RC_ASSERT(exact == -cross(exact_b, exact_a));
  RC_ASSERT(are_opposite(left.x, right.x, exact.x));
  RC_ASSERT(are_opposite(left.y, right.y, exact.y));
  RC_ASSERT(are_opposite(left.z, right.z, exact.z));
}

// Spec: identity.cross-distributive
RC_GTEST_FIXTURE_PROP(Identity, CrossDistributes, ()) {
  RC_ASSERT(cross(exact_a + exact_b, exact_c) == cross(exact_a, exact_c) + cross(exact_b, exact_c));
  RC_ASSERT(agree(cross(a + b, c), cross(a, c) + cross(b, c)));
}

// Spec: identity.cross-scaling
RC_GTEST_FIXTURE_PROP(Identity, CrossCommutesWithScaling, ()) {
  RC_ASSERT(cross(exact_a * in.k, exact_b) == cross(exact_a, exact_b) * in.k);
  RC_ASSERT(agree(cross(a * k, b), cross(a, b) * k));
}

// Spec: identity.cross-scaling
RC_GTEST_FIXTURE_PROP(Identity, CrossCommutesWithAPowerOfTwoInBits, ()) {
  const float power = std::ldexp(1.0f, *rc::gen::inRange(-30, 31));
  for (const Vector& v :
       {exact_a * power, cross(exact_a, exact_b), cross(exact_a, exact_b) * power}) {
    for (const Number& n : {v.x, v.y, v.z})
      RC_PRE(n.is_zero() || (abs(n) >= 0x1p-126 && abs(n) <= 0x1.fffffep127));
  }
  RC_ASSERT(shown_bits(call<Vec3f>("cross", call<Vec3f>("scale", in.a, power), in.b)) ==
            shown_bits(call<Vec3f>("scale", call<Vec3f>("cross", in.a, in.b), power)));
}

// Spec: identity.sine
RC_GTEST_FIXTURE_PROP(Identity, TheLengthOfCrossGivesTheSine, ()) {
  const Number lengths = length_squared(exact_a) * length_squared(exact_b);
  const Number area = lengths - dot(exact_a, exact_b) * dot(exact_a, exact_b);
  RC_ASSERT(length_squared(cross(exact_a, exact_b)) == area);
  const float sine = area.is_zero() ? 0 : over_root(area, area * lengths).rounded<float>();
  RC_ASSERT(agree(length(cross(a, b)), length(a) * length(b) * rounded(sine)));
}

// Spec: identity.perpendicular
RC_GTEST_FIXTURE_PROP(Identity, CrossIsPerpendicular, ()) {
  RC_ASSERT(triple(exact_a, exact_a, exact_b).is_zero() &&
            triple(exact_b, exact_a, exact_b).is_zero());
  RC_ASSERT(agree(dot(a, cross(a, b)), Scalar{0}));
  RC_ASSERT(agree(dot(b, cross(a, b)), Scalar{0}));
}

// Spec: identity.right-handed
RC_GTEST_FIXTURE_PROP(Identity, CrossIsRightHanded, ()) {
  RC_ASSERT_FALSE(call<float>("triple", in.a, in.b, call<Vec3f>("cross", in.a, in.b)) < 0);
}

// Spec: identity.cosine
RC_GTEST_FIXTURE_PROP(Identity, DotGivesTheCosine, ()) {
  RC_PRE(exact_a != exact_zero && exact_b != exact_zero);
  const auto cosine = call<float>("cos_angle", in.a, in.b);
  RC_ASSERT(std::abs(cosine) <= 1.0f);
  RC_ASSERT(agree(dot(a, b), length(a) * length(b) * rounded(cosine)));
}

// Spec: identity.symmetric
RC_GTEST_FIXTURE_PROP(Identity, SymmetricOperationsAreSymmetricInBits, ()) {
  for (const char* name : {"dot", "distance", "distance_squared", "cos_angle", "angle"}) {
    RC_ASSERT(shown_bits(call<float>(name, in.a, in.b)) ==
              shown_bits(call<float>(name, in.b, in.a)));
  }
}

// Spec: identity.dot-linear
RC_GTEST_FIXTURE_PROP(Identity, DotIsLinear, ()) {
  RC_ASSERT(dot(exact_a + exact_b * in.k, exact_c) ==
            dot(exact_a, exact_c) + dot(exact_b, exact_c) * in.k);
  RC_ASSERT(agree(dot(a + b * k, c), dot(a, c) + dot(b, c) * k));
}

// Spec: identity.cauchy-schwarz
RC_GTEST_FIXTURE_PROP(Identity, CauchySchwarz, ()) {
  RC_ASSERT(dot(exact_a, exact_b) * dot(exact_a, exact_b) <=
            length_squared(exact_a) * length_squared(exact_b));
  RC_ASSERT(
      may_be_at_most(rounded(std::abs(call<float>("dot", in.a, in.b))), length(a) * length(b)));
}

// Spec: identity.triangle
RC_GTEST_FIXTURE_PROP(Identity, TriangleInequality, ()) {
  const auto distance = [](Vec3f from, Vec3f to) {
    return rounded(call<float>("distance", from, to));
  };
  RC_ASSERT(may_be_at_most(distance(in.a, in.c), distance(in.a, in.b) + distance(in.b, in.c)));
  RC_ASSERT(may_be_at_most(length(a + b), length(a) + length(b)));
}

// Spec: identity.scalar-triple
RC_GTEST_FIXTURE_PROP(Identity, TheTripleProductIsADeterminant, ()) {
  const auto volume = call<float>("triple", in.a, in.b, in.c);
  RC_ASSERT(triple(exact_a, exact_b, exact_c) == triple(exact_b, exact_c, exact_a));
  RC_ASSERT(volume == call<float>("triple", in.b, in.c, in.a));
  RC_ASSERT(volume == -call<float>("triple", in.b, in.a, in.c));
  RC_ASSERT(call<float>("triple", in.a, in.a, in.b) == 0.0f);
  RC_ASSERT(agree(rounded(volume), dot(a, cross(b, c))));
}

// Spec: identity.vector-triple
RC_GTEST_FIXTURE_PROP(Identity, TheVectorTripleProductExpands, ()) {
  RC_ASSERT(cross(exact_a, cross(exact_b, exact_c)) ==
            exact_b * dot(exact_a, exact_c) - exact_c * dot(exact_a, exact_b));
  RC_ASSERT(agree(cross(a, cross(b, c)), b * dot(a, c) - c * dot(a, b)));
}

// Spec: identity.jacobi
RC_GTEST_FIXTURE_PROP(Identity, Jacobi, ()) {
  const auto cyclic_sum = [](const auto& p, const auto& q, const auto& r) {
    return cross(p, cross(q, r)) + cross(q, cross(r, p)) + cross(r, cross(p, q));
  };
  RC_ASSERT(cyclic_sum(exact_a, exact_b, exact_c) == exact_zero);
  RC_ASSERT(agree(cyclic_sum(a, b, c), zero));
}

// Spec: identity.reflect-length
RC_GTEST_FIXTURE_PROP(Identity, ReflectKeepsTheLengthAsFarAsTheNormalIsUnit, ()) {
  const Vec3f normal = *rc::gen::arbitrary<bool>() ? call<Vec3f>("normalize", in.b) : in.b;
  const Number along = dot(exact_a, Vector(normal));
  const Number squared =
      length_squared(exact_a) + 4 * (length_squared(Vector(normal)) - 1) * along * along;
  RC_ASSERT(length_squared(reflect(exact_a, Vector(normal))) == squared);
  const auto r = call<Vec3f>("reflect", in.a, normal);
  const Vector error = rounding_error(r);
  RC_ASSERT(abs(length_squared(Vector(r)) - squared) <= dot(error, abs(Vector(r)) * 2 + error));
}

// Spec: identity.lerp
RC_GTEST_FIXTURE_PROP(Identity, LerpHitsBothEndsAndKeepsEqualInputs, ()) {
  RC_ASSERT(call<Vec3f>("lerp", in.a, in.b, 0.0f) == in.a);
  RC_ASSERT(call<Vec3f>("lerp", in.a, in.b, 1.0f) == in.b);
  RC_ASSERT(call<Vec3f>("lerp", in.a, in.a, in.k) == in.a);
}

// Spec: identity.lerp
RC_GTEST_FIXTURE_PROP(Identity, LerpIsMonotonic, ()) {
  const float next = std::nextafter(in.k, std::numeric_limits<float>::max());
  const auto earlier = call<Vec3f>("lerp", in.a, in.b, in.k),
             later = call<Vec3f>("lerp", in.a, in.b, next);
  for (const auto axis : {&Vec3f::x, &Vec3f::y, &Vec3f::z}) {
    const float direction = in.a.*axis <= in.b.*axis ? 1 : -1;
    RC_ASSERT(direction * (earlier.*axis) <= direction * (later.*axis));
  }
}

// Spec: identity.axis
RC_GTEST_FIXTURE_PROP(Identity, AnAxisVectorNormalizesToOne, ()) {
  RC_PRE(in.a.x != 0.0f);
  for (const auto axis : {&Vec3f::x, &Vec3f::y, &Vec3f::z}) {
    Vec3f v{}, unit{};
    v.*axis = in.a.x;
    unit.*axis = std::copysign(1.0f, in.a.x);
    RC_ASSERT(shown_bits(call<Vec3f>("normalize", v)) == shown_bits(unit));
  }
}

// Spec: identity.self-angle
RC_GTEST_FIXTURE_PROP(Identity, TheAngleWithItselfIsZero, ()) {
  RC_PRE(exact_a != exact_zero);
  RC_ASSERT(shown_bits(call<float>("angle", in.a, in.a)) == shown_bits(0.0f));
  RC_ASSERT(call<float>("cos_angle", in.a, in.a) == 1.0f);
}

// Spec: identity.degenerate
RC_GTEST_FIXTURE_PROP(Identity, OnlyADegenerateTriangleHasAZeroNormal, ()) {
  const bool degenerate = cross(exact_b - exact_a, exact_c - exact_a) == exact_zero;
  RC_ASSERT((call<Vec3f>("triangle_normal", in.a, in.b, in.c) == Vec3f{}) == degenerate);
  RC_ASSERT(call<Vec3f>("triangle_normal", in.a, in.b, in.b) == Vec3f{});
  RC_ASSERT(call<Vec3f>("triangle_normal", in.a, Vec3f{}, call<Vec3f>("negate", in.a)) == Vec3f{});
}

}  // namespace
}  // namespace truevec::test
