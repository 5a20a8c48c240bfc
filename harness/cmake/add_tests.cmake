# crosscheck_add_tests(TARGET CORPUS) registers a test program with ctest, with its saved cases in the
# folder CORPUS of the source tree. Give each program a folder of its own: a test fails if that has
# cases which belong to none of the program's tests. The tests have the label crosscheck, and the
# target TARGET_campaign searches them all for CROSSCHECK_TOTAL_TIME seconds.
macro(crosscheck_add_tests target corpus)
  enable_testing()
  include(GoogleTest)
  crosscheck_register_tests("${target}" "${corpus}")
endmacro()

function(crosscheck_register_tests target corpus)
  get_filename_component(corpus "${corpus}" ABSOLUTE)
  # Git keeps no empty folder.
  file(MAKE_DIRECTORY "${corpus}")
  get_target_property(libraries ${target} LINK_LIBRARIES)
  if(libraries MATCHES "gtest|gmock|GTest|crosscheck::suites")
    gtest_discover_tests(${target} PROPERTIES LABELS crosscheck ENVIRONMENT "CROSSCHECK_CORPUS=${corpus}")
    set(name ${target}.corpus)
    add_test(NAME ${name} COMMAND ${target} --gtest_filter=-*)
  else()
    set(name ${target})
    add_test(NAME ${name} COMMAND ${target})
  endif()
  set_tests_properties(${name} PROPERTIES LABELS crosscheck ENVIRONMENT "CROSSCHECK_CORPUS=${corpus}"
    FAIL_REGULAR_EXPRESSION "crosscheck: [^\n]*(belongs to no test|which does not exist)")
  # The shell gives each variable its default when the target runs.
  add_custom_target(${target}_campaign USES_TERMINAL VERBATIM
    COMMAND sh -c [[CROSSCHECK_CORPUS=$1 CROSSCHECK_CACHE=${CROSSCHECK_CACHE:-$2} CROSSCHECK_TOTAL_TIME=${CROSSCHECK_TOTAL_TIME:-600} "$0"]]
            $<TARGET_FILE:${target}> "${corpus}" "${CMAKE_CURRENT_BINARY_DIR}/${target}_cache")
endfunction()
