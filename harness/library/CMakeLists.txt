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

include(record/wrapped.cmake)
target_link_options(crosscheck_library INTERFACE ${crosscheck_wrapped})
# An optimiser that saw the wrappers would drop them as unused, before the linker sends calls to them.
# The linker does that only for a call from another file, so this folder is compiled file by file.
set_source_files_properties(record/wrappers.cpp PROPERTIES COMPILE_OPTIONS -fno-lto)
set_source_files_properties(record/recorder.cpp record/size_probe.cpp record/wrappers.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
