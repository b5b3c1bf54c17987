#include <gwnavruntime/basesystem/coordsystem.h>

int main() {
  Kaim::CoordSystem system;
  system.Setup(100, Kaim::CLIENT_X, Kaim::CLIENT_MINUS_Z, Kaim::CLIENT_Y);
  return system.ClientToNavigation_Pos(Kaim::Vec3f(100, 200, 300)) == Kaim::Vec3f(1, -3, 2) ? 0 : 1;
}
