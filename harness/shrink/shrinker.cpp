#include "harness/shrink/shrinker.hpp"

#include "harness/shrink/passes.hpp"
#include "harness/support/clock.hpp"

namespace crosscheck {
namespace {

void take_problem_steps(Shrinker& shrinker) {
  const Task& task = shrinker.task();
  const Bounds bounds(task.format(), shrinker.generator().ranges().data());
  for (const auto& step : task.code.shrink_steps) {
    const auto helps = [&](const detail::Typed& proposal) {
      return shrinker.consider(task.from_typed(proposal.get()));
    };
    while (std::ranges::any_of(step(shrinker.best_case().typed(), bounds), helps)) continue;
  }
}

using Passes = std::initializer_list<void (*)(Shrinker&)>;

}  // namespace

Shrinker::Shrinker(const Task& task, Spec spec, Input failing, ShrinkGoal goal)
    : task_(task),
      generator_(task, std::move(spec)),
      goal_(std::move(goal)),
      best_(task, std::move(failing)),
      size_(size_of(task.format(), best_.input())),
      shared_classes_(best_.classes()) {}

void Shrinker::check_time() const {
  if (now() >= goal_.deadline) throw OutOfTime{};
}

bool Shrinker::consider(Input draft) {
  check_time();
  std::optional<Input> mended = generator_.builder().settle(std::move(draft));
  return mended && consider_valid(Case(task_, std::move(*mended)));
}

bool Shrinker::consider_valid(const Case& candidate) {
  Size size = size_of(format(), candidate.input());
  if (!(size < size_) || !is_new(candidate.input()) ||
      (guided && costly() && !is_likely(candidate)))
    return false;
  tried_.insert(hash_input(candidate.input()));
  ++runs_;
  if (!goal_.fails(candidate)) return false;
  best_ = candidate;
  shared_classes_ &= candidate.classes();
  size_ = std::move(size);
  ++steps_;
  return true;
}

// Removing things comes before polishing values, which would be wasted on what is later removed.
bool minimise(Shrinker& shrinker) {
  const auto stage = [&](bool thorough, bool guided, Passes passes) {
    shrinker.thorough = thorough;
    shrinker.guided = guided;
    const std::uint64_t before = shrinker.steps();
    for (const auto pass : passes) pass(shrinker);
    return shrinker.steps() > before;
  };
  const Passes removals{contract_edges, remove_slices, take_problem_steps, merge_groups};
  const Passes fine_removals{remove_slices, contract_edges, remove_pairs, fuse_rows, reshape_grids};
  const Passes values{compress_columns, lower_equal_values, shift_columns, lower_values};
  const Passes fine_values{reorder_rows, lower_values, move_pairs};
  int polishes = 0;
  // Two values that must stay close would otherwise take turns to fall by one.
  const auto polish = [&](bool guided) {
    const bool helped = stage(false, guided, values);
    if (helped && ++polishes % 3 == 0) move_pairs(shrinker);
    return helped;
  };
  try {
    for (bool helped = true; helped;) {
      helped =
          stage(false, false, removals) || stage(false, true, {flatten_columns, search_afresh}) ||
          polish(true) || stage(true, false, fine_removals) || stage(true, true, fine_values) ||
          polish(false) || stage(true, false, fine_values) || stage(true, false, {search_afresh});
    }
    return true;
  } catch (const Shrinker::OutOfTime&) {
    return false;
  }
}

}  // namespace crosscheck
