// A rotation is a quaternion of length 1.
#include <Imath/ImathQuat.h>

#include <cstdio>

int main() {
  const Imath::V3f a(1, 1, 0), b(-3, -3, 0);
  std::printf("got %.7g\n", Imath::Quatf().setRotation(a, b).length());
  std::printf("due 1\n");
}
