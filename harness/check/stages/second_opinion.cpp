// Beyond the oracle's reach, gives a vote to one of the problem's own solvers.
#include <fmt/format.h>

#include "harness/check/stages/plans.hpp"
#include "harness/check/stages/stages.hpp"

namespace crosscheck {
namespace {

constexpr double kLeastVettingSeconds = 2;

bool needs_second_opinion(const Context& context) {
  return context.setup.solvers.may_need_second_opinion() &&
         context.executor.totals.has_unjudged_answers() && !context.budget.is_spent();
}

Spent take_second_opinion(Context& context, const Allowance& allowance) {
  std::vector<Recipe> recipes = context.state.large.whole;
  recipes.resize(std::min<std::uint64_t>(recipes.size(), allowance.cases));
  if (context.budget.total.has_deadlines &&
      !context.state.builds.await(SideBuilds::Kind::SecondOpinion, 0, allowance.deadline)) {
    context.findings.report.notes.emplace_back(
        "there was no time to build a second opinion; a longer --time would include that");
    return {};
  }
  if (recipes.empty() || !add_second_opinion(context)) return {};
  Executor& executor = context.executor;
  Solver& voter = executor.second_opinion.value();
  voter.limits.seconds = std::min(voter.limits.seconds, std::max(allowance.seconds.value_or(kNever),
                                                                 context.setup.profile.time_limit));
  const std::uint64_t used = executor.totals.used;
  context.try_recipes("a second opinion", recipes, allowance.unsharded());
  if (!executor.voters.second_opinion_has_answered()) {
    context.findings.report.notes.push_back(fmt::format(
        "the problem's solver {} gave no answer in time for a second opinion", voter.name));
    context.findings.log.drop_second_opinion();
  }
  return {(executor.totals.used - used) * allowance.shard.count};
}

bool has_unvetted_disagreement(const Context& context) {
  return !context.state.vetted_second_opinion &&
         std::ranges::any_of(context.failures(), is_disagreement);
}

// However little of the budget is left, a disagreement is put to the second opinion. Before that
// can fail another solver, it gets a search of its own.
Spent vet(Context& context, const Allowance& allowance) {
  add_second_opinion(context);
  const std::optional<Solver>& second = context.executor.second_opinion;
  if (!second || std::ranges::none_of(context.failures(), [&](const Failure& failure) {
        return is_disagreement(failure) && failure.seen.dissenters == std::vector{second->name};
      }))
    return {};
  context.state.vetted_second_opinion = true;
  Setup& setup = context.setup;
  const Solver voter = context.executor.second_opinion.value();
  Context own(
      setup, {voter},
      {.budget = {allowance.cases, std::max(kLeastVettingSeconds, allowance.seconds.value_or(0)),
                  context.budget.total.shares_time},
       .ignored = kFailures & ~(kQuickFailures | bit(Verdict::Timeout))});
  own.state.sought_second_opinion = true;
  // Its checked builds get the disputed inputs themselves, which takes no luck and no clock.
  for (const Failure& failure : context.failures()) {
    if (is_disagreement(failure))
      own.state.given.push_back(
          {{.origin = {.kind = kSanitizerKind}}, Case(setup.problem, failure.input)});
  }
  carry_out(kGiven, own);
  carry_out(kReplay, own);
  carry_out(kSearch, own);
  // Slowness is no reason to doubt its answers, unless even the oracle is quicker.
  const auto is_telling = [&](const Failure& failure) {
    return is_in(failure.seen.verdict, kQuickFailures) ||
           (failure.seen.verdict == Verdict::Timeout &&
            setup.judges.oracle().covers(Case(setup.problem, failure.input)));
  };
  if (std::ranges::none_of(own.failures(), is_telling)) return {};
  context.findings.report.warnings.push_back(fmt::format(
      "{} is among the problem's solvers, but fails by itself, so its second opinion was dropped",
      voter.name));
  context.findings.log.drop_second_opinion();
  return {};
}

}  // namespace

bool add_second_opinion(Context& context) {
  Executor& executor = context.executor;
  if (std::ranges::all_of(executor.totals.tallies, &Tally::is_out) ||
      std::exchange(context.state.sought_second_opinion, true))
    return false;
  context.budget.uncounted([&] {
    context.state.builds.await(SideBuilds::Kind::SecondOpinion, 0, kNever);
    executor.second_opinion = context.setup.solvers.second_opinion_for(executor.solvers);
  });
  if (!executor.second_opinion) return false;
  // Where solvers differed, it may clear those that were outvoted, and catch the others.
  std::vector<Case> disputed;
  for (const Failure& failure : context.failures()) {
    if (is_disagreement(failure)) disputed.emplace_back(context.setup.problem, failure.input);
  }
  context.findings.log.vote_again();
  const auto offer = [&](std::uint64_t number) {
    return Offer{true, &disputed[number], nullptr, "a second opinion"};
  };
  context.sweep("a second opinion on", {offer},
                {.cases = disputed.size(), .unit = 1, .sought = context.goal.sought});
  return true;
}

const Stage kSecondOpinion{needs_second_opinion, take_second_opinion};
const Stage kVetSecondOpinion{has_unvetted_disagreement, vet};

}  // namespace crosscheck
