#pragma once

#include "harness/cli/session.hpp"
#include "harness/report/report.hpp"

namespace crosscheck {

// The case, with the problem's own account of it. `outcome` is the subject's, if there is one.
Exhibit make_exhibit(Session& session, const Case& input, const std::string& id,
                     const Subject* subject, const Outcome& outcome,
                     const std::optional<std::string>& expected);

}  // namespace crosscheck
