// CROSSCHECK_REFRESH: writes a saved case again in today's form, in its property's own folder.
#pragma once

#include "harness/library/saved/folders.hpp"
#include "harness/library/saved/replay.hpp"

namespace crosscheck::library {

// `run` is the case's replay. The file is left as it is unless the new one gives the same values.
// Returns a line that says what was done, if anything was.
std::string refresh(CaseFile& file, const Replayed& run, const Subject& subject,
                    const PropertyFolder& folder);

}  // namespace crosscheck::library
