# crosscheck::properties: properties, agree, agree_on and compare over any rc::Gen. It needs nothing of the engine.
add_library(crosscheck_library STATIC)
add_library(crosscheck::properties ALIAS crosscheck_library)
crosscheck_folders(crosscheck_library -O2 record)
crosscheck_folders(crosscheck_library -O1 values)
crosscheck_folders(crosscheck_library -O1 frameworks saved report)
crosscheck_folders(crosscheck_library -O2 run search)
crosscheck_folders(crosscheck_library -O2 generators variants)
target_compile_features(crosscheck_library INTERFACE cxx_std_17)
target_link_libraries(crosscheck_library
  PUBLIC crosscheck_core rapidcheck nlohmann_json::nlohmann_json fmt::fmt)

# What takes the place of some of RapidCheck's files. CMake puts objects before every library in a link.
add_library(crosscheck_stand_ins OBJECT record/stand_ins/generators.cpp record/stand_ins/random.cpp)
target_include_directories(crosscheck_stand_ins PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(crosscheck_stand_ins PRIVATE crosscheck_core)
target_compile_options(crosscheck_stand_ins PRIVATE -O2 -fvisibility=default)
add_dependencies(crosscheck_library crosscheck_stand_ins)
crosscheck_fit_for_sharing(crosscheck_library crosscheck_stand_ins)
# Only a program gets them, since a shared library cannot link Debian's RapidCheck.
set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
target_link_libraries(crosscheck_library INTERFACE
  $<BUILD_INTERFACE:$<${is_program}:$<TARGET_OBJECTS:crosscheck_stand_ins>>>
  $<INSTALL_INTERFACE:$<${is_program}:$<TARGET_OBJECTS:crosscheck::stand_ins>>>)
