# add_runner(NAME [FLAG...]): the golden runner, compiled and linked with a caller's flags.
function(add_runner name)
  set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  add_executable(${name} EXCLUDE_FROM_ALL
    ${folder}/batches.cpp ${folder}/cases.cpp ${folder}/forms.cpp ${folder}/formulas.cpp
    ${folder}/main.cpp ${folder}/states.cpp)
  truevec_warnings(${name})
  # As one file it compiles faster.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
  target_include_directories(${name} PRIVATE ${folder}/.. ${folder}/../../src)
  target_compile_options(${name} PRIVATE ${ARGN})
  target_link_options(${name} PRIVATE ${ARGN})
  target_link_libraries(${name} PRIVATE truevec::truevec)
  if(TRUEVEC_USE_HIGHWAY)
    find_package(hwy REQUIRED)
    target_link_libraries(${name} PRIVATE hwy::hwy)
    target_compile_definitions(${name} PRIVATE TRUEVEC_MATRIX_HIGHWAY)
  endif()
endfunction()
