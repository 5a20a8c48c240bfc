// Decides which case of a property to run next.
#pragma once

#include "harness/library/search/knowledge.hpp"
#include "harness/library/search/worker.hpp"

namespace crosscheck::library {

// Runs cases until the runner stops.
void run_strategies(CaseRunner& runner, Knowledge& known, std::size_t worker, std::size_t workers);

}  // namespace crosscheck::library
