# A project that adopts the library, with strict warnings. ARCHIVES is a folder of sources: a dependency
# whose archive is there, as NAME.tar, is built from that.
cmake_minimum_required(VERSION 4.4)
project(adopter CXX)
set(CMAKE_CXX_STANDARD 17)
include(FetchContent)

file(GLOB archives ${ARCHIVES}/*.tar)
foreach(archive IN LISTS archives)
  cmake_path(GET archive STEM name)
  FetchContent_Declare(${name} URL ${archive})
  set(CMAKE_DISABLE_FIND_PACKAGE_${name} ON)
endforeach()
if(CMAKE_DISABLE_FIND_PACKAGE_googletest)
  set(BUILD_GMOCK OFF)
  FetchContent_MakeAvailable(googletest)
else()
  find_package(GTest REQUIRED)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
FetchContent_Declare(crosscheck SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../../../..)
FetchContent_MakeAvailable(crosscheck)

add_library(gate gate.cpp)
crosscheck_instrument(gate)
add_executable(tests tests.cpp)
# RapidCheck comes first, as it may in a project that had it before.
target_link_libraries(tests PRIVATE rapidcheck gate crosscheck::properties GTest::gtest_main)
