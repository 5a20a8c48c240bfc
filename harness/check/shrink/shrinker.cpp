#include "harness/check/shrink/shrinker.hpp"

#include "harness/check/shrink/passes.hpp"
#include "harness/core/support/clock.hpp"
#include "harness/description/generate/recipes.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t kMissesForEachBit = 8;
constexpr std::uint64_t kRunsForEachBit = 48;

void take_problem_steps(Shrinker& shrinker) {
  const LoadedProblem& problem = shrinker.problem();
  const Bounds bounds(problem.format(), shrinker.generator().ranges().data());
  for (const auto& step : problem.code.shrink_steps) {
    const auto helps = [&](const detail::Typed& proposal) {
      return shrinker.consider(problem.from_typed(proposal.get()));
    };
    while (std::ranges::any_of(step(shrinker.best_case().typed(), bounds), helps)) continue;
  }
}

// The shrinks of the rc::Gen that made the input.
void take_generator_shrinks(Shrinker& shrinker, const Birth& birth) {
  const LoadedProblem& problem = shrinker.problem();
  const auto helps = [&](const detail::Typed& smaller) {
    return shrinker.consider(problem.from_typed(smaller.get()));
  };
  try {
    shrinker.generator().offer_shrinks(birth, helps);
  } catch (const Shrinker::OutOfRuns&) {
    return;
  }
}

// Doubles the scale until the shape fails, and then bisects. Small inputs come first, as they cost
// least.
void rescale(Shrinker& shrinker, const Resize& resize) {
  if (!shrinker.is_large()) return;
  const auto fails = [&](Wide scale) {
    shrinker.check_time();
    shrinker.start_pass();
    const std::optional<Case> input = resize(kInt64.clamp(scale));
    return input && shrinker.consider_valid(*input);
  };
  const Wide full = scale_of(shrinker.spec(), shrinker.best());
  Wide scale = 1;
  while (scale < full && !fails(scale)) scale *= 2;
  if (shrinker.is_large() && (scale < full || fails(full - 1)))
    first_where(scale / 2 + 1, std::min(scale, full - 1) - 1, fails);
}

// Two values that must stay close would take turns to fall by one, so now and then they move as
// one.
void polish_values(Shrinker& shrinker) {
  const std::uint64_t before = shrinker.steps();
  for (const auto pass :
       {compress_columns, lower_equal_values, shift_columns, lower_values, lower_bigints})
    pass(shrinker);
  if (shrinker.steps() > before && ++shrinker.polishes % 3 == 0) move_pairs(shrinker);
}

struct PassGroup {
  bool thorough;
  bool likely_only;
  std::vector<void (*)(Shrinker&)> passes;
};

// After a group helps, the schedule starts again from the top. Removing comes before changing
// values, which would be wasted on what is later removed. Within each, the groups that take few
// runs, or that try only likely candidates, come first. Drawing new inputs costs the most runs, so
// it comes last.
const std::vector<PassGroup> kSchedule{
    // Remove by halves.
    {false,
     false,
     {trim_lists, splice_rows, contract_edges, remove_slices, take_problem_steps, merge_groups}},
    // Simplify wholesale.
    {false, true, {flatten_columns, regenerate_smaller}},
    // Remove and rebalance.
    {false, false, {remove_with_limit, rebalance}},
    // Lower likely values.
    {false, true, {polish_values}},
    // Remove single rows.
    {true,
     false,
     {remove_slices, splice_rows, contract_edges, remove_pairs, fuse_rows, reshape_grids}},
    // Rearrange likely values.
    {true, true, {reorder_rows, lower_values, move_pairs}},
    // Lower any value.
    {false, false, {polish_values}},
    // Rearrange any value.
    {true, false, {reorder_rows, lower_values, move_pairs}},
    // Draw smaller inputs.
    {true, false, {regenerate_smaller}},
};

// Returns whether it helped.
bool run_group(Shrinker& shrinker, const PassGroup& group) {
  if (group.thorough && shrinker.is_large()) return false;
  shrinker.thorough = group.thorough;
  shrinker.likely_only = group.likely_only;
  const std::uint64_t before = shrinker.steps();
  for (const auto pass : group.passes) {
    try {
      shrinker.start_pass();
      pass(shrinker);
    } catch (const Shrinker::OutOfRuns&) {
      continue;
    }
  }
  return shrinker.steps() > before;
}

}  // namespace

Shrinker::Shrinker(const LoadedProblem& problem, Spec spec, Input failing, ShrinkGoal goal)
    : problem_(problem),
      generator_(problem, std::move(spec)),
      goal_(std::move(goal)),
      best_(problem, std::move(failing)),
      size_(size_of(problem.format(), best_.input())),
      shared_classes_(best_.classes()) {}

void Shrinker::check_time() const {
  if (now() >= goal_.deadline) throw OutOfTime{};
}

bool Shrinker::consider(Input draft) {
  check_time();
  if (is_large() && (++misses_ > kMissesForEachBit * bits_ || runs_ > kRunsForEachBit * bits_))
    throw OutOfRuns{};
  std::optional<Input> mended = generator_.builder().repair(std::move(draft));
  return mended && consider_valid(Case(problem_, std::move(*mended)));
}

bool Shrinker::consider_valid(const Case& candidate) {
  Size size = size_of(format(), candidate.input());
  if (!(size < size_) || !is_new(candidate.input()) ||
      (likely_only && runs_programs() && !is_likely(candidate)))
    return false;
  tried_.insert(hash_input(candidate.input()));
  ++runs_;
  if (!goal_.fails(candidate)) return false;
  best_ = candidate;
  shared_classes_ &= candidate.classes();
  size_ = std::move(size);
  ++steps_;
  misses_ = 0;
  return true;
}

std::optional<std::vector<Input>> shrinks_of(const LoadedProblem& problem, const Spec& spec,
                                             const Input& input, std::size_t group) {
  if (group >= kSchedule.size()) return std::nullopt;
  std::vector<Input> candidates;
  const auto note = [&](const Case& candidate) {
    candidates.push_back(candidate.input());
    return false;
  };
  Shrinker shrinker(problem, spec, input, {note, std::numeric_limits<double>::infinity()});
  run_group(shrinker, kSchedule[group]);
  return candidates;
}

bool minimise(Shrinker& shrinker) {
  const auto helps = [&](const PassGroup& group) { return run_group(shrinker, group); };
  try {
    if (shrinker.birth()) take_generator_shrinks(shrinker, *shrinker.birth());
    for (const Resize& resize : shrinker.shapes()) rescale(shrinker, resize);
    while (!shrinker.is_within_reach() && helps(kSchedule[0])) continue;
    while (shrinker.is_within_reach() && std::ranges::any_of(kSchedule, helps)) continue;
    return true;
  } catch (const OutOfTime&) {
    return false;
  }
}

}  // namespace crosscheck
