// A standard header, precompiled by GCC.
#pragma once

#include "harness/core/os/supervise.hpp"
#include "harness/programs/toolchain/cache.hpp"

namespace crosscheck {

constexpr Limits kCompileLimits{300, 4096};

// The folder to search first, if `header` has been precompiled with this compiler and these flags.
// If not, that starts in the background. GCC passes over one that does not suit a compilation.
// The lines `pragmas` come before the header.
std::optional<Cached> precompiled(const std::string& header, const std::string& pragmas,
                                  Words compiler);

}  // namespace crosscheck
