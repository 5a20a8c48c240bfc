# crosscheck_unity(TARGET FLAG FOLDER...) compiles a target's sources in these folders as one file, with
# this level of optimisation in a release build. Most of a build goes into parsing the same headers
# again, so that is several times as quick. The price is that the names in those folders' unnamed
# namespaces must differ. -DCROSSCHECK_UNITY=OFF compiles file by file.
function(crosscheck_unity target flag first)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CROSSCHECK_UNITY} UNITY_BUILD_MODE GROUP)
  string(MAKE_C_IDENTIFIER ${first} group)
  foreach(folder ${first} ${ARGN})
    file(GLOB sources ${folder}/*.cpp)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_source_files_properties(
    ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${flag}>)
endfunction()
