# Two libraries. truevec_judge draws and judges cases, and users link it. truevec_conformance adds
# what only the command needs: processes, baselines and reports.
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt REQUIRED)

file(GLOB_RECURSE judge_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
set(command_sources ${judge_sources})
list(FILTER command_sources INCLUDE REGEX "^(diagnosis/|gate/|report/|run/|judge/tally|text/interval_cases)")
list(REMOVE_ITEM judge_sources ${command_sources})
if(BUILD_SHARED_LIBS)
  list(APPEND judge_sources ../frames/spelling.cpp) # The shared library does not export it.
  set_source_files_properties(../frames/spelling.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

add_library(truevec_judge STATIC ${judge_sources})
truevec_library(truevec_judge)
truevec_public_target(truevec_judge judge)
# Its files are small, so one at a time most of their build goes on reading the same headers.
set_target_properties(truevec_judge PROPERTIES UNITY_BUILD ON)
# Boost and fmt are compiled in, and the public headers do without them.
target_link_libraries(truevec_judge PUBLIC truevec
  PRIVATE truevec_oracle $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:fmt::fmt-header-only>)

if(TRUEVEC_BUILD_COMMAND)
  find_package(nlohmann_json REQUIRED)
  find_package(Threads REQUIRED)
  add_library(truevec_conformance STATIC ${command_sources})
  truevec_strict_target(truevec_conformance)
  set_target_properties(truevec_conformance PROPERTIES UNITY_BUILD ON)
  target_include_directories(truevec_conformance PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(truevec_conformance
    PUBLIC truevec_judge truevec truevec_oracle Boost::headers fmt::fmt Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json)
endif()
