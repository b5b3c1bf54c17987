find_package(Boost 1.74 REQUIRED CONFIG)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(BUILD_SHARED_LIBS)
  list(APPEND sources ../frames/spelling.cpp) # The shared library does not export it.
  set_source_files_properties(../frames/spelling.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
add_library(truevec_conformance STATIC ${sources})
truevec_strict_target(truevec_conformance)
# Its files are small, so one at a time most of their build goes on reading the same headers.
set_target_properties(truevec_conformance PROPERTIES UNITY_BUILD ON)
target_include_directories(truevec_conformance PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(truevec_conformance PUBLIC truevec truevec_oracle Boost::headers fmt::fmt Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json)
