// The rotation from a to b must take a to b.
#include <cstdio>
#include <glm/gtc/quaternion.hpp>

int main() {
  const glm::dvec3 a(1, 0, 0), b = glm::normalize(glm::dvec3(-1, 0, 0.001));
  const glm::dvec3 got = glm::dquat(a, b) * a;
  std::printf("got %.7g %.7g %.7g\n", got.x, got.y, got.z);
  std::printf("due %.7g %.7g %.7g\n", b.x, b.y, b.z);
}
