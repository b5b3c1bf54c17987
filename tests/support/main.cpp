#include <cstdlib>

#include <gmock/gmock.h>

int main(int argc, char** argv) {
  // Seeded and quick, unless the environment asks for something else.
  setenv("RC_PARAMS", "seed=1 max_success=500", /*replace=*/0);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
