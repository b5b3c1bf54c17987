find_package(benchmark REQUIRED)
find_package(glm REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_path(TRUEVEC_CGLM_HEADERS cglm/cglm.h REQUIRED)
find_library(MPFR_LIBRARY mpfr REQUIRED)
find_library(QD_LIBRARY qd REQUIRED)

# The peers get the flags of a user who builds for one machine; truevec is linked as it ships.
add_library(bench_peers STATIC peers/cglm.cpp peers/eigen.cpp peers/glm.cpp peers/mpfr.cpp peers/plain_conversions.cpp
  peers/wider.cpp)
target_include_directories(bench_peers PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_include_directories(bench_peers SYSTEM PRIVATE ${TRUEVEC_CGLM_HEADERS})
truevec_warnings(bench_peers)
target_compile_options(bench_peers PRIVATE -O3 -march=native -fno-math-errno -ffp-contract=fast)
target_link_libraries(bench_peers PRIVATE glm::glm Eigen3::Eigen ${MPFR_LIBRARY} ${QD_LIBRARY})

include(../tests/support/stages.cmake)
add_executable(truevec_bench main.cpp conversion_tables.cpp data_tables.cpp double_tables.cpp formula_tables.cpp
  geometry_tables.cpp table.cpp vector_tables.cpp workload.cpp)
truevec_strict_target(truevec_bench)
target_link_libraries(truevec_bench PRIVATE bench_peers stage_probes benchmark::benchmark)

add_executable(lockstep_bench rigid_bodies.cpp)
truevec_warnings(lockstep_bench)
target_link_libraries(lockstep_bench PRIVATE truevec)
