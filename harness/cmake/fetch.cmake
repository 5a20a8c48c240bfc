# What crosscheck::properties needs, inside another project: that project's own target, or else the
# system's package, or else a pinned version. This runs when no subdirectory can be added any more,
# so what it fetches goes into targets that stand ready. They are built only if they are used.
include(FetchContent)
add_library(crosscheck_xxhash INTERFACE)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(target crosscheck_rapidcheck crosscheck_fmt)
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  # RapidCheck's sources count on headers that libc++ no longer brings in as C++23.
  set_target_properties(${target} PROPERTIES CXX_STANDARD 17 POSITION_INDEPENDENT_CODE ON)
endforeach()

# Sets `source` to its folder. A project that has declared the same name gets its own version.
function(crosscheck_fetch name url)
  message(STATUS "crosscheck: the project and the system have no ${name} that fits, so it is fetched")
  # FetchContent_MakeAvailable would add the folder of a package that the project has declared.
  cmake_policy(SET CMP0169 OLD)
  FetchContent_Declare(${name} URL https://github.com/${url}.tar.gz ${ARGN})
  FetchContent_GetProperties(${name})
  if(NOT ${name}_POPULATED)
    FetchContent_Populate(${name})
  endif()
  set(source "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

function(crosscheck_fill target alias folders)
  target_sources(${target} PRIVATE ${ARGN})
  target_include_directories(${target} SYSTEM PUBLIC ${folders})
  add_library(${alias} ALIAS ${target})
endfunction()

function(crosscheck_find_or_fetch)
  # A system's RapidCheck has RTTI.
  set(lacks_rtti FALSE)
  if(DEFINED RC_ENABLE_RTTI AND NOT RC_ENABLE_RTTI)
    set(lacks_rtti TRUE)
  endif()
  if(TARGET rapidcheck)
    # The files that the stand-ins replace must stay objects of their own.
    get_target_property(is_alias rapidcheck ALIASED_TARGET)
    if(NOT is_alias)
      set_target_properties(rapidcheck PROPERTIES UNITY_BUILD OFF)
    endif()
  endif()
  if(TARGET rapidcheck OR NOT lacks_rtti)
    crosscheck_find_now(rapidcheck rapidcheck)
  endif()
  if(NOT TARGET rapidcheck)
    crosscheck_fetch(rapidcheck emil-e/rapidcheck/archive/ff6af6fc683159deb51c543b065eba14dfcf329b)
    string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${source}")
    file(GLOB_RECURSE files "${pattern}/src/*.cpp")
    file(GLOB folders "${pattern}/include" "${pattern}/extras/*/include")
    crosscheck_fill(crosscheck_rapidcheck rapidcheck "${folders}" ${files})
    target_compile_definitions(crosscheck_rapidcheck PUBLIC $<$<BOOL:${lacks_rtti}>:RC_DONT_USE_RTTI>)
  endif()

  crosscheck_find_now(fmt fmt::fmt 9.1)
  if(NOT TARGET fmt::fmt)
    crosscheck_fetch(fmt fmtlib/fmt/archive/12.2.0
                     URL_HASH SHA256=8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0)
    crosscheck_fill(crosscheck_fmt fmt::fmt "${source}/include" "${source}/src/format.cc")
  endif()

  crosscheck_find_now(nlohmann_json nlohmann_json::nlohmann_json 3.10)
  if(NOT TARGET nlohmann_json::nlohmann_json)
    crosscheck_fetch(nlohmann_json nlohmann/json/archive/v3.12.0
                     URL_HASH SHA256=4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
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
