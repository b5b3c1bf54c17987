# ./dev prove compiles these programs itself, against the shipped code and against broken copies.
# This target puts them under the project's warnings and into the compile database.
find_package(Boost 1.74 REQUIRED CONFIG)
file(GLOB programs CONFIGURE_DEPENDS listings/*.cpp tracer/*.cpp)
add_library(proof_programs OBJECT ${programs})
truevec_strict_target(proof_programs)
target_include_directories(proof_programs PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(proof_programs PRIVATE Boost::headers)
target_compile_definitions(proof_programs PRIVATE # One operation will do.
  TRUEVEC_TRACE_ONLY="distance" TRUEVEC_LIST_ONLY="cross")
# As ./dev prove builds them. Optimising, GCC 12 sees an overlap in "text" + std::string.
target_compile_options(proof_programs PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O0>)
set_target_properties(proof_programs PROPERTIES UNITY_BUILD OFF) # Each has a main.
