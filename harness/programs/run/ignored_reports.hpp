// Lets a build with sanitizers, or one that checks for overflow, pass what is known to be harmless.
#pragma once

#include <set>

#include "harness/programs/run/runnable.hpp"

namespace crosscheck {

// Runs a build, and passes it if it crashes only for these causes, or for want of room.
std::shared_ptr<Runnable> ignoring_reports(std::shared_ptr<Runnable> build,
                                           std::shared_ptr<const std::set<Cause>> causes);

}  // namespace crosscheck
