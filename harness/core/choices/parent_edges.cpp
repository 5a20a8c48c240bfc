#include "harness/core/choices/parent_edges.hpp"

namespace crosscheck {

ParentEdges::ParentEdges(std::span<const Site> sites) {
  std::ranges::remove_copy_if(sites, std::back_inserter(edges_), &Site::is_comparison);
  std::ranges::sort(edges_, {}, &Site::id);
}

ParentEdges::Change ParentEdges::change_to(std::span<const Site> childs) const {
  Change change{edges_.size(), 0};
  for (const Site& site : childs) {
    if (site.is_comparison()) continue;
    const auto old = std::ranges::lower_bound(edges_, site.id, {}, &Site::id);
    const bool is_kept = old != edges_.end() && old->id == site.id;
    change.lost -= is_kept ? 1 : 0;
    change.busier += !is_kept || site.hits > old->hits ? 1 : 0;
  }
  return change;
}

}  // namespace crosscheck
