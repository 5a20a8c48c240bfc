# What both products share. It knows no input and no generator.
add_library(crosscheck_core STATIC)
crosscheck_folders(crosscheck_core -O2 support os timing)
crosscheck_folders(crosscheck_core -O2 guide choices)
target_include_directories(crosscheck_core
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/harness/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(crosscheck_core PUBLIC rapidcheck PRIVATE fmt::fmt ${CMAKE_DL_LIBS})

# What instrumented code calls. It does nothing until a search asks for a trace.
set(hooks ../programs/resources/native/trace.c)
add_library(crosscheck_hooks STATIC ${hooks})
add_library(crosscheck::hooks ALIAS crosscheck_hooks)
set_source_files_properties(${hooks} PROPERTIES LANGUAGE CXX)
set_target_properties(crosscheck_hooks PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF)
target_compile_definitions(crosscheck_hooks PRIVATE CROSSCHECK_IN_PROCESS)
target_compile_options(crosscheck_hooks PRIVATE -O2 -fno-omit-frame-pointer -fno-sanitize=all -fno-exceptions)
target_link_libraries(crosscheck_hooks PRIVATE ${CMAKE_DL_LIBS})
# A sanitizer's runtime has hooks that do nothing, and the linker would be content with those.
target_link_options(crosscheck_hooks INTERFACE LINKER:--undefined=crosscheck_trace_into)
