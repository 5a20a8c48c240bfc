// The copies of hooks/trace.c that this program and its shared libraries have. One of them does the
// tracing, and the others pass their calls to it.
#pragma once

#include <vector>

#include "harness/core/guide/hooks/table.h"

namespace crosscheck {

// Those that are loaded now.
std::vector<const CrosscheckHooks*> hook_copies();

// Null if no module is instrumented. It stays loaded.
const CrosscheckHooks* tracing_copy();

// Takes in any copies that have been loaded since the first call of that.
void connect_hook_copies();

// The same. A program that has this call also hears of the texts that a sanitizer compares, and for
// that reason cannot be linked with libFuzzer.
void connect_hooks_and_sanitizers();

}  // namespace crosscheck
