function(crosscheck_test_target target)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE crosscheck_engine fmt::fmt)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

if(CROSSCHECK_FUZZ)
  foreach(parser format input infer pattern)
    crosscheck_test_target(fuzz_${parser} description/fuzz/${parser}.cpp)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
if(NOT CROSSCHECK_TESTS)
  return()
endif()

file(GLOB units CONFIGURE_DEPENDS */*_test.cpp)
crosscheck_test_target(crosscheck_tests ${units})
target_link_libraries(crosscheck_tests PRIVATE GTest::gtest_main)
target_compile_options(crosscheck_tests PRIVATE -O0)
set_target_properties(crosscheck_tests PROPERTIES UNITY_BUILD ${CROSSCHECK_UNITY} UNITY_BUILD_BATCH_SIZE 0)
gtest_discover_tests(crosscheck_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES LABELS unit)

# A problem whose C++ solvers crash, hang and keep state.
crosscheck_test_target(crosscheck_unruly programs/unruly.cpp)
target_link_libraries(crosscheck_unruly PRIVATE crosscheck_suites)
target_compile_options(crosscheck_unruly PRIVATE -O0)

# Properties that fail in every way, and the manual's example. UBSan lets the first go on after a report.
crosscheck_test_target(crosscheck_drawn library/programs/properties.cpp)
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

# Programs that link only the small library, as C++17.
find_package(Catch2 QUIET)
find_package(doctest QUIET)
function(crosscheck_library_test name source)
  add_executable(crosscheck_${name} library/programs/${source})
  target_include_directories(crosscheck_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(crosscheck_${name} PRIVATE crosscheck::properties ${ARGN})
  target_compile_options(crosscheck_${name} PRIVATE -O0)
  set_target_properties(crosscheck_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} CXX_STANDARD 17)
endfunction()
crosscheck_library_test(variants variants.cpp GTest::gtest_main)
set_target_properties(crosscheck_variants PROPERTIES CXX_STANDARD 20)
target_compile_options(crosscheck_variants PRIVATE -g1)
add_library(crosscheck_locks STATIC library/programs/guided/locks.cpp)
crosscheck_instrument(crosscheck_locks)
crosscheck_library_test(guided guided/properties.cpp crosscheck_locks GTest::gtest_main)
if(NOT CROSSCHECK_SANITIZE)
  crosscheck_library_test(plain frameworks/plain.cpp)
  # Without one of these the project still builds, and the tests that need it fail.
  if(Catch2_FOUND)
    crosscheck_library_test(catch2 frameworks/catch2.cpp Catch2::Catch2WithMain)
  endif()
  if(doctest_FOUND)
    crosscheck_library_test(doctest frameworks/doctest.cpp doctest::doctest)
  endif()
  crosscheck_library_test(race frameworks/race.cpp -fsanitize=thread)
  target_compile_options(crosscheck_race PRIVATE -g1 -fsanitize=thread)
endif()

if(CROSSCHECK_PROGRAM)
  set(CROSSCHECK_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has pytest")
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py */test_*.py)
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE "test_(.*)\\.py" "\\1" name ${script})
    add_test(NAME ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
             COMMAND ${CROSSCHECK_PYTHON} -B -m pytest -q -p no:cacheprovider ${script})
    set_tests_properties(${name} PROPERTIES LABELS cli COST 100
                         ENVIRONMENT CROSSCHECK=$<TARGET_FILE:crosscheck>)
  endforeach()
  # CI repeats these under sanitizers. The others spend most of their time in compilers and solvers.
  set(brief library/properties library/property_search library/variants programs/functions check/saved_cases
            check/votes commands/check commands/compare commands/corpus commands/explain commands/inputs
            commands/page commands/reports commands/verify)
  set_property(TEST ${brief} APPEND PROPERTY LABELS brief)
endif()
