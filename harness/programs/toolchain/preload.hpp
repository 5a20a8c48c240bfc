// A warm runner for programs that were built without one: the dynamic linker loads ours into them.
#pragma once

#include "harness/programs/toolchain/build.hpp"

namespace crosscheck {

// Does nothing if it has a runner, is no dynamically linked program, or there is no C compiler.
void add_preloaded_runner(Built& built);

}  // namespace crosscheck
