# crosscheck_at_end(COMMAND ARGUMENT...) calls it at the end of the user's top CMakeLists.txt. So a
# project may bring its own copy of a dependency, before or after crosscheck.
function(crosscheck_at_end)
  list(JOIN ARGN " " call)
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL ${call})")
endfunction()

# crosscheck_depends_on(PACKAGE TARGET) finds a package then, unless TARGET exists.
function(crosscheck_depends_on package target)
  crosscheck_at_end(crosscheck_find_now ${package} ${target} ${ARGN})
endfunction()

function(crosscheck_find_now package target)
  get_directory_property(before IMPORTED_TARGETS)
  if(NOT TARGET ${target})
    find_package(${package} QUIET ${ARGN})
  endif()
  # Subdirectories have been read already, and see only the imported targets that are global.
  get_directory_property(imported IMPORTED_TARGETS)
  foreach(one IN LISTS imported)
    if(one STREQUAL target OR NOT one IN_LIST before)
      set_target_properties(${one} PROPERTIES IMPORTED_GLOBAL TRUE)
    endif()
  endforeach()
endfunction()

# What only the engine and its suites need.
crosscheck_depends_on(GTest GTest::gtest)
crosscheck_depends_on(pugixml pugixml::pugixml)
crosscheck_depends_on(tomlplusplus tomlplusplus::tomlplusplus)
crosscheck_depends_on(yaml-cpp yaml-cpp)
