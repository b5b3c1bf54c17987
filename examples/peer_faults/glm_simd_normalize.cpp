// (3, 4, 0) has length 5. This needs an x86 processor.
#define GLM_FORCE_INTRINSICS
#include <cstdio>
#include <glm/geometric.hpp>
#include <glm/gtc/type_aligned.hpp>

int main() {
  const glm::aligned_vec4 got = glm::normalize(glm::aligned_vec4(3, 4, 0, 0));
  std::printf("got %.7g %.7g %.7g\n", got.x, got.y, got.z);
  std::printf("due 0.6 0.8 0\n");
}
