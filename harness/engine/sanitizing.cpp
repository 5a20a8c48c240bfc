#include "harness/engine/sanitizing.hpp"

#include <fmt/format.h>

#include "harness/engine/run.hpp"
#include "harness/support/text.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t kFewValues = 64;

// Sanitizers enlarge frames and blocks, so running out of room under them shows nothing.
bool is_report(const Failure& failure) {
  return failure.seen.verdict == Verdict::Crash &&
         !has_any(failure.seen.detail,
                  {"stack-overflow", "out of memory", "failed to allocate", "ReserveShadowMemory"});
}

Failure as_sanitized(Failure failure, bool wraps) {
  failure.sanitized = true;
  failure.wraps = wraps;
  failure.notes.push_back(
      fmt::format("a build {} reports this, on an input whose answer nothing can check",
                  wraps ? "that checks for overflow" : "with sanitizers"));
  return failure;
}

bool wraps(Setup& setup, const Solver& solver) {
  const Language* language = setup.language(solver.name);
  return language != nullptr && language->overflow.instruments();
}

}  // namespace

std::optional<Failure> sanitizer_failure(Setup& setup, const Solver& sanitized, const Case& input) {
  Trial trial{input};
  Failure failure{.input = input.input(),
                  .seen = setup.tester().test(
                      trial, sanitized, {.start = Start::Fresh, .confirm = bit(Verdict::Crash)})};
  return is_report(failure)
             ? std::optional(as_sanitized(std::move(failure), wraps(setup, sanitized)))
             : std::nullopt;
}

SanitizedResult run_sanitized(Setup& setup, const Solver& plain, const std::vector<Input>& inputs,
                              const std::vector<Recipe>& recipes, double seconds) {
  Solver twin;
  try {
    twin = setup.sanitized(plain);
  } catch (const UserError& error) {
    return {.warning = "it could not be built with sanitizers: " + abridge(error.what(), 3)};
  }
  Run run(setup, {twin}, false);
  run.search_for_crashes(inputs, recipes, seconds);
  if (std::ranges::none_of(run.failures(), is_report)) return {};
  const Case first(setup.problem, run.failures()[0].input);
  run.shrink();
  const auto found = std::ranges::find_if(run.failures(), is_report);
  if (found == run.failures().end()) return {};

  const auto verdict_on = [&](const Case& input) {
    Trial trial{input};
    return setup.tester().test(trial, plain);
  };
  const Observation seen = verdict_on(Case(setup.problem, found->input));
  if (is_in(seen.verdict, kOwnFailures))
    return {Failure{.input = found->input, .seen = seen, .found_by = "a sanitized run"}};
  const bool harmless =
      seen.verdict == Verdict::Passed || verdict_on(first).verdict == Verdict::Passed;
  // A hash wraps on purpose, and does so within a few values.
  if (wraps(setup, plain) && (harmless || seen.verdict == Verdict::Agreed)) return {};
  if (wraps(setup, plain) && volume(found->input) <= kFewValues)
    return {.warning = fmt::format(
                "an integer overflows on an input whose answer nothing can check:\n{}\n{}",
                abridge(found->text, 10), abridge(found->seen.detail, 4, 300))};
  if (harmless)
    return {.warning = fmt::format(
                "undefined behaviour on an input whose answer was right here; --sanitize makes it "
                "a failure:\n{}\n{}",
                abridge(seen.verdict == Verdict::Passed ? found->text : first.text(), 10),
                abridge(found->seen.detail, 4, 300))};
  return {as_sanitized(*found, wraps(setup, plain))};
}

}  // namespace crosscheck
