#include "harness/core/choices/parent_edges.hpp"

namespace crosscheck {

ParentEdges::ParentEdges(std::span<const Site> sites) {
  std::ranges::remove_copy_if(sites, std::back_inserter(edges_.sites), &Site::is_comparison);
  std::ranges::sort(edges_.sites, {}, &Site::id);
}

std::uint64_t ParentEdges::hits_at(std::uint64_t edge) const {
  const Site* found = edges_.find(edge);
  return found != nullptr ? found->hits : 0;
}

ParentEdges::Change ParentEdges::change_to(std::span<const Site> childs) const {
  Change change{edges_.sites.size(), 0};
  for (const Site& site : childs) {
    if (site.is_comparison()) continue;
    const std::uint64_t old = hits_at(site.id);
    change.lost -= old > 0 ? 1 : 0;
    change.busier += site.hits > old ? 1 : 0;
  }
  return change;
}

std::size_t ParentEdges::busier_among(std::span<const std::uint64_t> edges,
                                      std::span<const Site> childs) const {
  return std::ranges::count_if(childs, [&](const Site& site) {
    return std::ranges::contains(edges, site.id) && site.hits > hits_at(site.id);
  });
}

}  // namespace crosscheck
