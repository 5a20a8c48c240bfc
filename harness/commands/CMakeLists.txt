# The front ends, and the jobs that take several searches.
crosscheck_engine_group(crosscheck_commands)
crosscheck_folders(crosscheck_commands -Og packages options report cli)
target_compile_definitions(crosscheck_commands PRIVATE CROSSCHECK_VERSION="${PROJECT_VERSION}")
crosscheck_engine_needs(crosscheck_commands pugixml::pugixml yaml-cpp)
crosscheck_engine_needs(crosscheck_commands HEADERS CLI11::CLI11 nlohmann_json::nlohmann_json)

# A typed problem's GoogleTest suites. Only they use both products.
add_library(crosscheck_suites STATIC ${on_demand})
add_library(crosscheck::suites ALIAS crosscheck_suites)
crosscheck_folders(crosscheck_suites -O1 gtest)
set(gtest GTest::gtest)
if(NOT whole_project)
  set(gtest $<TARGET_NAME_IF_EXISTS:GTest::gtest>)
endif()
target_link_libraries(crosscheck_suites PUBLIC crosscheck_engine crosscheck_library ${gtest} PRIVATE fmt::fmt)
