// Runs the solvers that have passed on builds that report undefined behaviour and overflow.
#include <fmt/format.h>

#include "harness/check/stages/checked_build.hpp"
#include "harness/check/stages/stages.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::ptrdiff_t kMostKeptInputs = 96;

const char* title_of(Check check) {
  return check == Check::Sanitizers ? "with sanitizers" : "that checks for overflow";
}

std::optional<CheckedBuild> try_to_build(Context& context, std::size_t solver, Check check,
                                         double until = kNever) {
  std::optional<CheckedBuild> build;
  Findings::Remarks& remarks = context.findings.remarks[solver];
  if (context.executor.totals.tallies[solver].is_out()) return build;
  try {
    context.budget.uncounted([&] {
      if (context.state.builds.await(kind_of(check), solver, until))
        build.emplace(context, solver, check);
    });
    if (!build)
      remarks.notes.insert(
          fmt::format("there was no time for its build {}; a longer --time would include that",
                      title_of(check)));
  } catch (const UserError& error) {
    if (check == Check::Sanitizers)
      remarks.warnings.insert("it could not be built with sanitizers: " + abridge(error.what(), 3));
    else
      remarks.notes.insert("it was not checked for the overflow that its language allows: " +
                           abridge(error.what(), 3));
  }
  return build;
}

void add_failure(Context& context, std::size_t solver, Failure failure, const SavedCase* from) {
  failure.solver = solver;
  failure.discovery.after_cases = 0;  // It was counted in a nested search.
  context.executor.totals.tallies[solver].failures |= bit(failure.seen.verdict);
  context.findings.log.add(std::move(failure), from);
}

template <bool Unjudged>
bool can_sanitize(const Context& context) {
  return context.executor.totals.has_unjudged_answers() == Unjudged && can_instrument(context) &&
         !open_checks(context).empty();
}

Spent sanitize(Context& context, const Allowance& allowance) {
  const std::vector<Input>& kept = context.state.kept;
  const std::vector<Input> inputs(kept.end() - std::min(std::ssize(kept), kMostKeptInputs),
                                  kept.end());
  const auto checks = open_checks(context);
  std::optional<double> seconds = allowance.seconds;
  if (seconds) *seconds /= static_cast<double>(checks.size());
  for (const auto& [solver, check] : checks) {
    std::optional<CheckedBuild> build = try_to_build(context, solver, check, allowance.deadline);
    if (!build) continue;
    Findings::Remarks& remarks = context.findings.remarks[solver];
    if (auto failure =
            build->search(inputs, context.state.large.alternating(), seconds, allowance.deadline))
      add_failure(context, solver, std::move(*failure), nullptr);
    else if (build->fell_short())
      remarks.notes.insert(
          fmt::format("its build {} ran on no input of full size; a longer --time may reach one",
                      title_of(check)));
    if (!build->warning().empty()) remarks.warnings.insert(build->warning());
  }
  context.state.finished = true;
  return {};
}

// The plain build passes a case that has no answer, so such a case needs whatever made it fail.
void recheck(Context& context, const std::vector<ParsedCase>& cases) {
  const auto is_unanswered = [&](const ParsedCase& one, const char* kind) {
    return one.saved.origin.kind == kind && context.setup.is_unanswered(one);
  };
  const auto is_report = [&](const ParsedCase& one) { return is_unanswered(one, kSanitizerKind); };
  for (const auto& [solver, check] : open_checks(context)) {
    auto build =
        std::ranges::any_of(cases, is_report) ? try_to_build(context, solver, check) : std::nullopt;
    for (std::size_t number = 0; build && number < cases.size(); ++number) {
      auto failure =
          is_report(cases[number]) ? build->failure_on(cases[number].input) : std::nullopt;
      if (!failure) continue;
      failure->number = number;
      add_failure(context, solver, std::move(*failure), &cases[number].saved);
    }
    if (build && !build->warning().empty())
      context.findings.remarks[solver].warnings.insert(build->warning());
  }
  context.findings.log.update_voters();
  for (const ParsedCase& one : cases) {
    if (is_unanswered(one, name_of(Verdict::Disagreement)) && context.executor.voters.size() < 2)
      context.findings.report.warnings.push_back(
          fmt::format("solvers once disagreed on saved case {}, and nothing here can check its "
                      "answer; name a second solver, or a --reference",
                      one.saved.id));
  }
}

Spent recheck_unanswered(Context& context, const Allowance& /*allowance*/) {
  recheck(context, context.state.given);
  recheck(context, context.state.saved);
  return {};
}

}  // namespace

std::vector<std::pair<std::size_t, Check>> open_checks(const Context& context) {
  std::vector<std::pair<std::size_t, Check>> checks;
  for (std::size_t i = 0; i < context.executor.solvers.size(); ++i) {
    if (context.executor.totals.tallies[i].is_out()) continue;
    for (const Check check : context.setup.builds.checks_for(context.executor.solvers[i]))
      checks.emplace_back(i, check);
  }
  return checks;
}

const Stage kSanitizeJudged{can_sanitize<false>, sanitize};
const Stage kSanitizeUnjudged{can_sanitize<true>, sanitize};
const Stage kRecheckUnanswered{always, recheck_unanswered};

}  // namespace crosscheck
