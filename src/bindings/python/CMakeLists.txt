find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
set(truevec_python_program ${Python_EXECUTABLE} CACHE INTERNAL "The Python that the module is for")
find_package(pybind11 2.10 REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
Python_add_library(truevec_python MODULE WITH_SOABI ${sources})
truevec_library(truevec_python)
truevec_export_only(truevec_python exports.map)
target_link_libraries(truevec_python PRIVATE truevec_c_objects pybind11::headers)

# With PYTHONPATH set to python/ in the build folder, the package runs without being installed.
set(package ${PROJECT_BINARY_DIR}/python/truevec)
set_target_properties(truevec_python PROPERTIES OUTPUT_NAME _core CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY $<1:${package}> INSTALL_RPATH $<IF:$<BOOL:${APPLE}>,@loader_path,$ORIGIN>)
file(GLOB files CONFIGURE_DEPENDS truevec/*.py truevec/*.pyi truevec/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file ${files})
  configure_file(${file} ${package} COPYONLY)
endforeach()

if(SKBUILD)
  install(TARGETS truevec_python LIBRARY DESTINATION truevec)
  # The environment that gets the wheel need not have Highway.
  if(TRUEVEC_USE_HIGHWAY)
    find_package(hwy REQUIRED)
    get_target_property(highway_type hwy::hwy TYPE)
    if(highway_type STREQUAL "SHARED_LIBRARY")
      install(IMPORTED_RUNTIME_ARTIFACTS hwy::hwy DESTINATION truevec)
    endif()
  endif()
endif()
