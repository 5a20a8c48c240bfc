cmake_minimum_required(VERSION 3.22)
project(library CXX)

find_package(crosscheck REQUIRED)
find_package(Boost CONFIG REQUIRED)

add_executable(library_tests segment_tree.cpp multiply.cpp)
target_link_libraries(library_tests PRIVATE crosscheck::suites GTest::gtest_main Boost::headers)

enable_testing()
include(GoogleTest)
gtest_discover_tests(library_tests)
