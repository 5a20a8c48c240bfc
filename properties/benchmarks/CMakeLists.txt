find_package(benchmark REQUIRED)

add_executable(bench_solvers solvers.cpp)
target_link_libraries(bench_solvers PRIVATE crosscheck_problems benchmark::benchmark_main)
target_compile_options(bench_solvers PRIVATE -O3)

add_executable(bench_rapidcheck rapidcheck.cpp)
target_link_libraries(bench_rapidcheck PRIVATE crosscheck_problems)
set_target_properties(bench_solvers bench_rapidcheck PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
