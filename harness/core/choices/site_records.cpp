#include "harness/core/choices/site_records.hpp"

#include "harness/core/support/bits.hpp"

namespace crosscheck {

// It has no branch on the kind of a site, which could not be predicted.
SiteRecords::Reach SiteRecords::add_run(std::span<const Site> sites) {
  const std::uint64_t order = top_bit(++runs_);
  Reach reach{0, 0};
  for (const Site& site : sites) {
    const std::uint32_t is_edge = site.is_comparison() ? 0 : 1;
    const std::uint64_t its_order = top_bit(records_[index_of(site.id)].runs += is_edge);
    reach.edges += is_edge;
    reach.worth += is_edge * (1 + order - std::min(order, its_order));
  }
  return reach;
}

std::uint64_t SiteRecords::rarest_edge(std::span<const Site> sites) const {
  std::uint64_t rarest = 0;
  std::uint32_t least = UINT32_MAX;
  for (const Site& site : sites) {
    const std::uint32_t runs = records_[index_of(site.id)].runs;
    if (site.is_comparison() || runs > least) continue;
    rarest = site.id;
    least = runs;
  }
  return rarest;
}

bool SiteRecords::is_to_repair(std::uint64_t site, Dice& dice) const {
  const Record& record = records_[index_of(site)];
  return dice.below(record.repairs + 4) < 2 * record.useful_repairs + 4U;
}

void SiteRecords::add_repair(std::uint64_t site, bool was_useful) {
  Record& record = records_[index_of(site)];
  record.useful_repairs += was_useful ? 1 : 0;
  if (++record.repairs < UINT8_MAX) return;
  record.repairs /= 2;
  record.useful_repairs /= 2;
}

}  // namespace crosscheck
