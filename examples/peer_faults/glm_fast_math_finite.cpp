// Infinity is not finite. Compile with -ffast-math.
#define GLM_ENABLE_EXPERIMENTAL
#include <cstdio>
#include <cstdlib>
#include <glm/gtx/compatibility.hpp>

int main() {
  const glm::vec3 v(std::strtof("inf", nullptr), 1, 1);
  std::printf("got %s\n", glm::all(glm::isfinite(v)) ? "true" : "false");
  std::printf("due false\n");
}
