find_package(Boost 1.74 REQUIRED CONFIG)

add_library(truevec_oracle STATIC arccos.cpp frames.cpp literal.cpp number.cpp operations.cpp real.cpp to_real.cpp)
truevec_strict_target(truevec_oracle)
# It takes the Vec3 struct from the library's headers, and links none of its code.
target_include_directories(truevec_oracle PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(truevec_oracle PUBLIC Boost::headers)
