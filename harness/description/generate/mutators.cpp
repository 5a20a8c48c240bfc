#include "harness/description/generate/mutators.hpp"

namespace crosscheck {
namespace {

const Mutator& draw_mutator(Dice& dice) {
  const Mutator* chosen = value_mutators().data();
  unsigned total = 0;
  for (const std::span<const Mutator> table : {value_mutators(), text_mutators()}) {
    for (const Mutator& mutator : table)
      chosen = dice.below(total += mutator.weight) < mutator.weight ? &mutator : chosen;
  }
  return *chosen;
}

}  // namespace

std::optional<Input> with_mutators(Mutating job) {
  std::optional<Input> changed;
  for (int tries = 0; tries < 12; ++tries) {
    Mutating attempt = job;
    if (!draw_mutator(job.dice).apply(attempt) || attempt.input == job.input) continue;
    changed = job.input = std::move(attempt.input);
    if (job.dice.chance(60)) break;
  }
  return changed;
}

}  // namespace crosscheck
