// Work that outlives this process, and locks that end with it.
#pragma once

#include <functional>

#include "harness/core/support/files.hpp"

namespace crosscheck {

// In a session of its own, at the lowest priority, with none of this process's descriptors.
void run_detached(const std::function<void()>& work);

// A lock on a file or a folder, which lasts until the descriptor is closed. Empty if another
// process is in the way.
enum class Lock { Shared, Alone };
Descriptor try_lock(const fs::path& path, Lock lock);

}  // namespace crosscheck
