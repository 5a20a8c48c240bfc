# crosscheck_depends_on(PACKAGE TARGET) finds a package at the end of the user's top CMakeLists.txt,
# unless TARGET exists by then. So a project may bring its own copy, before or after crosscheck.
function(crosscheck_depends_on package target)
  cmake_language(EVAL CODE
    "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL crosscheck_find_now ${package} ${target} ${ARGN})")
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

# What crosscheck::properties needs, and then what only the other targets do.
crosscheck_depends_on(rapidcheck rapidcheck REQUIRED)
crosscheck_depends_on(fmt fmt::fmt REQUIRED)
crosscheck_depends_on(nlohmann_json nlohmann_json::nlohmann_json REQUIRED)
crosscheck_depends_on(GTest GTest::gtest)
crosscheck_depends_on(pugixml pugixml::pugixml)
crosscheck_depends_on(tomlplusplus tomlplusplus::tomlplusplus)
crosscheck_depends_on(yaml-cpp yaml-cpp)
