// Feeds a game's triangles to a consumer that works in the navigation frame.
#include <cstdio>

#include <gwnavruntime/basesystem/coordsystem.h>
#include <truevec/truevec.hpp>

namespace {

// Z is up and the unit is the metre. The slope depends on the winding.
void consume(const Kaim::Triangle3f& triangle) {
  const auto corner = [](Kaim::Vec3f v) { return truevec::Vec3f{v.x, v.y, v.z}; };
  const truevec::Vec3f normal =
      triangle_normal(corner(triangle.A), corner(triangle.B), corner(triangle.C));
  const bool walkable = within_cone(normal, {0, 0, 1}, 0.7f);
  std::printf("%s at a height of %g m\n", walkable ? "floor" : "wall", triangle.A.z);
}

}  // namespace

int main() {
  Kaim::CoordSystem game;  // Left-handed, with Y up, in centimetres.
  game.Setup(100, Kaim::CLIENT_X, Kaim::CLIENT_Z, Kaim::CLIENT_Y);

  for (Kaim::Triangle3f triangle : {Kaim::Triangle3f({0, 50, 0}, {0, 50, 400}, {400, 50, 0}),
                                    Kaim::Triangle3f({0, 0, 0}, {0, 250, 0}, {400, 0, 0})}) {
    game.ClientToNavigation_Triangle(triangle, triangle);
    consume(triangle);
  }
}
