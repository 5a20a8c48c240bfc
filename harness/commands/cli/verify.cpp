#include <fmt/format.h>

#include "harness/commands/cli/commands.hpp"
#include "harness/commands/report/terminal.hpp"
#include "harness/core/support/text.hpp"
#include "harness/description/generate/enumerator.hpp"
#include "harness/description/input/print.hpp"

namespace crosscheck {
namespace {

constexpr double kVerifySeconds = 600;
constexpr int kWalks = 2000;
// No machine does more candidates a second than the first of these. Below the second, any will do.
constexpr double kFastestRate = 1e8;
constexpr double kSurelySmall = 2000;

std::string about(double count) {
  if (count >= 1e26) return "more than 10^26";
  return count < 1e9 ? "about " + with_commas(static_cast<std::uint64_t>(count))
                     : fmt::format("about {:.0e}", count);
}

// The sizes that can still vary, then the variables that add most to the count.
std::string advice(const Spec& scope, const Estimate& estimate) {
  std::vector<Id> order;
  for (Id variable = 0; variable < estimate.bits.size(); ++variable) {
    if (scope.facts(variable).range.width() > 2 && scope.format().is_named(variable))
      order.push_back(variable);
  }
  const auto weight = [&](Id variable) {
    return std::tuple(scope.facts(variable).counts, scope.facts(variable).range.width(),
                      estimate.bits[variable]);
  };
  std::stable_sort(order.begin(), order.end(), [&](Id a, Id b) { return weight(a) > weight(b); });
  std::string text = "narrow it, for example with";
  for (const Id id : std::span(order).first(std::min<std::size_t>(order.size(), 6))) {
    const Interval range = scope.facts(id).range;
    const Variable& variable = scope.format().variables[id];
    const std::int64_t low = range.clamp(std::min<Wide>(range.clamp(0), range.hi - 1));
    const std::int64_t high = range.clamp(Wide{low} + (range.width() > 3 ? 2 : 1));
    const std::string name = scope.format().label(id);
    const bool letters = variable.kind == VariableKind::Character;
    const Column& choices = scope.facts(id).choices;
    text += " --where " +
            shell_word(letters && !choices.empty()
                           ? fmt::format("{} in [{:c}{:c}]", name, static_cast<char>(choices[0]),
                                         static_cast<char>(choices[1]))
                           : fmt::format("{} <= {} <= {}", show_number(low, variable.decimals),
                                         name, show_number(high, variable.decimals)));
  }
  return order.empty() ? "narrow it with --where" : text;
}

// Candidates a second, from a short run of the start of the scope.
double trial_rate(Setup& setup, const std::vector<Solver>& solvers) {
  constexpr double kSeconds = 0.4;
  Executor executor(setup, solvers);
  std::uint64_t reached = 0;
  double first = 0;
  double latest = 0;
  SweepRules rules{.seconds = kSeconds, .jobs = setup.settings.jobs};
  rules.progress = [&](std::uint64_t number) {
    reached = number;
    latest = now();
    if (first == 0) first = latest;
  };
  // A scope that ends or fails this soon will do so again.
  if (run_sweep({executor.tester, setup.judges.oracle(), solvers,
                 scope_source(setup.problem, setup.scope), rules},
                executor.totals))
    return kFastestRate;
  return static_cast<double>(reached + 1) / std::max(kSeconds, latest - first);
}

}  // namespace

ExitStatus verify(const Options& options, const Problems& problems) {
  return publish(options, problems, false, [&](const LoadedProblem& problem) {
    Setup setup(problem, options, terminal_events());
    Dice dice{rc::Random(0)};
    const Estimate estimate = Enumerator(setup.scope).estimate(dice, kWalks);
    const double candidates = estimate.candidates / static_cast<double>(options.shard.count);
    const double budget = options.seconds > 0 ? options.seconds : kVerifySeconds;
    const auto refuse = [&](const std::string& cost) {
      throw UserError(fmt::format("the scope has {} inputs, {}; {}",
                                  about(estimate.valid > 0 ? estimate.valid : estimate.candidates),
                                  cost, advice(setup.scope, estimate)));
    };
    if (candidates > budget * kFastestRate) refuse("which cannot finish");
    const std::vector<Solver> solvers = setup.solvers.all();
    if (candidates > kSurelySmall) {
      const double seconds = candidates / trial_rate(setup, solvers);
      if (seconds > budget)
        refuse(
            fmt::format("which would take {} s, and --time allows {:g}", about(seconds), budget));
      if (seconds > 5) warn(fmt::format("the scope has {} inputs", about(estimate.valid)));
    }
    Context context(
        setup, solvers,
        {.budget = {.seconds = options.seconds > 0 ? std::optional(options.seconds) : std::nullopt,
                    .shard = options.shard},
         .saving = !options.no_save,
         .tail = kTail});
    context.state.scope_size = estimate.candidates;
    return report_on(context, kVerify);
  });
}

}  // namespace crosscheck
