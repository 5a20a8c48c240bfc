// The parts of a page that show one case.
#pragma once

#include "harness/commands/report/report.hpp"
#include "harness/core/report/page.hpp"

namespace crosscheck {

// `alone` when it is not inside a failure, which shows the case and its answers already.
void add_explained(Element parent, const ExplainedCase& explained, bool alone);
// The dialogue, the stack, standard error and the nearest pass, as far as there are any.
void add_clues(Element parent, const Failure& failure);

}  // namespace crosscheck
