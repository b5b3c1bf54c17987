option(TRUEVEC_LIBFUZZER "Link the fuzz targets with libFuzzer, which needs Clang" OFF)
find_library(GMP_LIBRARY gmp REQUIRED)

# Every build compiles the targets and runs them on their seeds, so that they stay in order.
add_library(fuzz_targets OBJECT
  baselines.cpp cases.cpp entry.cpp formulas.cpp frames.cpp library.cpp numbers.cpp target.cpp)
truevec_strict_target(fuzz_targets)
target_compile_options(fuzz_targets PRIVATE -O1)
target_include_directories(fuzz_targets PUBLIC ..)
target_compile_definitions(fuzz_targets PRIVATE TRUEVEC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PUBLIC truevec_conformance hwy::hwy ${MPFR_LIBRARY} ${GMP_LIBRARY})

add_executable(fuzz_replay replay.cpp)
truevec_strict_target(fuzz_replay)
target_link_libraries(fuzz_replay PRIVATE fuzz_targets)
add_test(NAME fuzz_seeds COMMAND fuzz_replay)

if(TRUEVEC_LIBFUZZER)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
