// A rotation is a quaternion of length 1.
#include <LinearMath/btQuaternion.h>

#include <cstdio>

int main() {
  btVector3 a(1, 2, 3), b(-1, -2, -3);
  std::printf("got %.7g\n", shortestArcQuatNormalize2(a, b).length());
  std::printf("due 1\n");
}
