// Looks for the failure again among shorter texts, guided by coverage as the first search was. The
// least case may have another shape than the best so far, with no failing case on the way there.
#pragma once

#include "harness/core/choices/best_choices.hpp"
#include "harness/core/choices/text_search.hpp"
#include "harness/core/guide/frontier.hpp"

namespace crosscheck {

class SmallerSearch {
 public:
  SmallerSearch(BestChoices& best, Dice& dice);

  // It ends at the first failing case that has fewer numbers than the best. What it has learned
  // serves the next call. The trial must have a trace.
  void run();

 private:
  std::span<const Site> run_case(const Choices& choices, ComparisonLog* log);
  const Choices* pick_parent();

  BestChoices& best_;
  Dice& dice_;
  Frontier<Choices> frontier_;
  std::vector<Choices> failing_;  // Of the best one's size. It is empty once one has beaten that.
  TextSearch texts_;
};

}  // namespace crosscheck
