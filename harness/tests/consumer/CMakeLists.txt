cmake_minimum_required(VERSION 3.22)
project(gaps CXX)

if(CROSSCHECK_GIT)
  include(FetchContent)
  FetchContent_Declare(crosscheck GIT_REPOSITORY ${CROSSCHECK_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(crosscheck)
else()
  find_package(crosscheck REQUIRED)
endif()

add_executable(gaps gaps.cpp)
target_link_libraries(gaps PRIVATE crosscheck::suites)
crosscheck_add_tests(gaps ${CMAKE_BINARY_DIR}/corpus)
