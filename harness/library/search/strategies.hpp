// Decides which case of a property to run next.
#pragma once

#include <unordered_set>

#include "harness/core/guide/frontier.hpp"
#include "harness/library/search/worker.hpp"

namespace crosscheck::library {

// What a search knows. A worker has a copy, and sends back what it adds to the first two.
struct Knowledge {
  Frontier<Choices> frontier{
      {.cases = 2000, .volume = 5000, .features_in_unit = SIZE_MAX, .update_bytes = 64 << 20}};
  std::unordered_set<std::uint64_t> edges;

  std::vector<Choices> saved;   // The corpus's cases, to mutate.
  std::vector<Choices> cached;  // Those of an earlier search. Worker i of n runs every nth first.
  bool may_grow = false;        // Whether sizes may pass RapidCheck's greatest.
  bool is_timed = false;

  bool has_new_edge(std::span<const Site> sites) const;
  // Returns whether any of them is new.
  bool add_edges(std::span<const Site> sites);
};

// Runs cases until the runner stops.
void run_strategies(CaseRunner& runner, Knowledge& known, std::size_t worker, std::size_t workers);

}  // namespace crosscheck::library
