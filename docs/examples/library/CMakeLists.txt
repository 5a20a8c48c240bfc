cmake_minimum_required(VERSION 4.4)
project(library CXX)

find_package(crosscheck REQUIRED)
find_package(Boost CONFIG REQUIRED)

add_executable(library_tests segment_tree.cpp multiply.cpp)
target_link_libraries(library_tests PRIVATE crosscheck::properties GTest::gtest_main Boost::headers)

crosscheck_add_tests(library_tests corpus)
