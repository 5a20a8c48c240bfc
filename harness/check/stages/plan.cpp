#include "harness/check/stages/plan.hpp"

#include "harness/core/support/interrupt.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {

void carry_out(const Plan& plan, Context& context) {
  Budget& budget = context.budget;
  const auto is_due = [&](const PlanRow& row) {
    return (!context.state.finished || row.time.kind == Share::Kind::Extra) &&
           !context.setup.settings.leaves_out(row.name) && row.stage->applies(context);
  };
  for (auto row = plan.begin(); row != plan.end(); ++row) {
    if (!is_due(*row)) continue;
    std::vector<Share> later;
    for (auto next = row + 1; next != plan.end(); ++next) {
      if (next->time.kind != Share::Kind::Extra && next->time.part > 0 && is_due(*next))
        later.push_back(next->time);
    }
    const Allowance allowance = budget.grant(
        row->time, row->cases == nullptr ? budget.cases_left() : row->cases(context), later);
    const auto run = [&] { budget.charge(row->stage->run(context, allowance)); };
    row->time.kind == Share::Kind::Extra ? budget.uncounted(run) : run();
  }
}

ProblemReport report_on(Context& context, const std::function<void()>& work) {
  Findings& findings = context.findings;
  try {
    work();
    findings.log.settle();
    findings.log.explain();
  } catch (const Error& error) {
    acknowledge_interrupt();
    findings.report.fail(error.status, error.what());
    findings.stopped_by = abridge(split_lines(error.what())[0], 1);
  }
  ProblemReport report =
      summarise(context.setup, context.executor, findings, context.goal.needs_evidence);
  context.state.instrumentation.annotate(context.executor.solvers, report);
  report.seconds = now() - context.started;
  return report;
}

}  // namespace crosscheck
