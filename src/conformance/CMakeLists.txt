find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(truevec_conformance STATIC ${sources})
truevec_strict_target(truevec_conformance)
target_link_libraries(truevec_conformance PUBLIC truevec truevec_oracle fmt::fmt Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json)
