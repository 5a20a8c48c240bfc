// Every share of a budget stands in this file.
#include "harness/check/stages/plans.hpp"
#include "harness/check/search/scheduler.hpp"
#include "harness/check/search/shares.hpp"
#include "harness/check/stages/stages.hpp"
#include "harness/core/support/sequences.hpp"
#include "harness/description/constraints/read.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kCheckCases = 50'000;
constexpr double kCheckSeconds = 10;
constexpr double kSolversInCheckSeconds = 5;  // More solvers get more time.
constexpr std::uint64_t kTailAfterTimeout = 512;

constexpr Share at_most(double percent) { return {Share::Kind::AtMost, percent / 100}; }
constexpr Share continuing(double percent) { return {Share::Kind::Continuing, percent / 100}; }
constexpr Share reserved(double percent) { return {Share::Kind::Reserved, percent / 100}; }
constexpr Share extra(double percent = 0) { return {Share::Kind::Extra, percent / 100}; }
constexpr Share kRest{Share::Kind::Rest};
constexpr Share small(Share share) { return {share.kind, share.part, true}; }
// Stages of small cases are sure of half of a search between them, as most faults show there.
constexpr Share kRestForSmall{Share::Kind::Rest, 0.5, true};

template <std::uint64_t Count>
std::uint64_t up_to(const Context& /*context*/) {
  return Count;
}

std::uint64_t large_inputs(const Context& context) {
  return std::min((context.budget.total.cases - 1) / kCasesPerLargeInput, 2 * kUnit);
}

// The large inputs count among the blind cases.
std::uint64_t first_cases(const Context& context) {
  return std::min(context.budget.total.cases, blind_cases(context)) - context.state.large.size();
}

// Traced runs, which are not charged as cases.
std::uint64_t an_eighth_to_5000(const Context& context) {
  return std::min<std::uint64_t>(5000, context.budget.cases_left() / 8);
}

std::uint64_t a_quarter(const Context& context) {
  return context.budget.cases_left() / context.budget.shard().count / 4;
}

// The second opinion is checked only once it has disagreed, so a pass does not pay for two
// searches.
constexpr PlanRow kVet{"", &kVetSecondOpinion, extra(20), up_to<2000>};

// A known case is never skipped for lack of time.
constexpr PlanRow kGivenRow{"", &kReplayGiven, extra()};
constexpr PlanRow kSavedRow{kReplayPart, &kReplaySaved, extra()};
constexpr PlanRow kSamplesRow{"samples", &kReplaySamples, extra()};
constexpr PlanRow kRecheck{"", &kRecheckUnanswered, extra()};

}  // namespace

constinit const Shares kShares{
    // Of --time. What has been started may go on for so much longer.
    .grace = 0.05,
    // Of the time that is left. A stage that takes the rest gets this, whatever later ones claim.
    .least_rest = 0.5,
    // Of --time, for running the user's generator before the search can begin.
    .first_outputs = 0.25,
    // Of the cases that are left. The guided search needs some too.
    .cases_while_building = 0.5,
    // Of the time that is left, for an instrumented build that is still not ready.
    .waiting_for_builds = 0.1,
    // Of a stage of large inputs, for finding at a middle size which to try first.
    .middle_sizes = 0.35,
    // Of a stage of small cases, for those that cost over 4, 16, 64 and 256 times the cheapest.
    .costly_cases = {0.10, 0.05, 0.03, 0.02},
    // Of the time that such a stage has had. A case that takes longer to make is given up.
    .one_case = 0.1,
    // Of such a stage. Tracing is sure of the first, and earns up to the second by reaching new
    // code.
    .least_tracing = 0.08,
    .most_tracing = 0.3,
    // Of that tracing. The rest is for the cases that are tested.
    .tracing_for_guidance = 0.65,
    // Of a checked build's time. It starts again after each harmless report, and so may overrun.
    .least_checked_round = 0.75,
    .all_checked_rounds = 3,
    // Of --shrink-time, for finding an output of the generator that fails as a guessed input does.
    .seeking_generated = 0.25,
    // Of a package's search, for making its reference crash or run out of time.
    .breaking_the_oracle = 0.2,
    // Of a solver's own time. Some faults show only in a fresh process.
    .cold_runs = 0.15,
};

// clang-format off
const Plan kSearch{
    // The user's own inputs are sure to be legal, so they come before any that are inferred.
    {"generator",      &kFirstOutputs,      small(at_most(40))},
    {"generator",      &kOutputsBeforeGuesses, small(at_most(100))},
    {"generator",      &kGeneratorAlone,    kRest},
    {kReplayPart,      &kReplayGuesses,     extra()},
    {"",               &kPrepare,           kRest,              large_inputs},
    // Most faults show on small inputs, which are also the quickest to shrink.
    {"small",          &kSmallDraws,        small(at_most(30)), first_cases},
    {"",               &kStartBuilds,       kRest},
    // Overflow and slowness need large inputs. Those that the oracle can check come first.
    {"large",          &kLargeCheckable,    at_most(6)},
    {"large",          &kLargeFullSize,     continuing(12)},
    {"small",          &kDrawsWhileBuilding, small(at_most(40))},
    {"instrument",     &kInstrument,        kRest},
    // A climb proposes slow inputs at a small size, and then they are tried at full size.
    {"worst-steps",    &kClimbSteps,        at_most(15),        an_eighth_to_5000},
    {"worst-steps",    &kTryClimbed,        at_most(7)},
    // Counted steps leave out what a library does, so a second climb measures time.
    {"worst-time",     &kClimbTime,         at_most(8),         up_to<300>},
    {"worst-time",     &kTryClimbed,        at_most(4)},
    // The large inputs run again here, so that a slow voter cannot keep any from the solver.
    {kSecondOpinionPart, &kSecondOpinion,   reserved(12),       a_quarter},
    kVet,
    {"guided",         &kGuidedDraws,       kRestForSmall},
    kVet,
    // An input that is unlike all the user's is the last resort.
    {"loosened",       &kLoosened,          reserved(6)},
    // Where nothing judged a solver's large answers, sanitizers are the only check on them.
    {"sanitizers",     &kSanitizeJudged,    reserved(5)},
    {"sanitizers",     &kSanitizeUnjudged,  reserved(14)},
    // A slow run of a solver must not take the time of small cases, and must not go unseen either.
    {"",               &kTryPutOff,         extra(4)},
};

// It has its own limit, --shrink-time.
const Plan kShrink{{"shrink", &kShrinkFailures, extra()}};

// Each climb at a small size feeds one on the plain build's time and memory at full size.
const Plan kWorstCaseRound{
    {"worst-steps",    &kClimbSteps,       at_most(20),    an_eighth_to_5000},
    {"",               &kClimbFullSize,    kRest,          up_to<12>},
    {"worst-time",     &kClimbTime,        at_most(10),    up_to<300>},
    {"",               &kClimbFullSize,    kRest,          up_to<12>},
};

// Small inputs come first, as a report on one can be compared with the oracle's answer.
const Plan kCheckedBuildRound{
    {"",               &kTryKept,          at_most(20)},
    {"",               &kSmallDraws,       at_most(20),    up_to<kUnit>},
    {"",               &kTryRecipes,       kRest},
};
// clang-format on

const Plan kGiven{kGivenRow, kVet, kRecheck};
const Plan kReplay{kSavedRow, kSamplesRow, kVet, kRecheck};
const Plan kCheck = Plan{kGivenRow, kSavedRow, kSamplesRow, kVet, kRecheck} + kSearch + kShrink;
const Plan kVerify = Plan{{"", &kEnumerate, kRest}} + kShrink;
// The oracle may reach none of the timed inputs, so some small ones come first.
const Plan kCompare =
    kReplay + Plan{{"", &kSmallDraws, extra(), up_to<kUnit>}, {"", &kTimeSolvers, kRest}} + kShrink;

// A C++ function runs about a hundred times as fast as a program.
std::uint64_t blind_cases(const Context& context) {
  // There is nothing to build, and the usual suite is short.
  if (context.setup.problem.is_instrumented_in_place) return kUnit;
  return (context.state.settings.runs_programs ? 4 : 320) * kUnit;
}

std::vector<std::string> optional_parts() {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    if (!name.empty()) add_once(names, name);
  };
  for (const PlanRow& row : kCheck) add(row.name);
  std::ranges::for_each(strategy_names(), add);
  return names;
}

Budget::Total budget_of(const Settings& settings, std::uint64_t default_cases,
                        double default_seconds) {
  Budget::Total total{default_cases, default_seconds, settings.case_budget == 0, settings.shard};
  if (settings.case_budget == 0 && settings.seconds == 0) return total;
  total.cases = settings.case_budget > 0 ? settings.case_budget : kEndless;
  total.has_deadlines = settings.seconds > 0;
  total.seconds = settings.seconds > 0 ? std::optional(settings.seconds) : std::nullopt;
  return total;
}

ProblemReport check_problem(Setup& setup, const std::vector<SavedCase>& first) {
  if (!setup.problem.manifest.generator.text.empty()) setup.examples.all();
  std::vector<Solver> solvers = setup.solvers.all();
  const double crowd = std::max(1.0, static_cast<double>(solvers.size()) / kSolversInCheckSeconds);
  Context context(setup, std::move(solvers),
                  {.budget = budget_of(setup.settings, kCheckCases, kCheckSeconds * crowd),
                   .saving = !setup.settings.no_save,
                   .tail = kTail,
                   .tail_after_timeout = kTailAfterTimeout});
  context.budget.charge_seconds(setup.examples.generating_seconds());
  for (const SavedCase& one : first) {
    try {
      context.state.given.push_back(setup.load(one));
    } catch (const InvalidInput&) {
      continue;  // The problem has changed since the case failed.
    }
  }
  return report_on(context, kCheck);
}

}  // namespace crosscheck
