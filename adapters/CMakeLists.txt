# An adapter is built only if its library is there, and without truevec's floating-point flags.
add_custom_target(all_adapters)

find_package(glm QUIET)
if(glm_FOUND)
  add_executable(glm_adapter glm.cpp)
  truevec_warnings(glm_adapter)
  target_link_libraries(glm_adapter PRIVATE glm::glm)
  set_target_properties(glm_adapter PROPERTIES OUTPUT_NAME glm)
  add_dependencies(all_adapters glm_adapter)
endif()
