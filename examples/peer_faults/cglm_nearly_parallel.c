// The rotation from a to b must take a to b.
#include <cglm/cglm.h>
#include <stdio.h>

int main(void) {
  vec3 a = {1, 0, 0}, b = {1, 0.004f, 0}, got;
  versor q;
  glm_vec3_normalize(b);
  glm_quat_from_vecs(a, b, q);
  glm_quat_rotatev(q, a, got);
  printf("got %.7g %.7g %.7g\n", got[0], got[1], got[2]);
  printf("due %.7g %.7g %.7g\n", b[0], b[1], b[2]);
}
