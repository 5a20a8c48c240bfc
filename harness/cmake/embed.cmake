# crosscheck_embed(TARGET FUNCTION PATH) adds `crosscheck::Files FUNCTION()` to a target. It gives
# the file PATH, or every file below the folder PATH, as it was at build time.
function(crosscheck_embed target function path)
  get_filename_component(path "${path}" ABSOLUTE)
  if(EXISTS "${path}" AND NOT IS_DIRECTORY "${path}")
    set(files "${path}")
    get_filename_component(path "${path}" DIRECTORY)
  else()
    string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${path}")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${pattern}/*")
    list(FILTER files EXCLUDE REGEX "/(\\.[^/]*|__pycache__/[^/]*)$")
  endif()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake")
  # The list is a file of its own, so that removing a file rebuilds too.
  file(WRITE "${source}.next" "${files}")
  configure_file("${source}.next" "${source}.list" COPYONLY)
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DFOLDER=${path}" "-DSOURCE=${source}"
            -P "${script}"
    DEPENDS ${files} "${source}.list" "${script}" VERBATIM)
  target_sources(${target} PRIVATE "${source}")
endfunction()
