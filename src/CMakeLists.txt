find_package(hwy 1.0 REQUIRED)

add_library(truevec
  batch/arrays.cpp
  batch/loops.cpp
  batch/run.cpp
  batch/swizzle.cpp
  exact/angle.cpp
  exact/conversions.cpp
  exact/digits.cpp
  exact/operations.cpp
  frames/attitude.cpp
  frames/conversion.cpp
  frames/convert.cpp
  frames/convert_arrays.cpp
  frames/frame.cpp
  frames/presets.cpp
  frames/scale.cpp
  frames/spelling.cpp
  single/dispatch.cpp
  single/operations.cpp)
add_library(truevec::truevec ALIAS truevec)
truevec_strict_target(truevec)
target_include_directories(truevec PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_features(truevec PUBLIC cxx_std_20)
target_link_libraries(truevec PRIVATE hwy::hwy)
# Link-time inlining would put the arithmetic under the caller's flags.
set_target_properties(truevec PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF POSITION_INDEPENDENT_CODE ON)
set_target_properties(truevec PROPERTIES UNITY_BUILD OFF) # Highway includes a source file again.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(truevec PRIVATE -fno-lto -fno-semantic-interposition)
endif()
