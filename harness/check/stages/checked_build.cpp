#include "harness/check/stages/checked_build.hpp"

#include <fmt/format.h>

#include "harness/check/search/shares.hpp"
#include "harness/check/stages/plans.hpp"
#include "harness/check/stages/stages.hpp"
#include "harness/core/support/text.hpp"

namespace crosscheck {
namespace {

// A hash wraps on purpose, and so must be told from a sum that overflows. It wraps within this few
// values, where no sum does.
constexpr std::size_t kFewValues = 64;
// Some programs hash only longer inputs. But on a light one, which has at most this many values and
// none above it, even a product of three counts or values fits 31 bits. So there, only a hash wraps
// a type of that width.
constexpr std::int64_t kLight = 1200;
constexpr int kLightBits = 31;
constexpr int kMostRounds = 32;

constexpr const char* kUndefined =
    "undefined behaviour on an input whose answer was right here; --sanitize makes it a failure";
constexpr const char* kDoubtful = "an integer overflows on an input whose answer nothing can check";

bool may_be_a_hash(const Failure& report) {
  const auto is_light = [](const Column& column) {
    return std::ranges::all_of(column, [](Wide value) { return magnitude(value) <= kLight; });
  };
  const auto is_narrow = [](const SanitizerReport& one) {
    return one.bits > 0 && one.bits < kLightBits;
  };
  return volume(report.input) <= kFewValues ||
         (volume(report.input) <= kLight && std::ranges::all_of(report.input.columns, is_light) &&
          std::ranges::none_of(report.seen.diagnostics.value().reports, is_narrow));
}

void put_short_inputs_first(const Spec& scope, std::vector<Input>& inputs) {
  Builder builder(scope);
  for (const auto& [fill, values] : {std::pair<Shape, Wide>(Shape::Small, kLight),
                                     {Shape::Maximum, kFewValues},
                                     {Shape::Random, kFewValues}}) {
    Recipe recipe = plain_recipe(builder, fill, fill);
    recipe.scale = scale_for(scope, values);
    if (std::optional<Input> input = follow(builder, recipe))
      inputs.insert(inputs.begin(), std::move(*input));
  }
}

Spent try_kept(Context& context, const Allowance& allowance) {
  std::optional<Case> made;
  const auto offer = [&](std::uint64_t number) {
    return Offer{true, &made.emplace(context.setup.problem, context.state.kept[number])};
  };
  context.sweep(
      "sanitizing", {offer},
      context.rules_for({context.state.kept.size(), allowance.seconds, {}, allowance.deadline}));
  return {};
}

Spent try_waiting_recipes(Context& context, const Allowance& allowance) {
  const std::vector<Recipe>& recipes = context.state.recipes;
  const auto tried =
      std::span(recipes).first(context.try_recipes(kFixedInputs, recipes, allowance));
  context.state.tried_full_size =
      std::ranges::contains(tried, false, &Recipe::checkable) || tried.size() == recipes.size();
  return {};
}

}  // namespace

const Stage kTryKept{always, try_kept};
const Stage kTryRecipes{always, try_waiting_recipes};

CheckedBuild::CheckedBuild(Context& context, std::size_t solver, Check check)
    : context_(context),
      plain_(context.executor.solvers[solver]),
      check_(check),
      build_(setup_.builds.checked(plain_, check)) {
  build_.runnable = ignoring_reports(build_.runnable, ignored_);
}

Observation CheckedBuild::run_plain(const Input& input) {
  context_.findings.log.update_voters();
  const Case made(setup_.problem, input);
  Trial trial{made};
  return context_.executor.tester.test(trial, plain_, {.alone = true});
}

std::optional<Failure> CheckedBuild::search(std::vector<Input> inputs,
                                            const std::vector<Recipe>& recipes,
                                            std::optional<double> seconds, double deadline) {
  searched_ = fell_short_ = true;
  if (wraps()) {
    // So a hash shows on a short input, and if it can on one whose answer is checked, however
    // little time there is to shrink a long one.
    put_short_inputs_first(setup_.scope, inputs);
    if (setup_.oracle_scope) put_short_inputs_first(*setup_.oracle_scope, inputs);
  }
  const double granted = seconds.value_or(kNever);
  double spent = 0;  // In rounds. Weighing and shrinking a report do not count.
  for (int round = 0;
       round < kMostRounds && spent < kShares.all_checked_rounds * granted && now() < deadline;
       ++round) {
    const double own = std::max(granted - spent, kShares.least_checked_round * granted);
    Context run(setup_, {build_},
                {.budget = {.seconds = seconds ? std::optional(std::min(own, deadline - now()))
                                               : std::nullopt,
                            .latest = deadline},
                 .ignored = kFailures & ~bit(Verdict::Crash)});
    if (!finds_report(run, inputs, recipes)) break;
    spent += now() - run.started;
    if (std::optional<Failure> failure = weigh_report(run, deadline)) return failure;
  }
  return std::nullopt;
}

bool CheckedBuild::finds_report(Context& run, const std::vector<Input>& inputs,
                                const std::vector<Recipe>& recipes) {
  run.state.settings = search_settings(run);
  run.state.kept = inputs;
  run.state.recipes = recipes;
  carry_out(kCheckedBuildRound, run);
  if (gives_up(run.executor.totals.tallies[0].error)) return false;
  if (run.failures().empty()) fell_short_ = !run.state.tried_full_size;
  return !run.failures().empty() && run.failures()[0].seen.verdict == Verdict::Crash;
}

// The plain build says what a report means, on the input that showed it and on the shrunk one.
std::optional<Failure> CheckedBuild::weigh_report(Context& run, double deadline) {
  const Failure first = run.failures()[0];
  const Observation at_first = run_plain(first.input);
  // Only the first harmless report is shown, and none of a wrap, so the others need no shrinking.
  if (is_harmless(at_first) && (wraps() || !warning_.empty())) return ignore(first, nullptr);
  // A report that will be only a warning gets no time beyond the deadline.
  run.findings.log.shrink(is_harmless(at_first) && deadline < kNever
                              ? deadline - setup_.settings.shrink_seconds
                              : context_.budget.end());
  const Failure& least = run.failures()[0];
  const Observation at_least = least.shrinkage.has_helped ? run_plain(least.input) : at_first;
  for (const auto& [report, plain] : {std::tie(least, at_least), std::tie(first, at_first)}) {
    if (is_in(plain.verdict, kOwnFailures))
      return Failure{{.input = report.input, .seen = plain, .found_by = "a sanitized run"}};
  }
  if (is_harmless(at_least) || is_harmless(at_first))
    return ignore(is_harmless(at_least) ? least : first, wraps() ? nullptr : kUndefined);
  if (wraps() && (may_be_a_hash(least) || may_be_a_hash(first)))
    return ignore(may_be_a_hash(least) ? least : first, kDoubtful);
  return as_failure(least);
}

std::optional<Failure> CheckedBuild::failure_on(const Case& input) {
  Trial trial{input};
  const Observation seen = context_.executor.tester.test(
      trial, build_, {.start = Start::Fresh, .confirm = bit(Verdict::Crash)});
  if (seen.verdict == Verdict::CannotRun) gives_up(seen.detail);
  if (seen.verdict != Verdict::Crash) return std::nullopt;
  if (!searched_) {
    search({}, LargeInputs(setup_.scope, setup_.oracle_scope).checkable, std::nullopt);
    return failure_on(input);
  }
  if (wraps() && is_harmless(run_plain(input.input()))) return std::nullopt;
  return as_failure({{.input = input.input(), .seen = seen}});
}

bool CheckedBuild::gives_up(const std::string& why) {
  if (why.empty()) return false;
  fell_short_ = false;
  warning_ = fmt::format("its check {} was given up: {}",
                         wraps() ? "for overflow" : "with sanitizers", why);
  return true;
}

bool CheckedBuild::is_harmless(const Observation& plain) const {
  return plain.verdict == Verdict::Passed || (wraps() && plain.verdict == Verdict::Agreed);
}

std::nullopt_t CheckedBuild::ignore(const Failure& report, const char* warning) {
  const Diagnostics& said = report.seen.diagnostics.value();
  ignored_->insert(said.cause);
  for (const SanitizerReport& one : said.reports) ignored_->insert(one.cause);
  if (warning != nullptr && warning_.empty())
    warning_ = fmt::format("{}:\n{}\n{}", warning, abridge(report.text, 10),
                           abridge(report.seen.detail, 4, 300));
  return std::nullopt;
}

Failure CheckedBuild::as_failure(Failure report) const {
  report.rerun.check = check_;
  report.notes.push_back(
      fmt::format("a build {} reports this, on an input whose answer nothing can check",
                  wraps() ? "that checks for overflow" : "with sanitizers"));
  return report;
}

}  // namespace crosscheck
