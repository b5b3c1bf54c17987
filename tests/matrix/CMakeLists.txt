# A user's project that runs the golden files. It needs nothing but the library, so that it builds
# for any platform. tools/matrix.sh has the configurations.
cmake_minimum_required(VERSION 3.22)
project(truevec_matrix LANGUAGES CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}) # Windows looks for a DLL beside the program.
if(CARELESS_PARENT)
  string(APPEND CMAKE_CXX_FLAGS " -ffast-math")
  add_compile_options(-Ofast -ffp-contract=fast -march=native)
  add_link_options(-ffast-math)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
endif()

get_filename_component(root ../.. ABSOLUTE)
add_subdirectory(${root} truevec EXCLUDE_FROM_ALL)
include(runner.cmake)

add_runner(golden)
# Without the definition, -march would hide the library's older targets from the runner.
set(careless -ffast-math -ffp-contract=fast -march=native -DHWY_COMPILE_ALL_ATTAINABLE)
add_runner(golden_fast_math ${careless})
add_runner(golden_lto ${careless} -flto)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${root}/include/*)
foreach(header ${headers} ${root}/adapters/adapter.hpp)
  file(STRINGS ${header} lines REGEX "^#include <[a-z_]+>")
  list(APPEND standard_includes ${lines})
  string(APPEND public_includes "#include \"${header}\"\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
endforeach()
list(REMOVE_DUPLICATES standard_includes)
list(JOIN standard_includes "\n" standard_includes)
configure_file(after_windows_h.cpp.in after_windows_h.cpp @ONLY)
add_executable(after_windows_h ${PROJECT_BINARY_DIR}/after_windows_h.cpp)
truevec_warnings(after_windows_h)
target_link_libraries(after_windows_h PRIVATE truevec::gevec3d truevec::kaim)
