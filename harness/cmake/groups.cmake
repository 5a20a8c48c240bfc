# What the CMakeLists.txt of the groups under harness/ are written with.

# crosscheck_folders(TARGET FLAG FOLDER...) adds these folders' sources to a target, as one unit.
function(crosscheck_folders target flag)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  crosscheck_unity(${target} ${flag} ${ARGN})
endfunction()

# crosscheck_fit_for_sharing(TARGET...) lets a shared library link these, at little cost to a program.
function(crosscheck_fit_for_sharing)
  foreach(target IN LISTS ARGN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE
      "$<$<PLATFORM_ID:Linux>:-fno-semantic-interposition;-ftls-model=initial-exec>")
  endforeach()
endfunction()

# crosscheck_engine_group(TARGET) makes a target whose objects become part of crosscheck::crosscheck.
function(crosscheck_engine_group target)
  add_library(${target} OBJECT ${on_demand})
  target_link_libraries(${target} PRIVATE crosscheck_core fmt::fmt)
  target_sources(crosscheck_engine PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

# crosscheck_engine_needs(TARGET [HEADERS] DEPENDENCY...) gives a group its dependencies, and links the
# engine with them unless they are only headers. Inside another project they may be missing, which
# matters only if that project builds the engine.
function(crosscheck_engine_needs target)
  cmake_parse_arguments(PARSE_ARGV 1 given HEADERS "" "")
  set(dependencies ${given_UNPARSED_ARGUMENTS})
  if(NOT whole_project)
    list(TRANSFORM dependencies REPLACE ".+" "$<TARGET_NAME_IF_EXISTS:\\0>")
  endif()
  target_link_libraries(${target} PRIVATE ${dependencies})
  if(NOT given_HEADERS)
    target_link_libraries(crosscheck_engine PRIVATE ${dependencies})
  endif()
endfunction()
