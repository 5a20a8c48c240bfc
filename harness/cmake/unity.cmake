# crosscheck_unity(TARGET) compiles each folder of a target's sources as one file. Most of a build goes
# into parsing the same headers again, so this is several times as quick. The price is that names
# in a folder's unnamed namespaces must differ. -DCROSSCHECK_UNITY=OFF compiles file by file.
function(crosscheck_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CROSSCHECK_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(folder "${source}" DIRECTORY)
    get_filename_component(folder "${folder}" NAME)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
  endforeach()
endfunction()

# crosscheck_optimise(TARGET FLAG FOLDER...) gives those folders' unity files a lower level of
# optimisation in a release build.
function(crosscheck_optimise target flag)
  foreach(folder IN LISTS ARGN)
    set_source_files_properties(
      ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${folder}_cxx.cxx
      PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${flag}>)
  endforeach()
endfunction()
