// Runs every valid input in the scope.
#include <fmt/format.h>

#include "harness/check/stages/stages.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

Spent enumerate(Context& context, const Allowance& allowance) {
  const Setup& setup = context.setup;
  const Totals& totals = context.executor.totals;
  if (!context.sweep("verifying", scope_source(setup.problem, setup.scope),
                     context.rules_for(allowance)))
    throw UserError(fmt::format("--time ran out after {}, so the scope is not verified",
                                counted(totals.cases, "input")));
  for (const Tally& tally : totals.tallies) {
    if (tally.unchecked > 0)
      throw UserError(
          "the scope reaches beyond oracle_where, so it is not verified; narrow it with " +
          spelled_out(setup.problem.manifest.oracle_where));
    if (tally.failures == 0)
      context.findings.report.tested.scope = tally.cases + tally.outside + tally.discarded;
  }
  return {};
}

}  // namespace

const Stage kEnumerate{always, enumerate};

}  // namespace crosscheck
