# traces.py compiles these programs itself, against the shipped kernels and against broken copies.
# This target puts them under the project's warnings and into the compile database.
file(GLOB tracers CONFIGURE_DEPENDS tracer/*.cpp)
add_library(tracers OBJECT ${tracers})
truevec_strict_target(tracers)
target_include_directories(tracers PRIVATE ${PROJECT_SOURCE_DIR}/include)
