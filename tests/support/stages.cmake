# The tests and the benchmark both ask which stage settles an input. That compiles every stage again,
# so it is done once, and without optimising.
include_guard(GLOBAL)
add_library(stage_probes OBJECT ${CMAKE_CURRENT_LIST_DIR}/stages.cpp)
truevec_strict_target(stage_probes)
target_compile_options(stage_probes PRIVATE -O0)
target_include_directories(stage_probes PUBLIC ${CMAKE_CURRENT_LIST_DIR}/..)
target_link_libraries(stage_probes PUBLIC truevec_conformance)
