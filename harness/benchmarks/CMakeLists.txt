find_package(benchmark REQUIRED)

add_executable(bench_growth growth.cpp)
target_include_directories(bench_growth PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_growth PRIVATE crosscheck_engine fmt::fmt benchmark::benchmark_main)

add_executable(bench_drawn drawn.cpp)
target_link_libraries(bench_drawn PRIVATE crosscheck::properties GTest::gtest_main)
add_executable(bench_drawn_stock drawn.cpp)
target_compile_definitions(bench_drawn_stock PRIVATE STOCK)
target_link_libraries(bench_drawn_stock PRIVATE rapidcheck GTest::gtest_main)

# The same properties, with the library as it is and instrumented.
add_library(bench_planted_properties OBJECT planted/properties.cpp)
target_link_libraries(bench_planted_properties PUBLIC crosscheck::properties GTest::gtest_main)
foreach(target bench_planted bench_planted_guided)
  add_executable(${target} planted/codecs.cpp planted/containers.cpp planted/framings.cpp planted/languages.cpp
                           planted/numbers.cpp planted/parsers.cpp planted/texts.cpp)
  target_link_libraries(${target} PRIVATE bench_planted_properties)
endforeach()
crosscheck_instrument(bench_planted_guided)

add_library(bench_classes STATIC variants/classes.cpp)
crosscheck_instrument(bench_classes)
add_executable(bench_calls variants/calls.cpp)
target_link_libraries(bench_calls PRIVATE bench_classes crosscheck::properties GTest::gtest_main)

add_executable(bench_spawn spawn.cpp)
set_target_properties(bench_calls bench_planted bench_planted_guided bench_drawn bench_drawn_stock bench_growth
                      bench_spawn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
