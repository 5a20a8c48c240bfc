// Shrinks a failing case by editing its choices.
//
// Of two cases, the simpler has fewer numbers. If they have as many, the first that differs
// decides: the nearer to its simplest value wins, and then the greater. So integers go 0, 1, -1, 2,
// -2. Passes run until none helps. The dearer ones wait until the cheap ones remove nothing.
#pragma once

#include <functional>

#include "harness/core/choices/choices.hpp"

namespace crosscheck {

struct ChoiceTrial {
  // Runs a case. If it fails in the same way, it gives the choices that were in fact made.
  std::function<std::optional<Choices>(const Choices&)> fails;
  std::function<void(const Choices&)> improved;
  std::function<bool()> in_time;
  // At this size, every range is as wide as it gets.
  int full_size;
};

void shrink_choices(Choices failing, const ChoiceTrial& trial);

}  // namespace crosscheck
