#include "harness/core/choices/site_records.hpp"

#include "harness/core/support/bits.hpp"

namespace crosscheck {

SiteRecords::Reach SiteRecords::add_run(std::span<const Site> sites) {
  const std::uint64_t order = top_bit(++runs_);
  work_ += kWorkOfAnyRun;
  Reach reach{0, 0};
  for (const Site& site : sites) {
    if (site.is_comparison()) break;
    ++reach.edges;
    work_ += site.hits;
    reach.worth += 1 + order - std::min(order, top_bit(++runs_at_[site.number % kRecords]));
  }
  return reach;
}

std::uint64_t SiteRecords::rarest_edge(std::span<const Site> sites) const {
  std::uint64_t rarest = 0;
  std::uint32_t least = UINT32_MAX;
  for (const Site& site : sites) {
    const std::uint32_t runs = runs_at_[site.number % kRecords];
    if (site.is_comparison() || runs > least) continue;
    rarest = site.id;
    least = runs;
  }
  return rarest;
}

bool SiteRecords::has_checksum(std::span<const Comparison> comparisons) const {
  return has_any_checksum_ && std::ranges::any_of(comparisons, [&](const Comparison& one) {
           return records_[index_of(one.site)].has_checksum;
         });
}

void SiteRecords::add_checksum(std::uint64_t site) {
  has_any_checksum_ = records_[index_of(site)].has_checksum = true;
}

}  // namespace crosscheck
