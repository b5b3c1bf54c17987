# Each adapter is the target NAME_adapter, and ends up as the executable adapters/NAME. It is built
# only if its library is there, and without truevec's floating-point flags.
add_custom_target(all_adapters)

# adapter.hpp, for users' own adapters.
add_library(truevec_adapter INTERFACE)
truevec_public_target(truevec_adapter adapter)
target_compile_features(truevec_adapter INTERFACE cxx_std_20)
target_include_directories(truevec_adapter INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/truevec/adapter>)
truevec_install(FILES adapter.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/truevec/adapter)

function(add_compiled_adapter name source)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "HEADERS;FLAGS;DEFINITIONS")
  add_executable(${name}_adapter ${source})
  truevec_warnings(${name}_adapter)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  list(JOIN arg_FLAGS " " flags)
  string(REGEX REPLACE " +" " " flags " ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}} ${flags}")
  string(REGEX REPLACE "[\"\\]" "" build "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}${flags}")
  string(STRIP "${build}" build)
  target_compile_definitions(${name}_adapter PRIVATE "TRUEVEC_ADAPTER_BUILD=\"${build}\"" ${arg_DEFINITIONS})
  target_include_directories(${name}_adapter SYSTEM PRIVATE ${arg_HEADERS})
  target_compile_options(${name}_adapter PRIVATE ${arg_FLAGS})
  # At the link step, -ffast-math turns on flushing to zero.
  target_link_options(${name}_adapter PRIVATE ${arg_FLAGS})
  set_target_properties(${name}_adapter PROPERTIES OUTPUT_NAME ${name})
  truevec_install_target(${name}_adapter DESTINATION ${truevec_adapter_folder})
endfunction()

# The launcher finds the script beside itself, so that the folder can be installed and moved.
function(add_script_adapter name interpreter script)
  cmake_path(GET interpreter FILENAME interpreter_name)
  string(REPLACE "'" "'\\''" interpreter "${interpreter}")
  configure_file(launcher.sh.in ${name} @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  truevec_install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${truevec_adapter_folder})
  add_script(${script})
  add_custom_target(${name}_adapter)
endfunction()

function(add_script script)
  configure_file(${script} ${script} COPYONLY)
  cmake_path(GET script PARENT_PATH subfolder)
  truevec_install(FILES ${script} DESTINATION ${truevec_adapter_folder}/${subfolder})
endfunction()

# The C++ peers are all used through their headers alone.
find_path(TRUEVEC_GLM_HEADERS glm/glm.hpp)
if(EXISTS "${TRUEVEC_GLM_HEADERS}/glm/glm.hpp")
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-mfma TRUEVEC_HAS_MFMA)
  set(fusing -ffp-contract=fast)
  if(TRUEVEC_HAS_MFMA)
    list(PREPEND fusing -mfma)
  endif()
  add_compiled_adapter(glm glm.cpp HEADERS ${TRUEVEC_GLM_HEADERS})
  add_compiled_adapter(glm-fma glm.cpp HEADERS ${TRUEVEC_GLM_HEADERS} FLAGS ${fusing})
  add_compiled_adapter(glm-fast-math glm.cpp HEADERS ${TRUEVEC_GLM_HEADERS} FLAGS -ffast-math)
  add_compiled_adapter(glm-simd glm_simd.cpp HEADERS ${TRUEVEC_GLM_HEADERS} FLAGS -DGLM_FORCE_INTRINSICS)
  # clang-tidy would read the same source once for each.
  set_target_properties(glm-fma_adapter glm-fast-math_adapter PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()

find_path(TRUEVEC_EIGEN_HEADERS Eigen/Geometry PATH_SUFFIXES eigen3)
if(EXISTS "${TRUEVEC_EIGEN_HEADERS}/Eigen/Geometry")
  add_compiled_adapter(eigen eigen.cpp HEADERS ${TRUEVEC_EIGEN_HEADERS})
endif()

find_path(TRUEVEC_CGLM_HEADERS cglm/cglm.h)
if(EXISTS "${TRUEVEC_CGLM_HEADERS}/cglm/cglm.h")
  add_compiled_adapter(cglm cglm.cpp HEADERS ${TRUEVEC_CGLM_HEADERS} DEFINITIONS IN_PLACE=0)
  add_compiled_adapter(cglm-in-place cglm.cpp HEADERS ${TRUEVEC_CGLM_HEADERS} DEFINITIONS IN_PLACE=1)
  set_target_properties(cglm-in-place_adapter PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()

find_path(TRUEVEC_BULLET_HEADERS LinearMath/btVector3.h PATH_SUFFIXES bullet)
if(EXISTS "${TRUEVEC_BULLET_HEADERS}/LinearMath/btVector3.h")
  add_compiled_adapter(bullet bullet.cpp HEADERS ${TRUEVEC_BULLET_HEADERS})
endif()

find_path(TRUEVEC_IMATH_HEADERS Imath/ImathVec.h)
if(EXISTS "${TRUEVEC_IMATH_HEADERS}/Imath/ImathVec.h")
  add_compiled_adapter(imath imath.cpp HEADERS ${TRUEVEC_IMATH_HEADERS})
endif()

# The system's NumPy belongs to the system's Python, which need not be the first on PATH.
find_program(python_on_path python3 NO_CACHE)
function(add_python_adapter package)
  foreach(python ${python_on_path} /usr/bin/python3)
    execute_process(COMMAND ${python} -c "import ${package}" RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(status EQUAL 0)
      add_script(array_protocol.py)
      add_script_adapter(${package} ${python} ${package}_adapter.py)
      return()
    endif()
  endforeach()
endfunction()
add_python_adapter(numpy)
add_python_adapter(scipy)

# The build fetches nothing: tools/peers.sh runs npm. Node looks for packages beside the script, so
# the scripts are copied to them.
find_program(node_program node NO_CACHE)
function(add_node_adapter name package)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/node)
  if(node_program AND EXISTS ${folder}/node_modules/${package}/package.json)
    foreach(script node/protocol.mjs ${ARGN})
      add_script(${script})
    endforeach()
    add_script_adapter(${name} ${node_program} node/${name}.mjs)
    truevec_install(DIRECTORY ${folder}/node_modules/${package}
      DESTINATION ${truevec_adapter_folder}/node/node_modules REGEX "/three/(build|examples)$" EXCLUDE)
  endif()
endfunction()
add_node_adapter(threejs three)
add_node_adapter(gl-matrix gl-matrix node/gl-matrix-operations.mjs)
add_node_adapter(gl-matrix-f64 gl-matrix)
add_node_adapter(wgpu-matrix wgpu-matrix)

include(rust/euclid.cmake)

# The shader adapters need a driver, which only a run can show. So each is made only on request:
# opencl by its target, and wgsl by installing npm's webgpu.
find_package(OpenCL QUIET)
if(OpenCL_FOUND)
  add_executable(opencl_adapter EXCLUDE_FROM_ALL opencl.cpp)
  truevec_warnings(opencl_adapter)
  target_compile_features(opencl_adapter PRIVATE cxx_std_20)
  target_link_libraries(opencl_adapter PRIVATE OpenCL::OpenCL)
  set_target_properties(opencl_adapter PROPERTIES OUTPUT_NAME opencl)
  truevec_install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/opencl DESTINATION ${truevec_adapter_folder} OPTIONAL)
endif()

set(webgpu ${CMAKE_CURRENT_BINARY_DIR}/node/webgpu/node_modules/webgpu)
if(node_program AND EXISTS ${webgpu}/package.json)
  add_script(node/protocol.mjs)
  add_script_adapter(wgsl ${node_program} node/webgpu/wgsl.mjs)
  truevec_install(DIRECTORY ${webgpu} DESTINATION ${truevec_adapter_folder}/node/webgpu/node_modules)
endif()

foreach(name glm glm-simd glm-fma glm-fast-math eigen cglm cglm-in-place bullet imath threejs gl-matrix
    gl-matrix-f64 wgpu-matrix numpy scipy euclid opencl wgsl)
  if(NOT TARGET ${name}_adapter)
    # So that `truevec check NAME` gets to say what to install.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_target(${name}_adapter)
  endif()
  if(NOT name STREQUAL "opencl")
    add_dependencies(all_adapters ${name}_adapter)
  endif()
endforeach()

if(TRUEVEC_BUILD_TESTS)
  foreach(name vectors shapes converter)
    add_executable(example_${name} ../examples/adapters/${name}.cpp)
    truevec_warnings(example_${name})
    target_link_libraries(example_${name} PRIVATE truevec::adapter)
  endforeach()
endif()
