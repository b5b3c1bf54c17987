// Identities that are false of floats in their naive form, even with correct rounding.
#include <cmath>
#include <limits>

#include <gtest/gtest.h>
#include <truevec/truevec.hpp>

namespace truevec {
namespace {

constexpr Vec3f kDiagonal{0.1f, 0.1f, 0.1f}, kFlat{0, 0.1f, 0.1f}, kAlongX{0.1f, 0, 0},
    kAlongZ{0, 0, 0.1f};

// Spec: identity.cross-self
TEST(Naively, CrossWithItselfIsNotZeroAtInfinity) {
  const Vec3f far{std::numeric_limits<float>::infinity(), 1, 1};
  EXPECT_TRUE(std::isnan(cross(far, far).y));
}

// Spec: identity.anticommutative
TEST(Naively, CrossIsNotAnticommutativeInTheSignOfZero) {
  EXPECT_FALSE(std::signbit(cross({1, 0, 0}, {0, 1, 0}).x));
  EXPECT_TRUE(std::signbit((-cross({0, 1, 0}, {1, 0, 0})).x));
}

// Spec: identity.cross-distributive, identity.cross-scaling, identity.dot-linear
TEST(Naively, ProductsAreNotLinear) {
  const Vec3f a{0.2f, 0.2f, 0.2f}, b{0.2f, 0, 0.1f}, c{0, 0.3f, 0.1f};
  EXPECT_NE(cross(a + b, a), cross(a, a) + cross(b, a));
  EXPECT_NE(cross(3 * kFlat, c), 3 * cross(kFlat, c));
  EXPECT_NE(dot(kFlat + kDiagonal, kDiagonal), dot(kFlat, kDiagonal) + dot(kDiagonal, kDiagonal));
}

// Spec: identity.sine, identity.cosine, identity.cauchy-schwarz
TEST(Naively, LengthsDoNotMultiplyOut) {
  EXPECT_GT(length(cross(kAlongX, kFlat)), length(kAlongX) * length(kFlat));
  EXPECT_NE(dot(kAlongZ, kFlat), length(kAlongZ) * length(kFlat) * cos_angle(kAlongZ, kFlat));
  EXPECT_GT(dot(kDiagonal, kDiagonal), length(kDiagonal) * length(kDiagonal));
}

// Spec: identity.perpendicular, identity.scalar-triple
TEST(Naively, CrossIsNotPerpendicular) {
  const Vec3f a{0.1f, 0.1f, 0.2f}, b{0, 0.2f, 0.1f}, c{0.2f, 0.2f, 0.1f};
  EXPECT_NE(dot(a, cross(a, b)), 0);
  EXPECT_NE(dot(a, cross(b, c)), triple(a, b, c));
}

// Spec: identity.right-handed
TEST(Naively, TheHandednessTestIsNotAlwaysPositive) {
  const Vec3f a{1e-30f, 0, 0}, b{0, 1e-30f, 0};
  EXPECT_EQ(triple(a, b, cross(a, b)), 0);
}

// Spec: identity.triangle
TEST(Naively, ADetourCanBeShorter) {
  const Vec3f a{0.1f, 0, 0.1f}, b{0.2f, 0.1f, 0.2f}, c{0.3f, 0.2f, 0.3f};
  EXPECT_GT(distance(a, c), distance(a, b) + distance(b, c));
}

// Spec: identity.vector-triple, identity.jacobi
TEST(Naively, NestedCrossProductsDoNotExpand) {
  EXPECT_NE(cross(kDiagonal, cross(kDiagonal, kAlongX)),
            kDiagonal * dot(kDiagonal, kAlongX) - kAlongX * dot(kDiagonal, kDiagonal));
  const Vec3f a{0.1f, 0.1f, 0}, b{0.2f, 0, 0.1f}, c{0, 0.1f, 0.2f};
  EXPECT_NE(cross(a, cross(b, c)) + cross(b, cross(c, a)) + cross(c, cross(a, b)), Vec3f{});
}

// Spec: identity.reflect-length
TEST(Naively, ReflectDoesNotKeepTheLength) {
  EXPECT_NE(length(reflect(kAlongZ, normalize(kDiagonal))), length(kAlongZ));
}

// Spec: identity.lerp
TEST(Naively, LerpDoesNotKeepTheSignOfZero) {
  EXPECT_FALSE(std::signbit(lerp({-0.0f, 0, 0}, {1, 0, 0}, 0).x));
}

// Spec: identity.degenerate
TEST(Naively, ARoundedMidpointIsNotOnItsEdge) {
  const Vec3f a{0.1f, 0, 0.2f}, b{0.2f, 0.1f, 0.2f};
  EXPECT_NE(triangle_normal(a, lerp(a, b, 0.5f), b), Vec3f{});
}

// Spec: identity.still-false
TEST(Naively, ANormalizedVectorIsNotUnit) {
  EXPECT_NE(normalize(normalize({9, 7, 6})), normalize({9, 7, 6}));
  EXPECT_GT(dot(normalize({2, 2, 1}), normalize({2, 2, 1})), 1);
}

}  // namespace
}  // namespace truevec
