# The initial cache of the builds that fuzz, sanitize and mutate, chosen so that they compile fast.
# Each adds its own CMAKE_CXX_FLAGS. The build type has none, so assertions stay on.
set(CMAKE_CXX_COMPILER clang++ CACHE STRING "")
set(CMAKE_BUILD_TYPE Instrumented CACHE STRING "")
set(CMAKE_UNITY_BUILD ON CACHE BOOL "")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "")
set(TRUEVEC_BUILD_TESTS ON CACHE BOOL "")
set(CMAKE_PROJECT_INCLUDE ${CMAKE_CURRENT_LIST_DIR}/unoptimised_glue.cmake CACHE FILEPATH "")
