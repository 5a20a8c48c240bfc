// The `compare` command: times the solvers on the same inputs, and checks their answers to those.
#include <fmt/format.h>

#include "harness/check/stages/plans.hpp"
#include "harness/check/stages/stages.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

constexpr double kCompareSeconds = 10;
constexpr std::array<Wide, 5> kFractions{256, 64, 16, 4, 1};  // Of full size.

struct SizedInput {
  Input input;
  SpeedTable::Size size;
};

Spec shared_domain(const Context& context) {
  Spec domain = context.setup.scope;
  for (const Solver& solver : context.executor.solvers) {
    const std::optional<Spec> narrower = try_narrowing(domain, solver.domain);
    if (!narrower && !solver.domain.empty())
      throw UserError(
          fmt::format("no input lies in the domains of all the solvers; that of {} is {}",
                      solver.name, spelled_out(solver.domain)));
    if (narrower) domain = *narrower;
  }
  return domain;
}

// A format with no lists is sized by its numbers.
std::optional<SizedInput> with_numbers_cut(Builder& builder, Wide fraction) {
  const std::optional<Input> full =
      follow(builder, plain_recipe(builder, Shape::Maximum, Shape::Maximum));
  if (!full) return std::nullopt;
  Input draft = *full;
  for (Column& column : draft.columns) column[0] = kInt64.clamp(column[0] / fraction);
  const std::optional<Input> input = builder.repair(draft);
  if (!input) return std::nullopt;
  std::int64_t most = 1;
  for (const Column& column : input->columns) most = std::max(most, column[0]);
  return SizedInput{*input, {"values up to " + with_commas(most), static_cast<double>(most)}};
}

std::optional<SizedInput> with_lists_cut(Builder& builder, Wide fraction, std::uint64_t seed) {
  const Spec& spec = builder.spec();
  Recipe recipe = plain_recipe(builder, Shape::Random, Shape::Middle);
  recipe.seed = seed;
  recipe.balance = Balance::Even;
  if (fraction > 1)
    recipe.scale = scale_for(spec, std::min<Wide>(most_values(spec), kFullScale) / fraction);
  const std::optional<Input> input = follow(builder, recipe);
  if (!input) return std::nullopt;
  const Bulk bulk = bulk_of(spec.format(), *input);
  const std::string sizes = sizes_of(spec, *input);
  return SizedInput{*input,
                    {sizes.empty() ? counted(bulk.tokens, "token") : sizes,
                     static_cast<double>(std::max(bulk.tokens, bulk.letters))}};
}

// One random input of each size. Sizes that the limits make nearly equal count as one.
std::vector<SizedInput> sized_inputs(Context& context) {
  Builder builder(shared_domain(context));
  const bool has_lists = builder.spec().format().axes.size() > 1;
  std::vector<SizedInput> inputs;
  for (const Wide fraction : kFractions) {
    constexpr std::uint64_t kTries = 20;
    std::optional<SizedInput> made;
    for (std::uint64_t tries = 0; !made && tries < (has_lists ? kTries : 1); ++tries) {
      made = has_lists ? with_lists_cut(builder, fraction, context.setup.settings.seed + tries)
                       : with_numbers_cut(builder, fraction);
      if (made && context.setup.judges.objection(Case(context.setup.problem, made->input)))
        made.reset();
    }
    if (!made) continue;
    while (!inputs.empty() && inputs.back().size.amount * 1.5 > made->size.amount)
      inputs.pop_back();
    inputs.push_back(std::move(*made));
  }
  if (inputs.empty())
    throw UserError("no input could be made that all the solvers and the validator accept");
  return inputs;
}

// In a worker. A program is started anew for each run, as on a judge, and a function is just
// called.
SpeedTable::Size time_input(const Executor& executor, const Case& input, SpeedTable::Size size,
                            double seconds) {
  std::vector<const Solver*> timed;
  const auto run = [&](const Solver& solver, Start start) {
    const Observation seen = solver.runnable->run(input, solver.limits, start);
    if (is_in(seen.verdict, kQuickFailures))
      throw Error(kSolverFailed,
                  fmt::format("{} passed at {}, and then failed while it was timed: {}",
                              solver.name, size.label, seen.detail));
    return seen.cost;
  };
  for (std::size_t i = 0; i < executor.solvers.size(); ++i) {
    const bool out = executor.totals.tallies[i].is_out();
    if (!out) timed.push_back(&executor.solvers[i]);
    size.megabytes.push_back(out ? 0 : run(executor.solvers[i], Start::Fresh).megabytes);
  }
  const std::vector<Rounds> rounds = time_in_turns(
      timed.size(),
      [&](std::size_t i) {
        return run(*timed[i], timed[i]->variant != nullptr ? Start::Quick : Start::Fresh).seconds;
      },
      seconds);
  size.rounds.resize(executor.solvers.size());
  for (std::size_t i = 0; i < timed.size(); ++i)
    size.rounds[timed[i] - executor.solvers.data()] = rounds[i];
  return size;
}

Spent time_solvers(Context& context, const Allowance& /*allowance*/) {
  Executor& executor = context.executor;
  SpeedTable& table = context.findings.report.speed.value();
  const std::vector<SizedInput> inputs = sized_inputs(context);
  table.unit = context.setup.problem.format().axes.size() > 1 ? "size" : "value";
  for (const SizedInput& one : inputs) {
    const Case input(context.setup.problem, one.input);
    context.sweep("checking", {[&](std::uint64_t) {
                    return Offer{true, &input, nullptr, "an input that was to be timed"};
                  }},
                  context.rules_for({1, std::nullopt, {}}));
    if (context.all_failed()) break;
    context.setup.events.doing("timing at " + one.size.label);
    const double seconds =
        context.budget.seconds_left() / static_cast<double>(&inputs.back() - &one + 1);
    table.sizes.push_back(in_worker<SpeedTable::Size>(
        [&](const WorkUnit&) { return time_input(executor, input, one.size, seconds); }));
  }
  return {};
}

// A tie is never too slow, unless the limit asks for a gain.
void apply_gate(double limit, const SpeedTable& table, ProblemReport& report) {
  for (std::size_t i = 0; i < table.solvers.size(); ++i) {
    const std::optional<Ratio> ratio = table.ratio_at_largest(i);
    if (i != table.baseline && ratio && ratio->value > limit && (!ratio->tie || limit < 1))
      report.fail(kSolverFailed, fmt::format("{} takes {:.3g} times as long as {} at the largest "
                                             "size, and --max-ratio allows {:g}",
                                             table.solvers[i], ratio->value,
                                             table.solvers[table.baseline], limit));
  }
}

}  // namespace

const Stage kTimeSolvers{always, time_solvers};

ProblemReport compare_speed(Setup& setup) {
  const Settings& settings = setup.settings;
  std::vector<Solver> solvers = setup.solvers.all();
  if (!settings.baseline.empty() &&
      !std::ranges::contains(solvers, settings.baseline, &Solver::name))
    solvers.insert(solvers.begin(), setup.solvers.named(settings.baseline));
  if (settings.max_ratio > 0 && solvers.size() < 2)
    throw UserError("--max-ratio needs a baseline and another solver");
  SpeedTable table;
  for (const Solver& solver : solvers) table.solvers.push_back(solver.name);
  if (!settings.baseline.empty())
    table.baseline = std::ranges::find(table.solvers, settings.baseline) - table.solvers.begin();
  Context context(
      setup, solvers,
      {.budget = budget_of(settings, kEndless, kCompareSeconds), .saving = !settings.no_save});
  context.state.settings = search_settings(context);
  context.findings.report.speed = table;
  ProblemReport report = report_on(context, kCompare);
  if (const auto programs = std::ranges::count(solvers, nullptr, &Solver::variant);
      programs > 0 && programs < std::ssize(solvers))
    report.notes.emplace_back(
        "a program's time includes starting it and reading its input, and a C++ function's does "
        "not");
  if (report.speed && report.speed->sizes.empty()) report.speed.reset();
  if (report.speed && settings.max_ratio > 0) apply_gate(settings.max_ratio, *report.speed, report);
  return report;
}

}  // namespace crosscheck
