# One search of one problem.
crosscheck_engine_group(crosscheck_check)
crosscheck_folders(crosscheck_check -O1 judge search shrink execute)
crosscheck_folders(crosscheck_check -Og corpus setup findings stages)
crosscheck_engine_needs(crosscheck_check HEADERS Boost::headers)
