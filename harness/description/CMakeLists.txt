# What a problem's inputs are: its description, and reading, making and guessing inputs by it.
crosscheck_engine_group(crosscheck_description)
# Most of a run is spent making inputs. The engine's other folders are built for a quick compile.
crosscheck_folders(crosscheck_description -O2 input constraints generate)
crosscheck_folders(crosscheck_description -O1 structures language problem infer)
crosscheck_engine_needs(crosscheck_description tomlplusplus::tomlplusplus)
crosscheck_engine_needs(crosscheck_description HEADERS Boost::headers)
if(FA_LIBRARY AND FA_INCLUDE_DIR)
  target_include_directories(crosscheck_description PRIVATE ${FA_INCLUDE_DIR})
  target_link_libraries(crosscheck_engine PRIVATE ${FA_LIBRARY})
endif()
