# What `cmake --install` and CPack put on a machine.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/crosscheck)

set_target_properties(crosscheck_library PROPERTIES EXPORT_NAME properties OUTPUT_NAME crosscheck_properties)
set_target_properties(crosscheck_core PROPERTIES EXPORT_NAME core)
set_target_properties(crosscheck_stand_ins PROPERTIES EXPORT_NAME stand_ins)
install(TARGETS crosscheck_core crosscheck_library EXPORT crosscheck-targets)
install(TARGETS crosscheck_stand_ins EXPORT crosscheck-targets OBJECTS DESTINATION ${package_folder})
if(NOT CROSSCHECK_PORTABLE)
  set_target_properties(crosscheck_engine PROPERTIES EXPORT_NAME crosscheck OUTPUT_NAME crosscheck)
  set_target_properties(crosscheck_suites PROPERTIES EXPORT_NAME suites)
  set_target_properties(crosscheck_hooks PROPERTIES EXPORT_NAME hooks)
  install(TARGETS crosscheck_hooks crosscheck_engine crosscheck_suites EXPORT crosscheck-targets)
endif()
include(harness/cmake/pkg_config.cmake)
install(EXPORT crosscheck-targets NAMESPACE crosscheck:: DESTINATION ${package_folder})
install(DIRECTORY harness/include/ TYPE INCLUDE)
write_basic_package_version_file(crosscheck-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES harness/cmake/crosscheck-config.cmake harness/cmake/embed.cmake
              harness/cmake/write_embedded.cmake harness/cmake/dependencies.cmake
              harness/cmake/add_tests.cmake harness/cmake/instrument.cmake
              ${PROJECT_BINARY_DIR}/crosscheck-config-version.cmake
        DESTINATION ${package_folder})
if(CROSSCHECK_PROGRAM)
  set_target_properties(crosscheck PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS crosscheck)
  install(FILES harness/commands/cli/completion.bash RENAME crosscheck
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(DIRECTORY docs TYPE DOC)
  install(FILES README.md TYPE DOC)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The crosscheck project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++ (>= 4:16), python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nodejs (>= 26), default-jdk-headless, rustc, golang-go, \
librapidcheck-dev, libfmt-dev, libgtest-dev, nlohmann-json3-dev, libpugixml-dev, libtomlplusplus-dev, \
libaugeas-dev, libyaml-cpp-dev")
include(CPack)
