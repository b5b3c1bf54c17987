find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(truevec_command ${sources})
truevec_strict_target(truevec_command)
target_link_libraries(truevec_command PRIVATE truevec_conformance CLI11::CLI11)
target_compile_definitions(truevec_command PRIVATE TRUEVEC_VERSION="${PROJECT_VERSION}")
set_target_properties(truevec_command PROPERTIES OUTPUT_NAME truevec RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

truevec_public_target(truevec_command command)
truevec_installed_path(adapters FROM ${CMAKE_INSTALL_BINDIR} TO ${truevec_adapter_folder})
target_compile_definitions(truevec_command PRIVATE TRUEVEC_INSTALLED_ADAPTERS="${adapters}")
truevec_find_library_from(truevec_command ${CMAKE_INSTALL_BINDIR})
