# find_package(crosscheck) gives crosscheck::properties, crosscheck::suites, crosscheck::crosscheck,
# crosscheck_add_tests, crosscheck_embed and crosscheck_instrument.
cmake_policy(PUSH)
cmake_policy(VERSION 4.4)
foreach(part dependencies crosscheck-targets add_tests embed instrument)
  include("${CMAKE_CURRENT_LIST_DIR}/${part}.cmake")
endforeach()
crosscheck_depends_on(rapidcheck rapidcheck REQUIRED)
crosscheck_depends_on(fmt fmt::fmt REQUIRED)
crosscheck_depends_on(nlohmann_json nlohmann_json::nlohmann_json REQUIRED)
cmake_policy(POP)
