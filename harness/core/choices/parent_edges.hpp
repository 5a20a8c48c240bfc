// Tells from their traces whether a case with more bytes is still read as its parent was.
#pragma once

#include <functional>
#include <span>

#include "harness/core/guide/trace.hpp"

namespace crosscheck {

// Runs a case with these bytes, which it may repair. Returns the sites that it reached.
using RunBytes = std::function<std::span<const Site>(std::string&)>;

class ParentEdges {
 public:
  struct Change {
    std::size_t lost;
    std::size_t busier;  // New, or hit more often.
  };

  explicit ParentEdges(std::span<const Site> sites);

  std::uint64_t hits_at(std::uint64_t edge) const;
  Change change_to(std::span<const Site> childs) const;
  // How many of these are new, or hit more often.
  std::size_t busier_among(std::span<const std::uint64_t> edges,
                           std::span<const Site> childs) const;
  // It has lost no more than an eighth of them.
  bool keeps_most(const Change& change) const { return 8 * change.lost <= edges_.sites.size(); }

 private:
  Trace edges_;
};

}  // namespace crosscheck
