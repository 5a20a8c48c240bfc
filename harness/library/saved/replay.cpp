#include "harness/library/saved/replay.hpp"

#include <fmt/format.h>

#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

constexpr std::size_t kMostPlacements = 8;

bool is_new(const Draw& draw) { return draw.source == kNoDraw; }

std::vector<std::size_t> unused_values(const Replayed& run) {
  std::vector<std::size_t> unused;
  for (std::size_t i = 0; i < run.plan.draws.size(); ++i) {
    if (!run.plan.draws[i].is_placement() &&
        std::ranges::count(run.outcome.draws, i, &Draw::source) == 0)
      unused.push_back(i);
  }
  return unused;
}

std::string label_of(const Draw& draw, std::size_t index) {
  return draw.name.empty() ? fmt::format("draw {}", index + 1) : quote(draw.name);
}

void match_by_type(const Subject& subject, Replayed& run) {
  const std::vector<Draw>& saved = run.plan.draws;
  Matching& matching = run.plan.matching;
  matching.by_type = unused_values(run);
  // A type that no draw has any more may have been renamed or widened.
  std::ranges::copy_if(matching.by_type, std::back_inserter(matching.by_order), [&](std::size_t i) {
    return std::ranges::count(run.outcome.draws, saved[i].type, &Draw::type) == 0;
  });
  run.outcome = attempt_fresh(subject, run.plan);
  for (const Draw& draw : run.outcome.draws) {
    if (!is_new(draw) && !saved[draw.source].name.empty() && saved[draw.source].name != draw.name)
      run.note += fmt::format("the value that was saved as {} now goes to {}\n",
                              quote(saved[draw.source].name),
                              label_of(draw, &draw - run.outcome.draws.data()));
    const auto rival = std::ranges::find(matching.by_type, draw.type,
                                         [&](std::size_t i) { return saved[i].type; });
    if (!is_new(draw) || rival == matching.by_type.end()) continue;
    const std::string doubt = fmt::format("the property now has several draws that could be its {}",
                                          label_of(saved[*rival], *rival));
    if (matching.is_by_position) {
      run.note = doubt + ", and the first is taken for it\n";
      return;
    }
    run.outcome = {Verdict::CannotRun, doubt};
    return;
  }
}

// Draws from one generator cannot be told apart. If there are now more of them, the new ones may
// have come first, so the saved values are tried in the later places too.
void try_later_places(const Subject& subject, Replayed& run) {
  std::size_t tried = 0;
  for (std::size_t i = 0; i < run.plan.draws.size() && tried < kMostPlacements; ++i) {
    const auto is_rival = [&](const Draw& draw) {
      return is_new(draw) && draw.identity() == run.plan.draws[i].identity();
    };
    DrawnCase plan = run.plan;
    plan.matching.delayed = i;
    for (plan.matching.delay = std::ranges::count_if(run.outcome.draws, is_rival);
         plan.matching.delay > 0 && tried++ < kMostPlacements; --plan.matching.delay) {
      Outcome outcome = attempt_fresh(subject, plan);
      if (!outcome.failed()) continue;
      run = {plan, std::move(outcome), run.note};
      return;
    }
  }
}

}  // namespace

Replayed replay_saved(const Subject& subject, DrawnCase saved) {
  Replayed run{std::move(saved), {}};
  run.outcome = attempt_fresh(subject, run.plan);
  if (!unused_values(run).empty() && std::ranges::any_of(run.outcome.draws, is_new))
    match_by_type(subject, run);
  if (run.outcome.verdict != Verdict::Passed) return run;
  if (const std::vector<std::size_t> unused = unused_values(run); !unused.empty())
    run.outcome = {Verdict::CannotRun, "the property no longer draws its " +
                                           label_of(run.plan.draws[unused[0]], unused[0])};
  else
    try_later_places(subject, run);
  return run;
}

}  // namespace crosscheck::library
