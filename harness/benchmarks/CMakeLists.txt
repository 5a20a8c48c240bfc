find_package(benchmark REQUIRED)

add_executable(bench_growth growth.cpp)
target_include_directories(bench_growth PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_growth PRIVATE crosscheck_engine fmt::fmt benchmark::benchmark_main)

add_executable(bench_drawn drawn.cpp)
target_link_libraries(bench_drawn PRIVATE crosscheck_suites GTest::gtest_main)

add_executable(bench_spawn spawn.cpp)
set_target_properties(bench_drawn bench_growth bench_spawn PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
