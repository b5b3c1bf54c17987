# A project with no C++ in it, as a Genesis3D program is.
cmake_minimum_required(VERSION 3.22)
project(c_consumer LANGUAGES C)

add_subdirectory(../.. truevec EXCLUDE_FROM_ALL)

foreach(program alone with_engine)
  add_executable(${program} main.c)
  target_compile_options(${program} PRIVATE -std=c89 -pedantic-errors -Wall -Wextra -Werror)
  target_link_libraries(${program} PRIVATE truevec::gevec3d)
endforeach()
target_include_directories(with_engine PRIVATE engine)
target_compile_definitions(with_engine PRIVATE EXPECT_ENGINE)

add_custom_target(run_both ALL COMMAND alone COMMAND with_engine)
