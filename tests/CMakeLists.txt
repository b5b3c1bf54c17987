find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(hwy REQUIRED)
find_package(glm REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_path(CGAL_INCLUDE_DIR CGAL/version.h REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
find_library(MPFR_LIBRARY mpfr REQUIRED)

include(support/stages.cmake)
add_library(test_support STATIC support/definitions.cpp support/generators.cpp support/main.cpp)
truevec_strict_target(test_support)
target_compile_options(test_support PRIVATE -O1)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC TRUEVEC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC stage_probes GTest::gmock rapidcheck hwy::hwy
  ${MPFR_LIBRARY} ${GMP_LIBRARY})

foreach(folder properties unit)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_test ${sources})
  truevec_strict_target(${folder}_test)
  target_link_libraries(${folder}_test PRIVATE test_support)
  # Test bodies are glue, and compile twice as fast this way.
  target_compile_options(${folder}_test PRIVATE -O1)
  add_test(NAME ${folder} COMMAND ${folder}_test --gtest_brief=1)
endforeach()

set_source_files_properties(unit/overloads_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # It sees only public names.
target_link_libraries(unit_test PRIVATE truevec::gevec3d truevec::kaim glm::glm Eigen3::Eigen)

# CGAL's headers are slow, so neither the linter nor the sanitizers' builds read them.
add_library(cgal_predicates OBJECT cgal/predicates.cpp)
truevec_strict_target(cgal_predicates)
target_compile_options(cgal_predicates PUBLIC -O0)
target_include_directories(cgal_predicates PUBLIC .)
target_include_directories(cgal_predicates SYSTEM PRIVATE ${CGAL_INCLUDE_DIR})
target_link_libraries(cgal_predicates PUBLIC truevec ${MPFR_LIBRARY} ${GMP_LIBRARY})
set_target_properties(cgal_predicates PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_executable(cgal_test cgal/signs_test.cpp)
truevec_strict_target(cgal_test)
target_link_libraries(cgal_test PRIVATE cgal_predicates GTest::gtest_main)
add_test(NAME cgal COMMAND cgal_test --gtest_brief=1)

# Its flags are those of the matrix's gcc-O0, so that a compiler cache builds the library once for both.
add_test(NAME c_consumer COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/c_consumer ${CMAKE_CURRENT_BINARY_DIR}/c_consumer
  --build-generator ${CMAKE_GENERATOR} --build-noclean
  --build-options -DCMAKE_CXX_FLAGS=-O0 -DTRUEVEC_USE_AVX512=OFF
  -DTRUEVEC_WARNINGS_AS_ERRORS=${TRUEVEC_WARNINGS_AS_ERRORS})

add_executable(no_exceptions_caller caller/no_exceptions_caller.cpp)
truevec_warnings(no_exceptions_caller)
target_compile_options(no_exceptions_caller PRIVATE -fno-exceptions)
target_link_libraries(no_exceptions_caller PRIVATE truevec)
add_test(NAME no_exceptions_caller COMMAND no_exceptions_caller)
set_tests_properties(no_exceptions_caller PROPERTIES PASS_REGULAR_EXPRESSION "y axis is repeated.* 2.5\n")

add_executable(glm_simd_caller caller/glm_simd_caller.cpp)
truevec_warnings(glm_simd_caller)
target_link_libraries(glm_simd_caller PRIVATE truevec glm::glm)
add_test(NAME glm_simd_caller COMMAND glm_simd_caller)

# The tests of the command check what mesh_measures prints.
file(GLOB examples CONFIGURE_DEPENDS ../examples/*.cpp)
foreach(example ${examples})
  cmake_path(GET example STEM name)
  add_executable(${name} ${example})
  truevec_warnings(${name})
  target_link_libraries(${name} PRIVATE truevec)
  add_test(NAME example_${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/examples)
endforeach()
target_link_libraries(navigation_input PRIVATE truevec::kaim)
set_tests_properties(example_navigation_input PROPERTIES PASS_REGULAR_EXPRESSION "^floor at a height of 0.5 m\nwall")
set_tests_properties(example_pose_chain PROPERTIES PASS_REGULAR_EXPRESSION "view: -2.000000 0.001000 -10.000000\n")
# 5^3 points, of which 3^3 are inside.
set_tests_properties(example_convex_hull PROPERTIES PASS_REGULAR_EXPRESSION "^98 points on the hull, 27 inside and 0 ")
set_tests_properties(example_rigid_bodies PROPERTIES PASS_REGULAR_EXPRESSION "^checksum e9e3da7d19a1febd,")

add_executable(rigid_bodies_test matrix/rigid_bodies_test.cpp)
truevec_strict_target(rigid_bodies_test)
target_compile_options(rigid_bodies_test PRIVATE -O1)
target_link_libraries(rigid_bodies_test PRIVATE truevec truevec_oracle GTest::gtest_main)
add_test(NAME rigid_bodies COMMAND rigid_bodies_test --gtest_brief=1)

add_executable(faulty_adapter faulty/faulty_adapter.cpp)
truevec_strict_target(faulty_adapter)
target_include_directories(faulty_adapter PRIVATE .)
target_link_libraries(faulty_adapter PRIVATE truevec_conformance)

add_executable(soak soak/soak.cpp)
truevec_strict_target(soak)
target_link_libraries(soak PRIVATE truevec_conformance)
add_test(NAME short_soak COMMAND soak 5000)
add_test(NAME soak_by_name COMMAND soak 100 1 cross:f64)
set_tests_properties(soak_by_name PROPERTIES
  PASS_REGULAR_EXPRESSION "^cross:f64 +100 cases, 0 different, [0-9]+ s\n$")

add_subdirectory(fuzz)

# An adapter that calls truevec from code with the most careless flags there are.
add_executable(fast_math_caller caller/fast_math_caller.cpp)
truevec_warnings(fast_math_caller)
set(careless -ffast-math -O3 -ffp-contract=fast -march=native -flto)
target_include_directories(fast_math_caller PRIVATE ${PROJECT_SOURCE_DIR}/adapters)
target_compile_options(fast_math_caller PRIVATE ${careless})
target_link_options(fast_math_caller PRIVATE ${careless})
target_link_libraries(fast_math_caller PRIVATE truevec)

file(GLOB scripts CONFIGURE_DEPENDS command/test_*.py)
foreach(script ${scripts})
  cmake_path(GET script STEM name)
  string(REPLACE test_ command_ name ${name})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT TRUEVEC_BUILD_DIR=${PROJECT_BINARY_DIR})
endforeach()

add_test(NAME golden_files_are_current
  COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/tools/golden.py --check $<TARGET_FILE:truevec_command>)
add_test(NAME bindings_are_current COMMAND Python3::Interpreter -B -m bindings --check
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tools)
if(TRUEVEC_BUILD_PYTHON)
  file(GLOB scripts CONFIGURE_DEPENDS bindings/test_*.py)
  foreach(script ${scripts})
    cmake_path(GET script STEM name)
    string(REPLACE test_ bindings_ name ${name})
    add_test(NAME ${name} COMMAND ${truevec_python_program} -B -W error ${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
      "PYTHONPATH=${PROJECT_BINARY_DIR}/python;TRUEVEC_C_LIBRARY=$<TARGET_FILE:truevec_c>")
  endforeach()
endif()
add_test(NAME docs_links COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/docs/test_links.py)
add_test(NAME docs_operations COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/docs/test_operations_page.py)
set_tests_properties(docs_operations PROPERTIES ENVIRONMENT TRUEVEC_BUILD_DIR=${PROJECT_BINARY_DIR})
add_test(NAME every_rule_has_a_test COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/tools/rules.py)

# These install the build, and compile users' programs against it.
function(add_users_test name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT TRUEVEC_BUILD_DIR=${PROJECT_BINARY_DIR})
endfunction()
if(TRUEVEC_INSTALL)
  add_users_test(install_tarball install/test_install.py TarballTest)
  add_users_test(install_shared install/test_install.py SharedLibraryTest)
  add_users_test(install_fetch_content install/test_install.py FetchContentTest)
  add_users_test(docs_examples docs/run_examples.py ${PROJECT_BINARY_DIR})
  add_users_test(docs_wrong_examples docs/test_run_examples.py)
  set_tests_properties(install_shared install_fetch_content docs_examples PROPERTIES COST 1)
endif()
# Tests with a cost start first, so that no long one is left to run alone.
set_tests_properties(properties c_consumer command_check PROPERTIES COST 1)

# Other projects build these. Here they only enter the compile database, for clang-tidy.
include(matrix/runner.cmake)
add_runner(golden_runner)
file(GLOB sources CONFIGURE_DEPENDS install/consumer/*.cpp)
add_library(consumers OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(consumers PRIVATE truevec::kaim)
set_target_properties(consumers PROPERTIES UNITY_BUILD OFF) # Each has a main.
