# From the bottom up. A folder includes only itself and those before it, and a test holds it to that.
set(layers support os input constraints structures language problem generate infer toolchain run judge search shrink
           corpus setup execute findings stages options report cli)
list(TRANSFORM layers APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB engine_sources CONFIGURE_DEPENDS ${patterns})
add_library(crosscheck_engine STATIC ${engine_sources})
add_library(crosscheck::crosscheck ALIAS crosscheck_engine)
crosscheck_unity(crosscheck_engine)
crosscheck_embed(crosscheck_engine harness_resources resources)
target_compile_features(crosscheck_engine PUBLIC cxx_std_20)
target_include_directories(crosscheck_engine
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${PROJECT_SOURCE_DIR} ${XXHASH_INCLUDE_DIR} ${FA_INCLUDE_DIR})
target_compile_definitions(crosscheck_engine PRIVATE CROSSCHECK_VERSION="${PROJECT_VERSION}")
target_link_libraries(crosscheck_engine
  PUBLIC rapidcheck
  PRIVATE fmt::fmt pugixml::pugixml tomlplusplus::tomlplusplus ${FA_LIBRARY}
          "$<BUILD_INTERFACE:Boost::headers;CLI11::CLI11;nlohmann_json::nlohmann_json>")
target_precompile_headers(crosscheck_engine PRIVATE <algorithm> <filesystem> <functional> <map>
                          <memory> <optional> <span> <string> <vector> <chrono> <deque> <set>
                          <fmt/format.h> <rapidcheck/Gen.h> <rapidcheck/shrinkable/Create.h>)

# Most of a run is spent making inputs. The other folders are built for a quick compile.
crosscheck_optimise(crosscheck_engine -O1 os language problem infer run judge search shrink corpus structures)
crosscheck_optimise(crosscheck_engine -Og toolchain setup findings stages options report cli)

file(GLOB suite_sources CONFIGURE_DEPENDS gtest/*.cpp)
add_library(crosscheck_suites STATIC ${suite_sources})
add_library(crosscheck::suites ALIAS crosscheck_suites)
target_include_directories(crosscheck_suites PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(crosscheck_suites
  PUBLIC crosscheck_engine GTest::gtest nlohmann_json::nlohmann_json PRIVATE fmt::fmt)
crosscheck_unity(crosscheck_suites)
target_compile_options(crosscheck_suites PRIVATE $<$<CONFIG:Release>:-O1>)

if(CROSSCHECK_TESTS OR CROSSCHECK_FUZZ)
  add_subdirectory(tests)
endif()
if(CROSSCHECK_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
