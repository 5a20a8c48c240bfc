#include "harness/library/saved/replay.hpp"

#include <fmt/format.h>
#include <numeric>

#include "harness/core/support/text.hpp"

namespace crosscheck::library {
namespace {

constexpr std::size_t kMostPlacements = 8;
constexpr std::size_t kMostDrawsInAllOrders = 7;
constexpr std::size_t kWidestCall = 8;

bool is_new(const Draw& draw) { return draw.source == kNoDraw; }

std::vector<std::size_t> unused_values(const Replayed& run) {
  std::vector<std::size_t> unused;
  for (std::size_t i = 0; i < run.plan.draws.size(); ++i) {
    if (!run.plan.draws[i].is_placement() &&
        !std::ranges::contains(run.outcome.draws, i, &Draw::source))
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
    return !std::ranges::contains(run.outcome.draws, saved[i].type, &Draw::type);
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

// If so, that reading of the case takes the place of `run`.
bool fails_as(const Subject& subject, const DrawnCase& plan, Replayed& run) {
  Outcome outcome = attempt_fresh(subject, plan);
  if (!outcome.failed()) return false;
  run = {plan, std::move(outcome), run.note};
  return true;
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
      if (fails_as(subject, plan, run)) return;
    }
  }
}

// The draws that only their order tells apart, other than the arguments.
std::vector<std::size_t> twins_in(const DrawnCase& plan, std::size_t arguments) {
  std::vector<std::size_t> twins;
  for (std::size_t i = arguments; i < plan.draws.size(); ++i) {
    if (std::ranges::count(plan.draws, plan.draws[i].identity(), &Draw::identity) > 1)
      twins.push_back(i);
  }
  return twins;
}

// Each is a way to cut so many draws into runs, as the places where a new run starts. If there are
// too many ways, the runs are of one width, as a call in a loop makes them.
std::vector<std::vector<std::size_t>> cuts_of(std::size_t count) {
  std::vector<std::vector<std::size_t>> all;
  if (count <= kMostDrawsInAllOrders) {
    for (std::size_t bits = 0; bits + 1 < std::size_t{1} << (count - 1); ++bits) {
      all.emplace_back();
      for (std::size_t at = 1; at < count; ++at) {
        if ((bits >> (at - 1) & 1) != 0) all.back().push_back(at);
      }
    }
    return all;
  }
  all.emplace_back();
  for (std::size_t width = 2; width <= kWidestCall; ++width) {
    for (std::size_t first = 1; first <= width; ++first) {
      all.emplace_back();
      for (std::size_t at = first; at < count; at += width) all.back().push_back(at);
    }
  }
  return all;
}

// GCC evaluates a call's arguments from the last, and Clang from the first. So runs of draws that
// cannot be told apart may now come in reverse.
void try_other_orders(const Subject& subject, Replayed& run) {
  const std::vector<std::size_t> twins = twins_in(run.plan, subject.arguments.size());
  if (twins.size() < 2) return;
  for (std::vector<std::size_t>& cuts : cuts_of(twins.size())) {
    DrawnCase plan = run.plan;
    plan.matching.order.resize(plan.draws.size());
    std::ranges::iota(plan.matching.order, 0);
    cuts.push_back(twins.size());
    for (std::size_t start = 0; const std::size_t end : cuts) {
      for (std::size_t i = start; i < end; ++i)
        plan.matching.order[twins[i]] = twins[start + end - 1 - i];
      start = end;
    }
    if (fails_as(subject, plan, run)) return;
  }
}

void try_other_readings(const Subject& subject, Replayed& run) {
  std::size_t readings = 1;
  for (const Draw& draw : run.outcome.draws) readings = std::max(readings, draw.readings);
  DrawnCase plan = run.plan;
  while (++plan.matching.reading < readings) {
    if (!fails_as(subject, plan, run)) continue;
    run.note += "it was saved with fewer members, and fails if the new ones do not come last\n";
    return;
  }
}

}  // namespace

std::optional<Choices> recovered_choices(const Subject& subject, DrawnCase plan) {
  plan.matching.recovers_choices = true;
  Choices whole = no_choices(0);
  const std::vector<Draw> draws = attempt_fresh(subject.only(kWhole), plan).draws;
  for (const Draw& draw : draws) {
    if (draw.recovered.empty() && !draw.is_placement()) return std::nullopt;
    const Choices own =
        draw.recovered.size() > 1 ? draw.recovered : Choices{no_choices(0)[0], {.depth = 1}};
    whole[0].bits = std::max(size_of(whole), size_of(own));
    whole.insert(whole.end(), own.begin() + 1, own.end());
  }
  return draws.empty() ? std::nullopt : std::optional(std::move(whole));
}

Replayed replay_saved(const Subject& subject, DrawnCase saved, const std::string& compiler) {
  Replayed run{std::move(saved), {}};
  run.outcome = attempt_fresh(subject, run.plan);
  if (!unused_values(run).empty() && std::ranges::any_of(run.outcome.draws, is_new))
    match_by_type(subject, run);
  if (run.outcome.verdict != Verdict::Passed) return run;
  if (const std::vector<std::size_t> unused = unused_values(run); !unused.empty()) {
    run.outcome = {Verdict::CannotRun, "the property has no draw for its " +
                                           label_of(run.plan.draws[unused[0]], unused[0])};
    return run;
  }
  if (std::ranges::any_of(run.outcome.draws, [&](const Draw& draw) {
        return !is_new(draw) && run.plan.draws[draw.source].json.empty() &&
               !is_readable(draw.shown);
      }))
    run.note +=
        "one of its values cannot be printed, so it may no longer be the one that failed; give its "
        "type an operator<<\n";
  try_later_places(subject, run);
  if (!run.outcome.failed()) try_other_readings(subject, run);
  if (run.outcome.failed() || compiler == subject.property->compiler) return run;
  try_other_orders(subject, run);
  if (!compiler.empty() && !run.outcome.failed() &&
      twins_in(run.plan, subject.arguments.size()).size() > kMostDrawsInAllOrders)
    run.note += fmt::format(
        "it was saved under {}, which may order the draws of one expression otherwise, and not "
        "every order could be tried; name those draws\n",
        compiler);
  return run;
}

}  // namespace crosscheck::library
