# Installs pkg-config's files, for builds that are not CMake's. Each finds the rest from its own folder.
function(crosscheck_pkg_config name description requires cflags libs)
  file(RELATIVE_PATH up ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  list(JOIN cflags " " cflags)
  list(JOIN libs " " libs)
  file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/pkgconfig/${name}.pc CONTENT
"libdir=\${pcfiledir}/..
includedir=\${pcfiledir}/${up}

Name: ${name}
Description: ${description}
Version: ${PROJECT_VERSION}
Requires: ${requires}
Cflags: ${cflags}
Libs: ${libs}
")
  install(FILES ${PROJECT_BINARY_DIR}/pkgconfig/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# Debian's RapidCheck has no such file, so it is named as CMake found it.
install(FILES $<TARGET_OBJECTS:crosscheck_stand_ins> DESTINATION ${CMAKE_INSTALL_LIBDIR}/crosscheck)
get_target_property(system_libs crosscheck_core PKG_CONFIG_LIBS)
get_target_property(folders rapidcheck INTERFACE_INCLUDE_DIRECTORIES)
list(TRANSFORM folders PREPEND -I)
set(cflags [[-I${includedir}]] ${folders})
get_target_property(definitions rapidcheck INTERFACE_COMPILE_DEFINITIONS)
if(definitions MATCHES RC_DONT_USE_RTTI)
  list(APPEND cflags -DRC_DONT_USE_RTTI)
endif()
set(libs generators random)
list(TRANSFORM libs PREPEND [[${libdir}/crosscheck/]])
list(TRANSFORM libs APPEND .cpp${CMAKE_CXX_OUTPUT_EXTENSION})
list(APPEND libs [[-L${libdir}]] -lcrosscheck_properties -lcrosscheck_core $<TARGET_LINKER_FILE:rapidcheck> ${system_libs})
crosscheck_pkg_config(crosscheck "Properties, and checks of variants against an oracle" "fmt nlohmann_json" "${cflags}" "${libs}")

if(NOT CROSSCHECK_PORTABLE)
  crosscheck_instrument_flags(flags gnu_flags)
  get_target_property(system_libs crosscheck_hooks PKG_CONFIG_LIBS)
  set(libs [[-L${libdir}]] -lcrosscheck_hooks ${system_libs})
  crosscheck_pkg_config(crosscheck_instrument_clang "Builds code with Clang so that it guides the search" "" "${flags}" "${libs}")
  crosscheck_pkg_config(crosscheck_instrument_gcc "Builds code with GCC so that it guides the search" "" "${flags};${gnu_flags}" "${libs}")
endif()
