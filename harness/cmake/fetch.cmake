# What crosscheck::properties needs, inside another project: that project's own target, or else the
# system's package, or else a pinned version. This runs when no subdirectory can be added any more,
# so it makes the targets of what it fetches itself.
include(FetchContent)
add_library(crosscheck_xxhash INTERFACE)

# Sets `source` to its folder. A project that has declared the same name gets its own version.
function(crosscheck_fetch name url)
  message(STATUS "crosscheck: the project and the system have no ${name} that fits, so it is fetched")
  if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
  endif()
  if(POLICY CMP0169)
    cmake_policy(SET CMP0169 OLD)
  endif()
  FetchContent_Declare(${name} URL https://github.com/${url}.tar.gz ${ARGN})
  FetchContent_GetProperties(${name})
  if(NOT ${name}_POPULATED)
    FetchContent_Populate(${name})
  endif()
  set(source "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

function(crosscheck_fetched_library target source)
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${ARGN})
  target_include_directories(${target} SYSTEM PUBLIC "${source}/include")
  target_compile_options(${target} PRIVATE -w)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 17 POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF
                        CXX_CLANG_TIDY "" CXX_CPPCHECK "" CXX_CPPLINT "" CXX_INCLUDE_WHAT_YOU_USE "")
endfunction()

function(crosscheck_find_or_fetch)
  # A system's RapidCheck has RTTI.
  set(lacks_rtti FALSE)
  if(DEFINED RC_ENABLE_RTTI AND NOT RC_ENABLE_RTTI)
    set(lacks_rtti TRUE)
  endif()
  if(TARGET rapidcheck OR NOT lacks_rtti)
    crosscheck_find_now(rapidcheck rapidcheck)
  endif()
  if(NOT TARGET rapidcheck)
    crosscheck_fetch(rapidcheck emil-e/rapidcheck/archive/ff6af6fc683159deb51c543b065eba14dfcf329b)
    string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${source}")
    file(GLOB_RECURSE files "${pattern}/src/*.cpp")
    crosscheck_fetched_library(rapidcheck "${source}" ${files})
    target_compile_definitions(rapidcheck PUBLIC $<$<BOOL:${lacks_rtti}>:RC_DONT_USE_RTTI>)
  endif()

  crosscheck_find_now(fmt fmt::fmt 9.1)
  if(NOT TARGET fmt::fmt)
    crosscheck_fetch(fmt fmtlib/fmt/archive/407c905e45ad75fc29bf0f9bb7c5c2fd3475976f)  # 12.1.0
    crosscheck_fetched_library(crosscheck_fmt "${source}" "${source}/src/format.cc")
    add_library(fmt::fmt ALIAS crosscheck_fmt)
  endif()

  crosscheck_find_now(nlohmann_json nlohmann_json::nlohmann_json 3.10)
  if(NOT TARGET nlohmann_json::nlohmann_json)
    crosscheck_fetch(nlohmann_json nlohmann/json/archive/refs/tags/v3.11.3
                     URL_HASH SHA256=0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406)
    add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED GLOBAL)
    target_include_directories(nlohmann_json::nlohmann_json INTERFACE "${source}/include")
  endif()

  # Only its header is used.
  crosscheck_find_now(xxHash xxHash::xxhash CONFIG)
  if(TARGET xxHash::xxhash)
    set(source $<TARGET_PROPERTY:xxHash::xxhash,INTERFACE_INCLUDE_DIRECTORIES>)
  else()
    if(NOT CMAKE_DISABLE_FIND_PACKAGE_xxHash)
      find_path(XXHASH_INCLUDE_DIR xxhash.h)
    endif()
    set(source "${XXHASH_INCLUDE_DIR}")
    if(NOT source)
      crosscheck_fetch(xxhash Cyan4973/xxHash/archive/refs/tags/v0.8.3
                       URL_HASH SHA256=aae608dfe8213dfd05d909a57718ef82f30722c392344583d3f39050c7f29a80)
    endif()
  endif()
  target_include_directories(crosscheck_xxhash SYSTEM INTERFACE "${source}")
endfunction()
