// What a search knows. A worker has a copy, and sends back what it adds to its frontier and edges.
#pragma once

#include <unordered_set>

#include "harness/core/choices/choices.hpp"
#include "harness/core/guide/frontier.hpp"

namespace crosscheck::library {

struct Knowledge {
  Frontier<Choices> frontier{
      {.cases = 2000, .volume = 5000, .features_in_unit = SIZE_MAX, .update_bytes = 64 << 20}};
  std::unordered_set<std::uint64_t> edges;

  std::vector<Choices> saved;   // The corpus's cases, to mutate.
  std::vector<Choices> cached;  // Those of an earlier search. Worker i of n runs every nth first.
  bool may_grow = false;        // Whether sizes may pass RapidCheck's greatest.
  bool is_timed = false;

  bool has_new_edge(std::span<const Site> sites) const {
    return std::ranges::any_of(
        sites, [&](const Site& site) { return !site.is_comparison() && !edges.contains(site.id); });
  }

  // Returns whether any of them is new.
  bool add_edges(std::span<const Site> sites) {
    const std::size_t before = edges.size();
    for (const Site& site : sites) {
      if (!site.is_comparison()) edges.insert(site.id);
    }
    return edges.size() > before;
  }
};

}  // namespace crosscheck::library
