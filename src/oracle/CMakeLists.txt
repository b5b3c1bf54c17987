find_package(Boost 1.74 REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(truevec_oracle STATIC ${sources})
truevec_library(truevec_oracle)
# Most of each file's time would go on the same templates of Boost.
set_target_properties(truevec_oracle PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
truevec_public_target(truevec_oracle oracle)
target_compile_features(truevec_oracle PUBLIC cxx_std_20)
# It takes structs from the library's headers, and links none of its code.
target_include_directories(truevec_oracle PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Boost is compiled in, and the public headers do without it.
target_link_libraries(truevec_oracle PRIVATE $<BUILD_INTERFACE:Boost::headers>)
