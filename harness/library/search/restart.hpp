// Searches from scratch for a failure that is being shrunk. Another find may shrink further, as it
// may have another shape.
#pragma once

#include "harness/core/choices/best_choices.hpp"
#include "harness/library/search/worker.hpp"

namespace crosscheck::library {

// It runs the cases in this process, which must be a worker. It ends at the first failure, and has
// found nothing unless that is like `wanted`.
Restart restart_search(const Subject& subject, const Outcome& wanted, bool may_grow,
                       std::uint64_t seed, Patience patience, const WorkUnit& unit);

}  // namespace crosscheck::library
