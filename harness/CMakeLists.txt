# From the bottom up. A folder includes only itself and those before it, and a test holds it to that.
set(layers support os timing guide choices record property input constraints structures language problem generate
           infer toolchain run judge search shrink corpus package setup execute findings stages options report cli)
list(TRANSFORM layers APPEND /*.cpp OUTPUT_VARIABLE patterns)

list(SUBLIST patterns 0 5 base_patterns)
file(GLOB base_sources CONFIGURE_DEPENDS ${base_patterns})
add_library(crosscheck_base STATIC ${base_sources})
crosscheck_unity(crosscheck_base -O2 support os timing)
crosscheck_unity(crosscheck_base -O2 guide choices)
target_include_directories(crosscheck_base
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${PROJECT_SOURCE_DIR} ${XXHASH_INCLUDE_DIR})
target_link_libraries(crosscheck_base PUBLIC rapidcheck PRIVATE fmt::fmt ${CMAKE_DL_LIBS})

# Properties and variants need nothing of the engine, and the engine nothing of them.
file(GLOB library_sources CONFIGURE_DEPENDS record/*.cpp property/*.cpp)
add_library(crosscheck_library STATIC ${library_sources})
add_library(crosscheck::properties ALIAS crosscheck_library)
crosscheck_unity(crosscheck_library -O1 property)
include(cmake/wrapped.cmake)
# An optimiser that saw these would drop them as unused, before the linker sends calls to them.
set_source_files_properties(record/wrappers.cpp PROPERTIES COMPILE_OPTIONS -fno-lto)
target_link_options(crosscheck_library INTERFACE ${crosscheck_wrapped})
target_compile_features(crosscheck_library INTERFACE cxx_std_17)
target_include_directories(crosscheck_library PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(crosscheck_library
  PUBLIC crosscheck_base rapidcheck nlohmann_json::nlohmann_json PRIVATE fmt::fmt)

# What instrumented code calls. It does nothing until a search asks for a trace.
add_library(crosscheck_hooks STATIC resources/native/trace.c)
add_library(crosscheck::hooks ALIAS crosscheck_hooks)
set_source_files_properties(resources/native/trace.c PROPERTIES LANGUAGE CXX)
set_target_properties(crosscheck_hooks PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF)
target_compile_definitions(crosscheck_hooks PRIVATE CROSSCHECK_IN_PROCESS)
target_compile_options(crosscheck_hooks PRIVATE -O2 -fno-omit-frame-pointer -fno-sanitize=all -fno-exceptions)
target_link_libraries(crosscheck_hooks PRIVATE ${CMAKE_DL_LIBS})
# A sanitizer's runtime has hooks that do nothing, and the linker would be content with those.
target_link_options(crosscheck_hooks INTERFACE LINKER:--undefined=crosscheck_trace_into)

set(engine_libraries pugixml::pugixml tomlplusplus::tomlplusplus yaml-cpp)
set(engine_headers Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json)
set(gtest GTest::gtest)
if(NOT whole_project)
  set(on_demand EXCLUDE_FROM_ALL)
  foreach(list engine_libraries engine_headers gtest)
    list(TRANSFORM ${list} REPLACE ".+" "$<TARGET_NAME_IF_EXISTS:\\0>")
  endforeach()
endif()

list(SUBLIST patterns 7 -1 engine_patterns)
file(GLOB engine_sources CONFIGURE_DEPENDS ${engine_patterns})
add_library(crosscheck_engine STATIC ${on_demand} ${engine_sources})
add_library(crosscheck::crosscheck ALIAS crosscheck_engine)
# Most of a run is spent making inputs. The other folders are built for a quick compile.
crosscheck_unity(crosscheck_engine -O2 input constraints generate)
crosscheck_unity(crosscheck_engine -O1 structures language problem infer)
crosscheck_unity(crosscheck_engine -O1 run judge search shrink execute)
crosscheck_unity(crosscheck_engine -Og toolchain corpus package setup findings stages)
crosscheck_unity(crosscheck_engine -Og options report cli)
crosscheck_embed(crosscheck_engine harness_resources resources)
target_compile_features(crosscheck_engine PUBLIC cxx_std_20)
target_include_directories(crosscheck_engine PRIVATE ${PROJECT_SOURCE_DIR})
if(FA_LIBRARY AND FA_INCLUDE_DIR)
  target_include_directories(crosscheck_engine PRIVATE ${FA_INCLUDE_DIR})
  target_link_libraries(crosscheck_engine PRIVATE ${FA_LIBRARY})
endif()
target_compile_definitions(crosscheck_engine PRIVATE CROSSCHECK_VERSION="${PROJECT_VERSION}")
target_link_libraries(crosscheck_engine
  PUBLIC crosscheck_base rapidcheck
  PRIVATE fmt::fmt ${engine_libraries} "$<BUILD_INTERFACE:${engine_headers}>")

file(GLOB suite_sources CONFIGURE_DEPENDS gtest/*.cpp)
add_library(crosscheck_suites STATIC ${on_demand} ${suite_sources})
add_library(crosscheck::suites ALIAS crosscheck_suites)
target_include_directories(crosscheck_suites PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(crosscheck_suites
  PUBLIC crosscheck_engine crosscheck_library ${gtest} PRIVATE fmt::fmt)
target_compile_options(crosscheck_suites PRIVATE $<$<CONFIG:Release>:-O1>)

if(CROSSCHECK_TESTS OR CROSSCHECK_FUZZ)
  add_subdirectory(tests)
endif()
if(CROSSCHECK_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
