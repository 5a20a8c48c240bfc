#include "harness/engine/sanitizing.hpp"

#include <fmt/format.h>

#include "harness/engine/run.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

// A hash wraps on purpose, and does so within this many values.
constexpr std::size_t kFewValues = 64;
constexpr int kMostRounds = 32;
// Of the budget: what one round has at least, and all of them at most.
constexpr double kLeastShare = 0.75;
constexpr double kMostShares = 3;

constexpr const char* kUndefined =
    "undefined behaviour on an input whose answer was right here; --sanitize makes it a failure";
constexpr const char* kDoubtful = "an integer overflows on an input whose answer nothing can check";

void put_short_inputs_first(const Spec& scope, std::vector<Input>& inputs) {
  Builder builder(scope);
  for (const Fill fill : {Fill::Maximum, Fill::Random}) {
    Recipe recipe = plain_recipe(builder, fill, fill);
    recipe.scale = scale_for(scope, kFewValues);
    if (std::optional<Input> input = follow(builder, recipe))
      inputs.insert(inputs.begin(), std::move(*input));
  }
}

}  // namespace

CheckedBuild::CheckedBuild(Setup& setup, const Solver& solver, Check check, Judging plain)
    : setup_(setup),
      wraps_(check == Check::Overflow),
      plain_(std::move(plain)),
      build_(setup.checked(solver, check)) {
  build_.runnable = excusing(build_.runnable, excused_);
}

std::optional<Failure> CheckedBuild::search(std::vector<Input> inputs,
                                            const std::vector<Recipe>& recipes, Budget budget,
                                            double latest) {
  searched_ = true;
  if (wraps_) {
    // So a hash shows on a short input, and if it can on one whose answer is checked, however
    // little time there is to shrink a long one.
    put_short_inputs_first(setup_.scope, inputs);
    if (setup_.oracle_scope) put_short_inputs_first(*setup_.oracle_scope, inputs);
  }
  // Each excuse starts the runs again, so it may take them beyond their share, though not far.
  Budget utmost(budget.whole(kMostShares));
  fell_short_ = true;
  for (int round = 0; round < kMostRounds && (round == 0 || !utmost.is_spent()); ++round) {
    Run run(setup_, {build_}, false);
    const bool far = run.search_for_crashes(inputs, recipes,
                                            std::max(budget.share(1), budget.whole(kLeastShare)));
    if (run.failures().empty()) {
      fell_short_ = !far;
      break;
    }
    const Failure first = run.failures()[0];
    const Observation at_first = plain_(Case(setup_.problem, first.input));
    if (is_harmless(at_first) && (wraps_ || !warning_.empty())) {
      excuse(first, nullptr);
      continue;
    }
    utmost.uncounted([&] { budget.uncounted([&] { run.shrink_by(latest); }); });
    const Failure& least = run.failures()[0];
    const Observation seen = least.shrunk ? plain_(Case(setup_.problem, least.input)) : at_first;
    if (is_in(seen.verdict, kOwnFailures))
      return Failure{.input = least.input, .seen = seen, .found_by = "a sanitized run"};
    if (is_in(at_first.verdict, kOwnFailures))
      return Failure{.input = first.input, .seen = at_first, .found_by = "a sanitized run"};
    if (is_harmless(seen) || is_harmless(at_first))
      excuse(is_harmless(seen) ? least : first, wraps_ ? nullptr : kUndefined);
    else if (least.seen.verdict != Verdict::Crash)
      break;
    else if (wraps_ && volume(least.input) <= kFewValues)
      excuse(least, kDoubtful);
    else
      return as_failure(least);
  }
  return std::nullopt;
}

std::optional<Failure> CheckedBuild::failure_on(const Case& input) {
  Trial trial{input};
  const Observation seen =
      setup_.tester().test(trial, build_, {.start = Start::Fresh, .confirm = bit(Verdict::Crash)});
  if (seen.verdict != Verdict::Crash) return std::nullopt;
  if (!searched_) {
    search({}, Opening(setup_.scope, setup_.oracle_scope).checkable, Budget(), kNever);
    return failure_on(input);
  }
  if (wraps_ && is_harmless(plain_(input))) return std::nullopt;
  return as_failure({.input = input.input(), .seen = seen});
}

bool CheckedBuild::is_harmless(const Observation& plain) const {
  return plain.verdict == Verdict::Passed || (wraps_ && plain.verdict == Verdict::Agreed);
}

void CheckedBuild::excuse(const Failure& alarm, const char* warning) {
  for (Alarm& one : alarms_of_crash(alarm.seen.detail)) excused_->insert(std::move(one.place));
  if (warning != nullptr && warning_.empty())
    warning_ = fmt::format("{}:\n{}\n{}", warning, abridge(alarm.text, 10),
                           abridge(alarm.seen.detail, 4, 300));
}

Failure CheckedBuild::as_failure(Failure alarm) const {
  alarm.sanitized = true;
  alarm.wraps = wraps_;
  alarm.notes.push_back(
      fmt::format("a build {} reports this, on an input whose answer nothing can check",
                  wraps_ ? "that checks for overflow" : "with sanitizers"));
  return alarm;
}

}  // namespace crosscheck
