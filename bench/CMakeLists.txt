find_package(benchmark REQUIRED)
find_package(glm REQUIRED)

# The peer gets the flags of a user who builds for one machine; truevec is linked as it ships.
add_library(bench_peer STATIC glm_peer.cpp plain_conversions.cpp)
target_include_directories(bench_peer PRIVATE ${PROJECT_SOURCE_DIR}/include)
truevec_warnings(bench_peer)
target_compile_options(bench_peer PRIVATE -O3 -march=native)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(bench_peer PRIVATE -ffp-contract=fast) # GCC's default outside -std=c++NN.
endif()
target_link_libraries(bench_peer PRIVATE glm::glm)

add_executable(truevec_bench main.cpp ratio_reporter.cpp)
truevec_strict_target(truevec_bench)
target_link_libraries(truevec_bench PRIVATE bench_peer truevec_conformance benchmark::benchmark)
