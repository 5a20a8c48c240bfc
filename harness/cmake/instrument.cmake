# crosscheck_instrument(TARGET...) builds these targets so that they guide the search: it sees their
# edges, and their comparisons of numbers, strings and memory. They still link and run in any program.
function(crosscheck_instrument)
  crosscheck_instrument_flags(flags gnu_flags)
  foreach(target IN LISTS ARGN)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "INTERFACE_LIBRARY")
      message(FATAL_ERROR "crosscheck_instrument: ${target} has no sources of its own. "
                          "Instrument the target that includes its headers.")
    endif()
    # The portable build has no coverage.
    if(NOT TARGET crosscheck::hooks)
      continue()
    endif()
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C,CXX>:${flags}>"
      "$<$<OR:$<COMPILE_LANG_AND_ID:C,GNU>,$<COMPILE_LANG_AND_ID:CXX,GNU>>:${gnu_flags}>")
    # Properties work with either form of target_link_libraries, which cannot be mixed.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES crosscheck::hooks)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES crosscheck::hooks)
  endforeach()
endfunction()

# The search must see each comparison of text as a call, and know who made the call around it.
# With link-time optimisation, GCC would add nothing.
function(crosscheck_instrument_flags for_all for_gcc)
  set(${for_all} -fsanitize-coverage=trace-pc,trace-cmp -fno-omit-frame-pointer -fno-builtin-memcmp
                 -fno-builtin-bcmp -fno-builtin-strcmp -fno-builtin-strncmp -fno-lto PARENT_SCOPE)
  set(${for_gcc} -fno-optimize-strlen --param=builtin-string-cmp-inline-length=0 PARENT_SCOPE)
endfunction()
