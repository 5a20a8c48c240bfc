# find_package(crosscheck) gives crosscheck::crosscheck, crosscheck::suites and crosscheck_embed.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(GTest)
find_dependency(pugixml)
find_dependency(rapidcheck)
find_dependency(tomlplusplus)
include("${CMAKE_CURRENT_LIST_DIR}/crosscheck-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/embed.cmake")
