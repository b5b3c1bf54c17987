# An adapter is built only if its library is there, and with the flags that its users would have.
find_package(glm QUIET)
if(glm_FOUND)
  add_executable(glm_adapter glm.cpp)
  truevec_warnings(glm_adapter)
  target_link_libraries(glm_adapter PRIVATE glm::glm)
  set_target_properties(glm_adapter PROPERTIES OUTPUT_NAME glm)
endif()
