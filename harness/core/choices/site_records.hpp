// What a search of texts has learned of each site: how many runs reach it, and whether to repair
// what it compares leads further. Sites that share a record only get each other's chances.
#pragma once

#include <span>

#include "harness/core/choices/repair_record.hpp"
#include "harness/core/guide/comparisons.hpp"
#include "harness/core/guide/trace.hpp"

namespace crosscheck {

class SiteRecords {
 public:
  struct Reach {
    std::size_t edges;
    std::size_t worth;  // One for each edge, and more for those that few runs reach.
  };

  // Its edges must come first.
  Reach add_run(std::span<const Site> sites);
  // In edges taken, with some more for each run.
  std::uint64_t work() const { return work_; }
  std::uint64_t runs() const { return runs_; }
  // The later of two is the deeper.
  std::uint64_t rarest_edge(std::span<const Site> sites) const;

  RepairRecord& repairs_at(std::uint64_t site) { return records_[index_of(site)].repairs; }

  // Whether any of them is at a site that has tested a checksum.
  bool has_checksum(std::span<const Comparison> comparisons) const;
  void add_checksum(std::uint64_t site);

 private:
  static constexpr std::uint64_t kWorkOfAnyRun = 200;
  static constexpr int kBits = 13;
  static constexpr std::size_t kRecords = 1 << kBits;

  struct Record {
    RepairRecord repairs;
    bool has_checksum = false;
  };

  static std::size_t index_of(std::uint64_t site) { return hashed_site(site, kBits); }

  std::vector<Record> records_ = std::vector<Record>(kRecords);
  std::vector<std::uint32_t> runs_at_ = std::vector<std::uint32_t>(kRecords);  // By edges' numbers.
  std::uint64_t runs_ = 0;
  std::uint64_t work_ = 0;
  bool has_any_checksum_ = false;
};

}  // namespace crosscheck
