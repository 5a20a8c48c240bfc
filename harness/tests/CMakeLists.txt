function(crosscheck_test_target target)
  add_executable(${target} ${ARGN})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PRIVATE crosscheck_engine fmt::fmt)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# As calls, ASan's checks are the same, and compile sooner.
if(CROSSCHECK_SANITIZE)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=0>)
endif()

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
file(GLOB library_units CONFIGURE_DEPENDS library/*_test.cpp)
list(REMOVE_ITEM units ${library_units})
crosscheck_test_target(crosscheck_tests ${units})
add_executable(crosscheck_library_tests ${library_units})
target_include_directories(crosscheck_library_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(crosscheck_library_tests PRIVATE crosscheck::properties Boost::headers)
foreach(target crosscheck_tests crosscheck_library_tests)
  target_link_libraries(${target} PRIVATE GTest::gtest_main)
  target_compile_options(${target} PRIVATE -O0)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CROSSCHECK_UNITY} UNITY_BUILD_BATCH_SIZE 0
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS unit ENVIRONMENT RC_PARAMS=seed=1)
endforeach()

# Apart from the others, since a program that has the hooks counts as instrumented.
add_executable(crosscheck_hooks_tests core/hooks/tracing.cpp)
target_include_directories(crosscheck_hooks_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(crosscheck_hooks_tests PRIVATE crosscheck_core crosscheck::hooks GTest::gtest_main)
target_compile_options(crosscheck_hooks_tests PRIVATE -O0)
gtest_discover_tests(crosscheck_hooks_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS unit)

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
crosscheck_library_test(functions functions.cpp GTest::gtest_main Boost::headers)
crosscheck_library_test(earlier earlier.cpp GTest::gtest_main)
crosscheck_library_test(classes classes.cpp GTest::gtest_main)
add_library(crosscheck_locks STATIC library/programs/guided/locks.cpp
            library/programs/guided/scripts.cpp library/programs/guided/seals.cpp
            library/programs/guided/trees.cpp library/programs/guided/words.cpp)
crosscheck_instrument(crosscheck_locks)
# Its templates must be inlined, or the linker takes the test's own copies, which are not instrumented.
target_compile_options(crosscheck_locks PRIVATE -g1 -O2)
crosscheck_library_test(guided guided/properties.cpp crosscheck_locks GTest::gtest_main)
if(CROSSCHECK_SANITIZE)
  # It tries what the headers do with views and pointers, so it has every check.
  target_compile_options(crosscheck_functions PRIVATE -fsanitize=undefined
                         $<$<CXX_COMPILER_ID:GNU>:--param=asan-use-after-return=1>)
else()
  crosscheck_library_test(functions_20 functions.cpp GTest::gtest_main Boost::headers)
  set_target_properties(crosscheck_functions_20 PROPERTIES CXX_STANDARD 20)
  crosscheck_library_test(team team.cpp crosscheck_locks GTest::gtest_main)
  add_library(crosscheck_gate STATIC data/adopter/gate.cpp)
  crosscheck_instrument(crosscheck_gate)
  crosscheck_library_test(adopter ../../data/adopter/tests.cpp crosscheck_gate GTest::gtest_main)
  # The portable build differs only in these files. As they come first, the linker takes none for Linux.
  add_executable(crosscheck_adopter_portable $<TARGET_OBJECTS:crosscheck_adopter> data/adopter/gate.cpp)
  crosscheck_folders(crosscheck_adopter_portable -O0 ../core/os/portable)
  target_link_libraries(crosscheck_adopter_portable PRIVATE crosscheck::properties GTest::gtest_main)
  set_target_properties(crosscheck_adopter_portable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  crosscheck_library_test(plain frameworks/plain.cpp --coverage)
  target_compile_options(crosscheck_plain PRIVATE --coverage)
  # Without one of these the project still builds, and the tests that need it fail.
  if(Catch2_FOUND)
    crosscheck_library_test(catch2 frameworks/catch2.cpp Catch2::Catch2WithMain)
  endif()
  # scripts/test puts version 3 there.
  file(GLOB catch2_3 CONFIGURE_DEPENDS ${PROJECT_BINARY_DIR}/catch2-3/lib/libCatch2*.so)
  if(catch2_3)
    crosscheck_library_test(catch2_3 frameworks/catch2.cpp ${catch2_3})
    target_include_directories(crosscheck_catch2_3 SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/catch2-3/include)
  endif()
  if(TARGET GTest::gmock)
    crosscheck_library_test(gtest frameworks/gtest.cpp GTest::gmock GTest::gtest_main)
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
  set(brief library/agreement library/properties library/property_search library/variants check/votes
            commands/compare commands/corpus commands/explain commands/inputs commands/page commands/reports
            commands/tables)
  set_property(TEST ${brief} APPEND PROPERTY LABELS brief)
  # To look for leaks in each of its thousands of forks would double its time, and the others do that.
  set_property(TEST library/property_search APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()
