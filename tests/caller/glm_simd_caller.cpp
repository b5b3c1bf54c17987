// With these options GLM's functions are no constants, and its vectors of three are padded.
#define GLM_FORCE_INTRINSICS
#define GLM_FORCE_ALIGNED_GENTYPES
#include <glm/glm.hpp>
#include <glm/gtc/type_aligned.hpp>
#include <truevec/truevec.hpp>

using truevec::Matrix3, truevec::Matrix4, truevec::ShapeInput, truevec::Transform;
static_assert(std::convertible_to<glm::mat3, ShapeInput<Matrix3<float>>>);
static_assert(std::convertible_to<glm::mat4x3, ShapeInput<Transform<float>>>);
static_assert(!std::convertible_to<glm::aligned_mat3, ShapeInput<Transform<float>>>);
static_assert(!std::convertible_to<glm::aligned_mat4x3, ShapeInput<Matrix4<float>>>);

int main() {
  glm::aligned_mat4 moved(1);
  moved[3] = {10, 20, 30, 1};
  return truevec::project_point(moved, glm::vec3(1, 2, 3)) == truevec::Vec3f{11, 22, 33} ? 0 : 1;
}
