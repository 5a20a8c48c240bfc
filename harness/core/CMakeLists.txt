# What both products share. It knows no input and no generator.
add_library(crosscheck_core STATIC)
crosscheck_folders(crosscheck_core -O2 support isolation timing guide choices)
crosscheck_folders(crosscheck_core -Og report)
crosscheck_embed(crosscheck_core crosscheck_page_files report/resources)
target_include_directories(crosscheck_core ${system_headers}
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/harness/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(crosscheck_core SYSTEM
  PRIVATE $<TARGET_PROPERTY:crosscheck_xxhash,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(crosscheck_core PUBLIC rapidcheck PRIVATE fmt::fmt)
crosscheck_fit_for_sharing(crosscheck_core)

if(CROSSCHECK_PORTABLE)
  crosscheck_folders(crosscheck_core -O2 os/portable)
  target_link_libraries(crosscheck_core PRIVATE -pthread)
  set_property(TARGET crosscheck_core PROPERTY PKG_CONFIG_LIBS -pthread)
  # The tests' templates make more sections than a plain object file for Windows can have.
  target_compile_options(crosscheck_core PUBLIC $<$<AND:$<BOOL:${MINGW}>,$<COMPILE_LANG_AND_ID:CXX,GNU>>:-Wa,-mbig-obj>)
  return()
endif()

crosscheck_folders(crosscheck_core -O2 os isolation/linux guide/linux)
set_source_files_properties(guide/linux/sanitizer_hooks.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set(CMAKE_REQUIRED_FLAGS -w)  # A parent's warnings would fail its probe.
find_package(Iconv REQUIRED)
set(system_libs -ldl)
if(NOT Iconv_IS_BUILT_IN)
  list(APPEND system_libs ${Iconv_LIBRARIES})
  target_include_directories(crosscheck_core SYSTEM PRIVATE ${Iconv_INCLUDE_DIRS})
endif()
target_link_libraries(crosscheck_core PRIVATE ${system_libs})
set_property(TARGET crosscheck_core PROPERTY PKG_CONFIG_LIBS ${system_libs})

# Sets `path` to the place of a file that comes with the compiler. Clang finds those of a GCC.
function(crosscheck_compilers_file name)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
                  OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
  cmake_path(NORMAL_PATH path)
  return(PROPAGATE path)
endfunction()

crosscheck_compilers_file(libstdc++exp.a)
if(IS_ABSOLUTE "${path}")
  target_compile_definitions(crosscheck_core PRIVATE CROSSCHECK_BACKTRACES)
  target_link_libraries(crosscheck_core PRIVATE ${path})
  set_property(TARGET crosscheck_core APPEND PROPERTY PKG_CONFIG_LIBS ${path})
else()
  message(STATUS "crosscheck: GCC's libstdc++exp was not found, so a crash will have no backtrace")
endif()

# An older Clang takes an older libstdc++, which lacks some of what an installed crosscheck calls.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  crosscheck_compilers_file(libstdc++.so)
  set(is_older $<AND:$<CXX_COMPILER_ID:Clang>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,${oldest_Clang}>>)
  target_link_libraries(crosscheck_core INTERFACE $<INSTALL_INTERFACE:$<${is_older}:${path}>>)
endif()

# What instrumented code calls. It does nothing until a search asks for a trace. The engine builds it into
# users' programs too, by a link among its resources.
set(hooks guide/hooks/trace.c)
add_library(crosscheck_hooks STATIC ${hooks})
add_library(crosscheck::hooks ALIAS crosscheck_hooks)
set_source_files_properties(${hooks} PROPERTIES LANGUAGE CXX)
set_target_properties(crosscheck_hooks PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF)
target_compile_definitions(crosscheck_hooks PRIVATE CROSSCHECK_IN_PROCESS)
target_compile_options(crosscheck_hooks PRIVATE -O2 -fno-omit-frame-pointer -foptimize-sibling-calls -fno-lto
                                                -fvisibility=default -fno-sanitize=all -fno-exceptions)
target_link_libraries(crosscheck_hooks PRIVATE ${CMAKE_DL_LIBS})
file(STRINGS guide/hooks/table.h callbacks REGEX "^ *DO\\(")
list(JOIN callbacks "" callbacks)
string(REGEX MATCHALL "trace_[a-z0-9_]+" wraps "${callbacks}")
list(TRANSFORM wraps PREPEND --wrap=__sanitizer_cov_)
list(JOIN wraps , wraps)
# As a library, since link options pass no private link in a project that is written for CMake 3.16.
target_link_libraries(crosscheck_hooks INTERFACE -Wl,${wraps})
set_property(TARGET crosscheck_hooks PROPERTY PKG_CONFIG_LIBS -ldl -Wl,${wraps})
