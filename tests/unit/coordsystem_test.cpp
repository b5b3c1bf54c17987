// Kaim::CoordSystem, called as programs written against the original call it.
#include <cmath>

#include <gtest/gtest.h>
#include <gwnavruntime/basesystem/coordsystem.h>

namespace Kaim {
namespace {

CoordSystem made_of(KyFloat32 units, CoordSystem::ClientAxis right, CoordSystem::ClientAxis front,
                    CoordSystem::ClientAxis up) {
  Kaim::CoordSystem system = Kaim::CoordSystem();
  system.Setup(units, right, front, up);
  return system;
}

const CoordSystem kCentimetres =
    made_of(100.f, Kaim::CLIENT_X, Kaim::CLIENT_MINUS_Z, Kaim::CLIENT_Y);
const CoordSystem kMirrored =
    made_of(1, CoordSystem::CLIENT_MINUS_X, CoordSystem::CLIENT_Y, CoordSystem::CLIENT_Z);

// Spec: legacy.coordsystem
TEST(CoordSystem, ConvertsNumbersAndVectorsBothWays) {
  const CoordSystem& system = kCentimetres;
  EXPECT_EQ(system.ClientToNavigation_Dist(5), 0.05f);  // 5 times a rounded 0.01 is a float less.
  EXPECT_EQ(system.NavigationToClient_Dist(2.5f), 250);
  EXPECT_EQ(system.ClientToNavigation_SquareDist(2500.f), 0.25f);
  EXPECT_EQ(system.NavigationToClient_SquareDist(0.25f), 2500);
  EXPECT_EQ(system.ClientToNavigation_Pos({100, 200, 300}), Vec3f(1, -3, 2));
  EXPECT_EQ(system.NavigationToClient_Pos({1, -3, 2}), Vec3f(100, 200, 300));
  EXPECT_EQ(system.ClientToNavigation_Normal({1, 2, 3}), Vec3f(1, -3, 2));
  EXPECT_EQ(system.NavigationToClient_Normal({1, -3, 2}), Vec3f(1, 2, 3));
  EXPECT_EQ(system.ClientToNavigation_Extents({100, 200, 300}), Vec3f(1, 3, 2));
  EXPECT_EQ(system.NavigationToClient_Extents({1, 3, 2}), Vec3f(100, 200, 300));
  EXPECT_EQ(kMirrored.ClientToNavigation_AngularVelocity({1, 2, 3}), Vec3f(1, -2, -3));
  EXPECT_EQ(kMirrored.NavigationToClient_AngularVelocity({1, 2, 3}), Vec3f(1, -2, -3));
  EXPECT_EQ(system.ClientToNavigation_Dist(5.0), 0.05);
  EXPECT_EQ(system.ClientToNavigation_Pos(truevec::Vec3d{1e15 + 1, 2, 3}),
            (truevec::Vec3d{10000000000000.01, -0.03, 0.02}));
}

// Spec: legacy.coordsystem
TEST(CoordSystem, AnOutputMayBeTheInput) {
  const CoordSystem& system = kCentimetres;
  Vec3f v(100, 200, 300);
  system.ClientToNavigation_Pos(v, v);
  system.ClientToNavigation_Normal(v, v);
  system.ClientToNavigation_AngularVelocity(v, v);
  system.NavigationToClient_Extents(v, v);
  EXPECT_EQ(v, Vec3f(100, -200, 300));
  system.ClientToNavigation_Extents(v, v);
  system.NavigationToClient_AngularVelocity(v, v);
  system.NavigationToClient_Normal(v, v);
  system.NavigationToClient_Pos(v, v);
  EXPECT_EQ(v, Vec3f(100, 200, 300));
  EXPECT_EQ(v[0] + v[1] - v[2], 0);
}

// Spec: legacy.coordsystem
TEST(CoordSystem, KeepsABoxsCornersInOrder) {
  Box3f box;
  kMirrored.ClientToNavigation_Box(Vec3f(0, 0, 0), Vec3f(100, 100, 100), box);
  EXPECT_EQ(box, Box3f({-100, 0, 0}, {0, 100, 100}));
  EXPECT_TRUE(std::signbit(box.m_max.x));
  kMirrored.ClientToNavigation_Box(Vec3f(4, 2, 6), Vec3f(1, 5, 3), box);
  EXPECT_EQ(box, Box3f({-4, 2, 3}, {-1, 5, 6}));
  kMirrored.NavigationToClient_Box(box, box.m_min, box.m_max);
  EXPECT_EQ(box, Box3f({1, 2, 3}, {4, 5, 6}));

  kCentimetres.ClientToNavigation_Box(Box3f({1, 1, 1}, {2, 0, 2}), box);
  EXPECT_EQ(box, Box3f());
  kCentimetres.ClientToNavigation_Box({INFINITY, INFINITY, INFINITY},
                                      {-INFINITY, -INFINITY, -INFINITY}, box);
  kCentimetres.NavigationToClient_Box(box, box);
  kCentimetres.ClientToNavigation_Box(box.m_min, box.m_max, box);
  EXPECT_EQ(box, Box3f());
}

// Spec: legacy.coordsystem
TEST(CoordSystem, ConvertsTrianglesMatricesAndTransforms) {
  Triangle3f triangle({1, 0, 0}, {0, 1, 0}, {0, 0, 1});
  kMirrored.ClientToNavigation_Triangle(triangle, triangle);
  EXPECT_EQ(triangle, Triangle3f({-1, 0, 0}, {0, 0, 1}, {0, 1, 0}));
  kMirrored.NavigationToClient_Triangle(triangle, triangle);
  EXPECT_EQ(triangle.B, Vec3f(0, 1, 0));

  const Transform client{{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, {100, 200, 300}};
  const Transform navigation{{{1, -3, 2}, {-7, 9, -8}, {4, -6, 5}}, {1, -3, 2}};
  Transform out;
  kCentimetres.ClientToNavigation_Tranform(client, out);
  EXPECT_EQ(out, navigation);
  kCentimetres.NavigationToClient_Transform(out, out);
  EXPECT_EQ(out, client);
  kCentimetres.ClientToNavigation_Transform(out, out);
  kCentimetres.NavigationToClient_Tranform(out, out);
  kCentimetres.ClientToNavigation_Matrix(out.m_rotationMatrix, out.m_rotationMatrix);
  EXPECT_EQ(out.m_rotationMatrix.GetColumn(1), navigation.m_rotationMatrix.m_vY);
  kCentimetres.NavigationToClient_Matrix(out.m_rotationMatrix, out.m_rotationMatrix);
  EXPECT_EQ(out, client);
}

// Spec: legacy.coordsystem
TEST(CoordSystem, ConvertsBetweenNamedCoordinates) {
  Vec3f v(100, 200, 300);
  KyFloat32 distance = 2;
  Box3f box({0, 0, 0}, {100, 100, 100});
  kCentimetres.Convert_Pos(COORDINATES_CLIENT, v, COORDINATES_NAVIGATION, v);
  kCentimetres.Convert_Pos(COORDINATES_NAVIGATION, v, COORDINATES_NAVIGATION, v);
  kCentimetres.Convert_Dist(COORDINATES_NAVIGATION, distance, COORDINATES_CLIENT, distance);
  kCentimetres.Convert_Box(COORDINATES_CLIENT, box, COORDINATES_NAVIGATION, box);
  EXPECT_EQ(v, Vec3f(1, -3, 2));
  EXPECT_EQ(distance, 200);
  EXPECT_EQ(box, Box3f({0, -1, 0}, {1, 0, 1}));
}

// Spec: legacy.coordsystem
TEST(CoordSystem, GivesNanWhileItIsInvalid) {
  CoordSystem system;
  EXPECT_TRUE(system.IsValid() && system.IsRightHanded() && !kMirrored.IsRightHanded());
  system.SetClientAxisForNavigationY(CLIENT_MINUS_Z);
  EXPECT_FALSE(system.IsValid());
  EXPECT_TRUE(std::isnan(system.ClientToNavigation_Pos({1, 2, 3}).x));
  system.SetClientAxisForNavigationZ(CLIENT_Y);
  system.SetClientAxisForNavigationX(CLIENT_X);
  system.SetOneMeterInClientUnits(0);
  EXPECT_TRUE(std::isnan(system.NavigationToClient_Dist(1)));
  EXPECT_TRUE(system != kCentimetres);
  system.SetOneMeterInClientUnits(100);
  EXPECT_TRUE(system == kCentimetres && system.IsValid());
  EXPECT_EQ(system.GetClientAxisForNavigationX() + 10 * system.GetClientAxisForNavigationY() +
                100 * system.GetClientAxisForNavigationZ(),
            250);
}

// Spec: legacy.coordsystem
TEST(CoordSystem, TakesAConfig) {
  CoordSystemConfig config;
  config.Init(100, CLIENT_X, CLIENT_MINUS_Z, CLIENT_Y);
  CoordSystem system;
  system.Setup(config);
  EXPECT_TRUE(system == kCentimetres && config != CoordSystemConfig());
  config.Init_Zup(1);
  EXPECT_TRUE(config == CoordSystemConfig());
  config.m_clientAxisForNavigationZ = 0xffffffff;
  system.Setup(config);
  EXPECT_FALSE(system.IsValid());
}

}  // namespace
}  // namespace Kaim
