function(crosscheck_test_target target)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE crosscheck_engine fmt::fmt)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

if(CROSSCHECK_FUZZ)
  foreach(parser format input infer)
    crosscheck_test_target(fuzz_${parser} fuzz/${parser}.cpp)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
if(NOT CROSSCHECK_TESTS)
  return()
endif()

file(GLOB units CONFIGURE_DEPENDS unit/*.cpp)
crosscheck_test_target(crosscheck_tests ${units})
target_link_libraries(crosscheck_tests PRIVATE GTest::gtest_main)
target_compile_options(crosscheck_tests PRIVATE -O0)
crosscheck_unity(crosscheck_tests)
gtest_discover_tests(crosscheck_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES LABELS unit)

# A problem whose C++ solvers crash, hang and keep state.
crosscheck_test_target(crosscheck_unruly unruly.cpp)
target_link_libraries(crosscheck_unruly PRIVATE crosscheck_suites)
target_compile_options(crosscheck_unruly PRIVATE -O0)

# Properties that fail in every way, and the manual's example. UBSan lets the first go on after a report.
crosscheck_test_target(crosscheck_drawn drawn.cpp)
file(GLOB example ${PROJECT_SOURCE_DIR}/docs/examples/library/*.cpp)
crosscheck_test_target(crosscheck_example ${example})
foreach(target crosscheck_drawn crosscheck_example)
  target_link_libraries(${target} PRIVATE crosscheck_suites GTest::gtest_main Boost::headers)
  target_compile_options(${target} PRIVATE -O0)
endforeach()
target_compile_options(crosscheck_drawn PRIVATE -g1 -fsanitize=signed-integer-overflow)
target_link_options(crosscheck_drawn PRIVATE -fsanitize=signed-integer-overflow)
gtest_discover_tests(crosscheck_example DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES LABELS properties ENVIRONMENT RC_PARAMS=seed=1)

if(CROSSCHECK_PROGRAM)
  set(CROSSCHECK_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has pytest")
  file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE "test_" "cli/" name ${name})
    add_test(NAME ${name} COMMAND ${CROSSCHECK_PYTHON} -B -m pytest -q -p no:cacheprovider ${script})
    set_tests_properties(${name} PROPERTIES LABELS cli COST 100
                         ENVIRONMENT CROSSCHECK=$<TARGET_FILE:crosscheck>)
  endforeach()
  # These are quick enough for every CI run to repeat under sanitizers.
  foreach(name check corpus drawn explain inputs keeping page reports verify)
    set_property(TEST cli/${name} APPEND PROPERTY LABELS brief)
  endforeach()
endif()
