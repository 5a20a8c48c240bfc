// A command is a plan: a list of stages, each with its share of one budget.
#pragma once

#include "harness/check/stages/context.hpp"

namespace crosscheck {

struct Stage {
  bool (*applies)(const Context&);
  Spent (*run)(Context&, const Allowance&);
};

inline bool always(const Context& /*context*/) { return true; }

struct PlanRow {
  const char* name;  // As --without takes it. Empty if the stage cannot be left out.
  const Stage* stage;
  Share time;
  // The most cases that it gets. Null for all that are left.
  std::uint64_t (*cases)(const Context&) = nullptr;
};

using Plan = std::vector<PlanRow>;

inline Plan operator+(Plan first, const Plan& second) {
  first.append_range(second);
  return first;
}

// Runs, in order, each stage that applies and is not left out.
void carry_out(const Plan& plan, Context& context);

// Does the work, and reports what it found even if it ends in an error or an interrupt.
ProblemReport report_on(Context& context, const std::function<void()>& work);

inline ProblemReport report_on(Context& context, const Plan& plan) {
  return report_on(context, [&] { carry_out(plan, context); });
}

}  // namespace crosscheck
