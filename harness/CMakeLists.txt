# Two products over one core. An arrow points to what a group may include:
#
#   core <- library <------------------------------------- commands/gtest
#   core <- description <- programs <- check <- commands
#
# tests/test_layout.py holds the sources to that, and to the order of each group's folders.
add_subdirectory(core)
add_subdirectory(library)
if(CROSSCHECK_PORTABLE)
  return()
endif()

# These checks of each pointer are a quarter of the time that a file takes to compile. The core and
# the library keep them, as they pack cases into raw memory.
if(CROSSCHECK_SANITIZE AND NOT CROSSCHECK_FUZZ)
  add_compile_options(-fno-sanitize=null,alignment,vptr,object-size,pointer-overflow)
endif()

# The other four groups are the engine, which is one library.
if(NOT whole_project)
  set(on_demand EXCLUDE_FROM_ALL)
endif()
add_library(crosscheck_engine STATIC ${on_demand})
add_library(crosscheck::crosscheck ALIAS crosscheck_engine)
target_compile_features(crosscheck_engine PUBLIC cxx_std_20)
target_link_libraries(crosscheck_engine PUBLIC crosscheck_core rapidcheck PRIVATE fmt::fmt)
foreach(group description programs check commands)
  add_subdirectory(${group})
endforeach()

if(CROSSCHECK_TESTS OR CROSSCHECK_FUZZ)
  add_subdirectory(tests)
endif()
if(CROSSCHECK_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
